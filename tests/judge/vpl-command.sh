# What VPL runs for each case, in place of the student's ./vpl_test. Left to itself, VPL would start
# that program on a terminal, take its standard error for output and ignore its exit status.
# It needs setsid, timeout and seq, besides the tools of POSIX.
#
# make-files.sh drops the lines of comment, and joins the rest into one line in single quotes. So
# end each command with a semicolon, and use no single quote. GIOTES, VPL's other evaluator, takes
# about 2,000 bytes of this and its arguments.

# An open case gives only the seconds: VPL sends its input, and compares the answers. A large case
# gives all four, and VPL compares only the verdict.
seconds=$1 make_input=$2 checksum=$3 right_verdict=$4;

is_open() {
  [ -z "$checksum" ];
};

report_failure() {
  echo "Verdict: $1";
  # This is enough for the 1,024 frames that follow the name of a stack overflow in Java.
  [ -s .stderr ] && echo "Standard error:" && tail -c 50000 .stderr;
  is_open && echo "Standard output:" && head -c 10000 .answers;
  # GIOTES and old releases read only a few kilobytes once this command has ended.
  sleep 0.2;
};

# The names start with a dot, so that a program which opens in.txt finds nothing.
cat > .stdin;
is_open || sh -c "$make_input" > .stdin;

# BusyBox's timeout kills no children, so the program gets a process group that can be killed here.
setsid timeout -s KILL "$seconds" ./vpl_test < .stdin > .stdout 2> .stderr &
wait $!;
status=$?;
kill -KILL -$! 2> /dev/null;

# Like VPL, allow CRLF and a missing last newline.
tr -d "\r" < .stdout > .answers;
[ -z "$(tail -c 1 .answers)" ] || echo >> .answers;

# A timeout is 124 from uutils, and 137 from GNU and BusyBox. A kill for memory is 137 too.
if [ $status = 124 ] || [ $status = 137 ]; then
  report_failure "the program took more than $seconds s, or too much memory (status $status)";
elif [ $status != 0 ]; then
  report_failure "the program ended with status $status, where it needs 0";
elif is_open; then
  head -c 10000 .answers;
elif [ "$(cksum < .answers)" = "$checksum" ]; then
  echo "$right_verdict";
else
  counts="lines of input: $(wc -l < .stdin), lines of output: $(wc -l < .answers)";
  report_failure "some answers are wrong or missing ($counts)";
fi
