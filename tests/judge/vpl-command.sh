# What VPL runs for each case, in place of the student's ./vpl_test. Left to itself, VPL would start
# that program on a terminal, take its standard error for output and ignore its exit status.
#
# Jails differ in their tools, so the mark is reached first, and calls nothing of the report's.
# A mark needs cat, cksum, rm, seq, setsid, timeout and tr. Only a report needs awk, grep, head,
# sed, sleep and tail.
#
# make-files.sh shortens this file, as its vpl_one_line says, and puts it on one line in single
# quotes. So end each command with a semicolon, and use no single quote. Put no number just before
# a redirection: "tail -n 50 > .kept" would lose its blanks, and redirect descriptor 50.

# The limits on CPU time and by the clock, in whole seconds.
cpu=$1 clock=$2;
# The two sums are checksums of the answers, with and without their last newline. In an open case,
# make_input is empty, because VPL sends the input. It must be the last argument, because GIOTES
# drops an empty one.
whole_sum=$3 trimmed_sum=$4 right_verdict=$5 make_input=$6;

# ---- The mark ----

# The names start with a dot, so that a program which opens in.txt finds nothing.
# If VPL cut the last case off, its program may still have the old files open.
rm -f .stdin .stdout .stderr;
cat > .stdin;
[ -n "$make_input" ] && eval "$make_input" > .stdin;

# Runs the program, then prints its status and the shell's times.
run_program() {
  (
    # A backstop for each process. The extra second ensures that one which it kills is over the
    # limit. If the jail's own limit is lower, this fails and that limit stays.
    ulimit -t $((cpu + 1)) 2> /dev/null;
    # BusyBox's timeout kills no children, so the program gets a process group to be killed below.
    exec setsid timeout -s KILL "$clock" ./vpl_test;
  ) < .stdin > .stdout 2> .stderr &
  wait $!;
  echo $?;
  kill -KILL -$! 2> /dev/null;
  # Only the shell that waited for the program has its time. It can miss a program that the clock
  # stopped, because the kill also ends the process that was waiting for it.
  times;
};

# The program may fill the disk, so from here on the mark writes no file.
set -- $(run_program | tr -c 0-9 " ");
status=$1;
# Each time is three numbers, as in 0m4.010s. After the status and the shell's own two times come
# the user and system time of every process that was waited for.
shift 7;
# Shells differ in the number of decimals, so keep two. The leading 1 stops 08 being read as octal.
hundredths=$((6000 * ($1 + $4) + 100 * ($2 + $5) + $(printf %.3s+%.3s 1$3 1$6) - 200));
[ $hundredths -gt ${cpu}00 ] && status=over_cpu;

# Drop every CR, as VPL does, then allow a missing last newline.
[ $status = 0 ] && case $(tr -d "\r" < .stdout | cksum) in
  "$whole_sum" | "$trimmed_sum")
    # A pass prints only this short line. VPL 4.2.5 to 4.4.1 and the newest GIOTES read just once
    # after this command has ended, and on a busy server that can miss the end of a longer output.
    echo "$right_verdict";
    exit;;
esac;

# ---- The report, for a program that has failed ----

# Drops every CR, as VPL does, and shows the other control bytes but tab and LF as "?". A NUL would
# end VPL's report, and the rest can spoil the jail's reply.
as_text() {
  tr -d "\r" | tr "\0-\10\13-\37\177" "?";
};

# The quote is all ASCII, or a byte-order mark could not be seen in it. A megabyte is twice the
# longest right output, and spares awk a flood. \42 is a double quote.
first_bad_line() {
  head -c 1000000 .stdout | as_text | tr -c "\n -~" "?" | awk "!/^[0-9]+\$/ && !found++ {
    printf \"\nLine %d is not a plain number: \42%.80s\42\", NR, \$0;
    if (length > 80) printf \"...\";
    if (/[?]/) print \" (? may be a control or non-ASCII byte)\" }";
};

# A stack overflow repeats a few frames about 1,000 times. One copy of each stays, the one nearest
# to the error. That is the last in Python, whose frame is a "File" line with the source under it.
# It is the first in Java and Node, whose frame is an indented "at name(...)".
end_of_errors() {
  tail -c 300000 .stderr | as_text > .text;
  awk "NR == FNR { last[\$0] = FNR; next }
    !/^    / { skip = /^  File / && FNR < last[\$0] }
    !/^[ \t]/ { stack++ }
    !skip && !(/^[ \t]+at .*[(]/ && seen[stack, \$0]++)" .text .text > .kept;
  # On a pipe, the "tail -c" of uutils can print more bytes than it is asked for.
  tail -c 10000 .kept | tail -n 50;
};

# Usage: fail VERDICT [NOTE_ON_OUTPUT]
fail() {
  # The verdict may quote a backslash, which echo would take for an escape.
  printf "Verdict: %s\n" "$1";
  [ -s .stderr ] && echo "The end of standard error, without repeated frames:" && end_of_errors;
  [ -z "$make_input" ] && echo "Standard output, up to 150 lines or 10,000 bytes$2:" &&
    head -c 10000 .stdout | as_text | sed -n 1,150p;
  # GIOTES and old releases read only a few kilobytes once this command has ended.
  sleep 0.2;
};

lost=" (a crash or timeout loses what was not flushed)";

case $status in
  over_cpu)
    fail "the program used over $cpu s of CPU time" "$lost";;
  0)
    # Unlike wc, grep counts a last line that has no newline.
    counts="lines of input: $(grep -c ^ .stdin), lines of output: $(as_text < .stdout | grep -c ^)";
    fail "some answers are wrong or missing ($counts)$(first_bad_line)";;
  # The clock's limit gives 124 with uutils, and 137 with GNU and BusyBox. A kill for memory
  # gives 137 too.
  124 | 137)
    fail "the program did not end within $clock s, or took too much memory" "$lost";;
  153)
    fail "the program printed too much (status $status)";;
  *)
    fail "the program ended with status $status, where it needs 0" "$lost";;
esac
