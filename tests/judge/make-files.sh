#!/bin/sh
# Usage: sh tests/judge/make-files.sh [SECONDS]
# Writes eight pairs of judge files into tests/data, and vpl_evaluate.cases for Moodle's VPL.
# SECONDS is 3 by default, and is rounded up. On each case in VPL, a program and the processes that
# it waits for may use SECONDS plus one of CPU time in all. By the clock it gets 20 seconds, or
# SECONDS if that is more. VPL divides the activity's time limit among the nine cases. So that limit
# must be at least ten times the clock's, or VPL may cut a case off before its verdict.
set -eu +o noclobber

# Usage: fail STATUS MESSAGE
fail() {
  printf 'make-files.sh: %s\n' "$2" >&2
  exit "$1"
}

is_positive_number() {
  case $1 in
    *[!0-9.]* | *.*.*) false ;;
    *[1-9]*) true ;;
    *) false ;;
  esac
}

# Usage: round_up POSITIVE_NUMBER
round_up() {
  # The shell takes 08 for octal. A long number would not fit in GIOTES, so it is cut to 27 hours.
  whole=$(echo "${1%.*}" | sed 's/^0*//; s/[0-9]\{6,\}/99999/')
  case $1 in
    *.*[1-9]*) echo $((${whole:-0} + 1)) ;;
    *) echo "$whole" ;;
  esac
}

# Usage: input_command PAIR
# Prints the shell command that prints PAIR's input.
input_command() {
  case $1 in
    alone-*) echo "echo ${1#alone-}" ;;
    all-5) echo 'seq 0 10000' ;;
    mixed-6) echo 'seq 10000 -7 0; seq 0 10000; seq 10000 -3 0' ;;
    # 10000 is neither first nor last, nor the largest by text order, and 8900 comes twice running.
    # The answers to the last seven N hold runs of zeros. Slips in carrying between limbs, or in
    # printing a limb, may spoil only such answers, and some judges can take no larger pair.
    short-7) echo 'seq 8900 -178 0; echo 10000; seq 0 178 8900;' \
      'for n in 8900 4210 4999 6530 7518 7994 4167 1652; do echo $n; done' ;;
  esac
}

# Usage: answers_to INPUT
answers_to() {
  echo "$1" | cargo run --quiet --release
}

# Usage: write_pair PAIR
# Leaves the text of the two files in $input and $answers.
write_pair() {
  input=$(sh -ec "$(input_command "$1")")
  answers=$(answers_to "$input")
  # A judge would accept a program that prints nothing.
  [ -n "$answers" ] || fail 1 "src/main.rs gave no answers for $1. Undo any change to that file."
  echo "$input" > "tests/data/$1.in"
  echo "$answers" > "tests/data/$1.out"
}

# Usage: vpl_one_line SCRIPT
# GIOTES, VPL's other evaluator, takes at most 2,046 bytes of a command and its arguments. So this
# drops the lines of comment and the blanks around operators, and cuts each name like whole_sum to
# w_s, except for VPL's own vpl_test. It treats quoted text in the same way.
vpl_one_line() {
  # In a Turkish locale, [a-z] leaves out i.
  sed '/^ *#/d; /^$/d; s/^ *//' "$1" | tr '\n' ' ' | LC_ALL=C sed -E '
    s/ *([;&|<>]) */\1/g
    s/(vpl_test)|([a-z])[a-z]*(_[a-z])[a-z_]*/\1\2\3/g'
}

# Usage: vpl_case NAME INPUT ANSWERS [MAKE_INPUT]
# The case is an open one, which shows its answers, unless it has a command to make its input.
vpl_case() {
  whole_sum=$(echo "$3" | cksum)
  trimmed_sum=$(printf %s "$3" | cksum)
  # The verdict must end in a letter or digit, or VPL 3.3.8 fails every program.
  verdict="Verdict: every answer is right"
  # VPL would send a blank after "input =" to the program.
  cat << END
case = $1
program to run = /bin/sh
program arguments = -c '$vpl_command' sh $limits '$whole_sum' '$trimmed_sum' '$verdict' '${4-}'
grade reduction = 100%
input =$2
END
  # A case passes if any of its outputs matches, and a report shows only the first. So the answers
  # are there for the student to read, and the verdict is what a pass matches. Quotes make VPL
  # compare exact text.
  [ -n "${4-}" ] || printf 'output ="%s"\n' "$3"
  printf 'output ="%s"\n' "$verdict"
}

# Usage: large_case PAIR DESCRIPTION
# VPL sends only about 200 lines of input a second, and shows a failed case's answers. So a large
# case makes its own input, and holds only checksums of the answers.
large_case() {
  write_pair "$1"
  make_input=$(input_command "$1")
  shown_input="This input has $2, one a line.
It is too long to show, but this shell command prints it:
  $make_input
A verdict stands below in place of your program's output."
  vpl_case "$1" "$shown_input" "$answers" "$make_input"
}

seconds=3
[ $# -eq 0 ] || seconds=$*
is_positive_number "$seconds" ||
  fail 2 "the seconds must be one positive number, such as 3 or 2.5, not \"$seconds\""

# CPU time hardly grows when a whole class is graded at once, so it is the main limit. It counts
# every thread, and the extra second is for a JVM's own.
whole_seconds=$(round_up "$seconds")
cpu_seconds=$((whole_seconds + 1))
# The clock stops a program that sleeps, inside the 25 seconds that VPL gives a case by default.
clock_seconds=20
[ "$whole_seconds" -le $clock_seconds ] || clock_seconds=$whole_seconds
limits="$cpu_seconds $clock_seconds"

CDPATH='' cd -P -- "$(dirname -- "$0")/../.."
grep -qs '^name = "priest-mathematician"' Cargo.toml ||
  fail 1 "this script is outside its project. Run the one in the project's own tests/judge folder."

# After a failure, an earlier run's cases could be taken for new ones.
rm -f vpl_evaluate.cases
vpl_command=$(vpl_one_line tests/judge/vpl-command.sh)
[ -n "$vpl_command" ] || fail 1 "tests/judge/vpl-command.sh is missing or empty. Restore that file."
cargo build --release --bin hanoi

# The first few cases would look like a whole file, and give a wrong program full marks.
unfinished=.vpl_evaluate.unfinished
trap 'rm -f "$unfinished"' EXIT
trap 'exit 1' HUP INT TERM
{
  sample=$(printf '%s\n' 1 2 28 64)
  sample_answers=$(answers_to "$sample")
  vpl_case sample "$sample" "$sample_answers"
  # Some judges skip a pair unless its name ends in a number.
  for pair in alone-0 alone-1 alone-2 alone-3 alone-4 short-7; do
    write_pair $pair
    vpl_case $pair "$input" "$answers"
  done
  large_case all-5 "every N from 0 to 10000 in order"
  large_case mixed-6 "thousands of N up to 10000 that fall, rise and repeat"
} > "$unfinished"
mv "$unfinished" vpl_evaluate.cases

printf 'Wrote eight pairs into tests/data, and vpl_evaluate.cases, in "%s".\n' "$PWD"
