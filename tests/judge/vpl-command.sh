# What VPL runs for each case, in place of the student's ./vpl_test. Left to itself, VPL would start
# that program on a terminal, take its standard error for output and ignore its exit status.
# It needs setsid, timeout and seq, besides the tools of POSIX.
#
# make-files.sh drops the lines of comment, and joins the rest into one line in single quotes. So
# end each command with a semicolon, and use no single quote. GIOTES, VPL's other evaluator, takes
# about 2,000 bytes of this and its arguments.

# An open case gives only the first two: VPL sends its input, and expects the answers. A large case
# gives all four, and VPL expects only the verdict.
seconds=$1 checksum=$2 make_input=$3 right_verdict=$4;

is_open() {
  [ -z "$make_input" ];
};

# Drop every CR, as VPL does, then allow a missing last newline. A copy in a file could pass the
# limit on size.
answers() {
  tr -d "\r" < .stdout;
  [ -z "$(tr -d "\r" < .stdout | tail -c 1)" ] || echo;
};

# A stack overflow repeats a few lines about 1,000 times, and in Java its name comes before them.
# The last copy of each line is kept, so that the text still ends where the program did.
end_of_errors() {
  tail -c 300000 .stderr |
    awk "{ line[NR] = \$0; last[\$0] = NR }
      END { for (n = 1; n <= NR; n++) if (last[line[n]] == n) print line[n] }" |
    tail -n 50 | tail -c 10000;
};

report_failure() {
  echo "Verdict: $1";
  [ -s .stderr ] && echo "The end of standard error, without repeated lines:" && end_of_errors;
  is_open && echo "Standard output, up to 150 lines or 10,000 bytes:" &&
    head -c 10000 .stdout | sed -n 1,150p;
  # GIOTES and old releases read only a few kilobytes once this command has ended.
  sleep 0.2;
};

# The names start with a dot, so that a program which opens in.txt finds nothing.
# If VPL cut the last case off, its program may still have the old files open.
rm -f .stdin .stdout .stderr;
cat > .stdin;
is_open || sh -c "$make_input" > .stdin;

# BusyBox's timeout kills no children, so the program gets a process group that can be killed here.
setsid timeout -s KILL "$seconds" ./vpl_test < .stdin > .stdout 2> .stderr &
wait $!;
status=$?;
kill -KILL -$! 2> /dev/null;

# A timeout is 124 from uutils, and 137 from GNU and BusyBox. A kill for memory is 137 too.
if [ $status = 124 ] || [ $status = 137 ]; then
  report_failure "the program took more than $seconds s, or too much memory (status $status)";
elif [ $status = 153 ]; then
  report_failure "the program printed too much (status $status)";
elif [ $status != 0 ]; then
  report_failure "the program ended with status $status, where it needs 0";
elif [ "$(answers | cksum)" != "$checksum" ]; then
  counts="lines of input: $(wc -l < .stdin), lines of output: $(answers | wc -l)";
  report_failure "some answers are wrong or missing ($counts)";
elif is_open; then
  answers;
else
  echo "$right_verdict";
fi
