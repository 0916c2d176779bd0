//! A program that starts and then fails gets the hint that fits its fault, or none.

use super::entry::{fail, LONG, QUICK, SEARCHING};
use super::stand_ins::stand_in;
use crate::support::at_once;

/// Asserts that `script` fails, on an input that is cut down to `input`, and gets no hint.
#[track_caller]
fn assert_no_hint(folder: &str, script: &str, input: &str) {
    let report = fail(SEARCHING, &stand_in(folder, script));
    assert_eq!((report.input.as_deref(), report.hint), (Some(input), None));
}

#[test]
fn a_program_that_misreads_the_input_is_told_the_format() {
    let cases = [
        ("hanoi | head -n 1", "0 1", "only one N"),
        ("hanoi | sed 1d", "0 1", "leading count"),
        ("asks_for 0 || hanoi", "0", "0 for the end"),
        // It sizes its table by the largest query after the count, and crashes if there is none.
        ("[ $(wc -l <\"$input\") -gt 1 ]", "0 1", "leading count"),
        // The report does not quote a blank line, so the hint is the only lead.
        ("echo >&2", "0", "named file"),
        ("exit", "0", "named file (UVa compiles with -DONLINE_JUDGE)"),
    ];
    at_once(cases, |(script, input, cause)| {
        let report = fail(SEARCHING, &stand_in("format", script));
        assert_eq!(report.input.unwrap(), input);
        let hint = report.hint.unwrap();
        let cure = "There is no count, so read to the end of the input";
        assert!(hint.contains(cause) && hint.contains(cure), "{}", hint);
    });
}

#[test]
fn output_that_is_lost_to_a_later_query_gets_no_hint() {
    // Each prints at the end, from a thread whose death leaves the status at 0.
    let cases = [
        ("asks_for 10000 || hanoi", "10000"),
        ("asks_for 0 2 || hanoi", "0 2"),
        // It also leaves out its last newline, so the search ends at 0, which it does answer.
        ("asks_for 10000 || printf %s \"$(hanoi)\"", "0"),
    ];
    at_once(cases, |(script, input)| {
        assert_no_hint("dead-thread", script, input);
    });
}

#[test]
fn a_program_whose_own_error_is_quoted_gets_no_hint() {
    // Each is a thread that dies while it fills its table, and leaves the status at 0.
    let cases = [
        ("echo Overrun >&2", "0"),
        ("asks_for 0 1 && echo Overrun >&2 || hanoi", "0 1"),
    ];
    at_once(cases, |(script, input)| {
        let report = fail(SEARCHING, &stand_in("own-error", script));
        assert!(report.verdict.ends_with("saying \"Overrun\""), "{}", script);
        assert_eq!((report.input.as_deref(), report.hint), (Some(input), None));
    });
}

#[test]
fn a_silent_crash_on_0_gets_no_hint() {
    assert_no_hint("silent-crash", "exit 3", "0");
}

#[test]
fn a_wrong_answer_to_0_or_1_gets_no_hint() {
    let cases = [
        ("hanoi | sed s/^0$/1/", "0"),
        ("hanoi | sed s/^1$/0/", "1"),
        ("hanoi | sed 's/.*/0/'", "1"),
        // These two need both queries to fail, but they answer both.
        ("hanoi | sed 2s/1/2/", "0 1"),
        ("hanoi | paste -s -", "0 1"),
    ];
    at_once(cases, |(script, input)| {
        assert_no_hint("simply-wrong", script, input);
    });
}

#[test]
fn one_answer_to_another_pair_gets_no_hint() {
    // It skips an N that it has seen before, but remembers each only modulo 8.
    let script = r#"awk '!seen[$1 % 8]++' "$input" | answer"#;
    let report = fail(SEARCHING, &stand_in("another-pair", script));
    assert_eq!(report.run_replay().stdout, "0\n");
    assert_eq!((report.input.as_deref(), report.hint), (Some("0 8"), None));
}

#[test]
fn a_crash_on_the_second_query_gets_no_hint() {
    // The second prints a wrong line, so its verdict does not speak of the crash.
    let cases = ["hanoi | head -n 1", "hanoi | sed -n '2p;2q;$p'"];
    at_once(cases, |print| {
        let script = format!(r#"{}; [ $(wc -l <"$input") = 1 ]"#, print);
        assert_no_hint("second-query", &script, "0 1");
    });
}

#[test]
fn a_loop_that_answers_a_failed_read_is_told_to_test_the_read() {
    let cases = [
        "hanoi | sed '$p'",
        r"hanoi; printf '0\r\n'",
        "hanoi; yes $(hanoi | tail -n 1)",
    ];
    at_once(cases, |script| {
        let hint = fail(SEARCHING, &stand_in("once-more", script)).hint;
        let hint = hint.expect(script);
        assert!(hint.contains("runs once more, or for ever, after the input has ended"));
        assert!(hint.contains("Test whether the read succeeded"));
        assert!(!hint.contains("count"));
    });
}

#[test]
fn other_text_after_the_last_answer_gets_no_hint() {
    let cases = [
        "echo",
        "echo Done",
        "echo 0.002",
        "echo 0 ms",
        // The rest print 0 or the last answer on the whole input or on the shortest.
        r#"awk '{ total += $1 } END { print total }' "$input""#,
        "echo 10000 | answer",
        "hanoi",
    ];
    at_once(cases, |ending| {
        let script = format!("hanoi; {}", ending);
        let report = fail(SEARCHING, &stand_in("footer", &script));
        assert!(report.verdict.starts_with("after the last N"), "{}", script);
        assert_eq!(report.hint, None, "{}", script);
    });
}

#[test]
fn an_answer_that_is_doubled_only_on_a_short_input_gets_no_hint() {
    // It has a special case for the input 0, and forgets to stop after it.
    let script = r#"[ "$(cat "$input")" = 0 ] && echo 0; hanoi"#;
    let report = fail(SEARCHING, &stand_in("special-case", script));
    assert!(report.verdict.starts_with("after the last N"));
    assert_eq!((report.input.as_deref(), report.hint), (Some("0"), None));
}

#[test]
fn a_pipe_is_blamed_only_for_output_that_could_fill_one() {
    let hint = |script: &str| fail(QUICK, &stand_in("pipe", script)).hint;
    assert_eq!(hint("hanoi | head -n 300"), None);
    assert_eq!(hint("hanoi | head -n 5000; exit 3"), None);
    let advice = "add | (sleep 1; tail) to it";
    assert!(hint("hanoi | head -c 65536").unwrap().ends_with(advice));
}

#[test]
fn a_pipe_is_blamed_on_a_later_check_too() {
    let script = "if on_input longest; then hanoi | head -c 65536; else hanoi; fi";
    let report = fail(LONG, &stand_in("later-pipe", script));
    assert_eq!(report.source(), "random");
    assert!(report.hint.unwrap().contains("its output pipe is full"));
}
