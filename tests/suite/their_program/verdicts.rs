//! Programs that start: the right ones pass, and each wrong one is told why.

use super::entry::{bench, fail, pass, MILLION, QUICK};
use super::stand_ins::{failing_once, stand_in, TIMED_RUN};
use crate::checker::{checks::Settings, shell_words::quote};
use crate::support::{at_once, binary::HANOI};
use std::time::Duration;

const SHORT: &str = "output stops short or is not flushed";

fn verdict(folder: &str, script: &str) -> String {
    fail(QUICK, &stand_in(folder, script)).verdict
}

#[test]
fn right_answers_pass_with_lf_or_crlf() {
    let script = r#"if on_input unordered; then hanoi; else hanoi | awk -v ORS='\r\n' 1; fi"#;
    assert!(pass(QUICK, &stand_in("right", script)));
}

#[test]
fn a_pass_gives_the_seconds_on_each_n_and_says_if_they_are_too_many() {
    let program = stand_in("seconds", "on_input first && sleep 0.1; hanoi");
    for (judge_time, ending) in [
        (Duration::from_secs(600), "within UVa's limit of 600 s\n"),
        (Duration::from_millis(50), "over UVa's limit of 0.05 s\n"),
    ] {
        let outcome = bench(
            Settings {
                judge_time,
                ..QUICK
            },
            &program,
        );
        let opening = format!("{}: right for every N\n  each N once took ", program);
        let rest = outcome.stdout.strip_prefix(&opening).unwrap();
        let (seconds, rest) = rest.split_once(" s, ").unwrap();
        assert!(seconds.parse::<f64>().unwrap() >= 0.1);
        assert_eq!((outcome.status, rest), (Some(0), ending));
    }
}

/// This is the only test in which a program answers 10^6 queries, because that is slow.
/// The real binary answers them, as it is quicker at that than a stand-in.
#[test]
fn a_flood_on_standard_error_never_counts_against_a_program() {
    // 100 MB in all for 10^6 queries, and a child that holds the stream after the exit.
    let script = r#"
        yes "$(printf %099d 0)" | head -n $(wc -l <"$input") >&2 || exit
        sleep 600 >/dev/null &
        "$1" <"$input""#;
    let command = format!(
        "{} {}",
        quote(&stand_in("debug-text", script)),
        quote(HANOI)
    );
    assert!(pass(MILLION, &command));
}

#[test]
fn the_first_wrong_line_is_named_however_the_run_ends() {
    let endless = format!("N = 0: expected 0, got {}...", "0".repeat(60));
    let cases = [
        ("echo 0; echo 2", "N = 1: expected 1, got 2"),
        ("echo 4; exit 1", "N = 0: expected 0, got 4"),
        ("hanoi | sed '3s/$/ /'", "N = 2: expected 3, got \"3 \""),
        (
            r"printf '\357\273\277'; hanoi",
            r#"N = 0: expected 0, got "\u{feff}0""#,
        ),
        ("echo; hanoi", "N = 0: expected 0, got \"\""),
        ("hanoi | head -n 28; yes 76", "N = 28: expected 769, got 76"),
        (r"yes 0 | tr -d '\n'", &endless),
        (
            "hanoi; echo",
            "after the last N: expected the end of the output, got \"\"",
        ),
        (
            "if on_input first; then hanoi; else echo 0; fi",
            "N = 1: expected 1, got 0",
        ),
    ];
    at_once(cases, |(script, expected)| {
        assert_eq!(verdict("wrong-line", script), expected);
    });
}

#[test]
fn a_wrong_line_comes_with_the_count_of_lines_if_that_is_wrong_too() {
    let cases = [
        ("hanoi | sed -n '1p;$p'", Some("2 lines")),
        ("hanoi | sed 2d", Some("10000 lines")),
        ("printf 7", Some("1 line")),
        ("hanoi | sed G", Some("20002 lines")),
        ("hanoi | sed -n '1p;$p'; exit 1", None),
        ("hanoi | sed G; exit 1", None),
        (r"yes 7 | tr -d '\n'", None),
        ("yes 7", None),
        ("hanoi | sed 2s/1/7/", None),
        ("hanoi | head -n 2", None),
    ];
    at_once(cases, |(script, lines)| {
        let report = fail(QUICK, &stand_in("line-count", script));
        let expected = lines.map(|lines| format!("{} for 10001 queries", lines));
        assert_eq!(report.output, expected, "{}", script);
    });
}

#[test]
fn a_flood_in_a_timed_run_is_not_read_to_its_end_so_gets_no_count() {
    let report = fail(QUICK, &failing_once("brief-flood", TIMED_RUN, "seq 2 999"));
    let expected = "N = 1: expected 1, got 2";
    assert_eq!((&*report.verdict, report.output), (expected, None));
}

#[test]
fn a_line_must_end_in_lf_or_crlf() {
    let cases = [
        (r"hanoi | tr '\n' '\r'", 1, r#""0\r""#),
        (r"printf '0\n1\r'", 2, r#""1\r""#),
        (r"printf '0\n1'", 2, "1"),
        ("hanoi | head -n 28; printf 769", 29, "769"),
    ];
    at_once(cases, |(script, line, text)| {
        let expected = format!("line {} has no newline (LF or CRLF) after {}", line, text);
        assert_eq!(verdict("unfinished", script), expected);
    });
}

#[test]
fn half_an_answer_lacks_more_than_its_newline() {
    let expected = "line 29 has no newline (LF or CRLF) after 76, which is only the start of 769";
    assert_eq!(verdict("half", "hanoi | head -n 28; printf 76"), expected);
}

#[test]
fn right_lines_that_stop_get_how_far_and_how() {
    let report = fail(QUICK, &stand_in("stopped", "echo 0"));
    let expected = format!("{}, with 1 of 10001 answers printed", SHORT);
    assert_eq!(report.verdict, expected);

    let script = "hanoi | head -n 28; printf 76; echo oops >&2; exit 3";
    let expected = "crashed (exit status: 3), with 28 of 10001 answers printed, saying \"oops\"";
    assert_eq!(verdict("stopped", script), expected);
}

#[test]
fn a_program_that_ends_well_in_silence_is_quoted() {
    let said = "with no answer printed, saying \"cannot open input.txt\"";
    let verdict = verdict("named-file", "echo cannot open input.txt >&2");
    assert_eq!(verdict, format!("{}, {}", SHORT, said));
}

#[test]
fn a_crash_only_when_10000_comes_first() {
    let program = stand_in("deep", "on_input unordered && kill -KILL $$; hanoi");
    let report = fail(QUICK, &program);
    let expected = "crashed (signal: 9 (SIGKILL)), with no answer printed";
    assert_eq!((&*report.verdict, report.source()), (expected, "unordered"));
}

#[test]
fn a_program_that_goes_wrong_on_a_repeat() {
    for filter in ["uniq", "awk '!seen[$1]++'"] {
        let script = format!(r#"{} <"$input" | answer"#, filter);
        let report = fail(QUICK, &stand_in("repeats", &script));
        assert_eq!(report.source(), "unordered");
    }
}

#[test]
fn a_program_that_goes_wrong_only_on_a_step_down_to_a_large_n() {
    let filter = "awk '$1 >= 100 && $1 < last { $1 = last } { print; last = $1 }'";
    let script = format!(r#"{} <"$input" | answer"#, filter);
    let report = fail(QUICK, &stand_in("step-down", &script));
    assert_eq!(report.source(), "unordered");
}

#[test]
fn an_exception_is_named_wherever_it_stands() {
    let debug = "yes debug | head -n 500000";
    let java = r"echo java.lang.StackOverflowError; yes '	at Main.f' | head -n 1024";
    let python = r"printf 'Traceback:\n  File mine.py\n    f(n)\nRecursionError\n'";
    let sanitizer = r"printf '%s\n' '' ===== '==7==ERROR: AddressSanitizer: overflow' READ \
        'SUMMARY: mine.c:9' 'Shadow bytes:' 'Shadow byte legend:' ==7==ABORTING";
    let cases = [
        (
            sanitizer.to_owned(),
            r#""==7==ERROR: AddressSanitizer: overflow" "SUMMARY: mine.c:9""#,
        ),
        (
            format!("seq 9; {}", sanitizer),
            r#""1" ... "9" "==7==ERROR: AddressSanitizer: overflow" "SUMMARY: mine.c:9""#,
        ),
        (
            format!("seq 4; echo ERROR: debug; seq 4; {}", python),
            r#""1" ... "4" "Traceback:" "RecursionError""#,
        ),
        (java.to_owned(), r#""java.lang.StackOverflowError""#),
        (python.to_owned(), r#""Traceback:" "RecursionError""#),
        (
            format!("{}; {}", debug, java),
            r#""debug" ... "debug" "debug" "java.lang.StackOverflowError""#,
        ),
    ];
    at_once(cases, |(stderr, said)| {
        let script = format!("echo 0; {{ {}; }} >&2; exit 1", stderr);
        let crash = "crashed (exit status: 1), with 1 of 10001 answers printed";
        let expected = format!("{}, saying {}", crash, said);
        assert_eq!(verdict("exception", &script), expected);
    });
}

#[test]
fn a_long_line_of_standard_error_is_shortened_and_escaped() {
    let verdict = verdict("long-line", r"echo 0; printf '\033%09999dError' 0 >&2");
    let said = format!("\\u{{1b}}{}\u{2026}{}Error", "0".repeat(99), "0".repeat(95));
    let printed = "with 1 of 10001 answers printed";
    assert_eq!(
        verdict,
        format!("{}, {}, saying \"{}\"", SHORT, printed, said)
    );
}
