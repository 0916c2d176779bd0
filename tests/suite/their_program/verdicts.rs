//! Programs that start: the right ones pass, and each wrong one is told why.

use super::{check, check_within, stand_in, SHORT};
use crate::checker::{inputs, oracle::answer};

const UNORDERED: &str =
    "right in ascending order, but on unordered N that open with 10000 and repeat";
const HINT: &str = "hint: the input comes on standard input, one N a line, with no leading count";

fn fault(folder: &str, script: &str) -> String {
    check(&stand_in(folder, script)).unwrap_err()
}

fn fault_in_a_short_time(folder: &str, script: &str) -> String {
    check_within(SHORT, &stand_in(folder, script)).unwrap_err()
}

#[test]
fn right_answers_pass_with_any_line_ends() {
    let script = r#"
        if on_input first; then hanoi | awk '{ printf "%s\r\n", $0 }'
        elif on_input unordered; then hanoi | tr '\n' '\r'
        elif on_input million; then hanoi
        else printf %s "$(hanoi)"
        fi"#;
    assert_eq!(check(&stand_in("right", script)), Ok(true));
}

#[test]
fn standard_error_never_counts_against_a_program() {
    // 100 MB in all for 10^6 queries, and a child that holds the stream after the exit.
    let script = r#"
        yes "$(printf %099d 0)" | head -n $(wc -l <"$input") >&2 || exit
        sleep 600 >/dev/null &
        hanoi"#;
    assert_eq!(check(&stand_in("debug-text", script)), Ok(true));
}

#[test]
fn the_first_wrong_line_is_named_however_the_run_ends() {
    for (script, expected) in [
        ("echo 0; echo 2", "N = 1: expected 1, got 2"),
        ("echo 4; exit 1", "N = 0: expected 0, got 4"),
        ("hanoi | sed '3s/$/ /'", "N = 2: expected 3, got \"3 \""),
        ("echo; hanoi", "N = 0: expected 0, got \"\""),
        ("hanoi | head -n 28; yes 76", "N = 28: expected 769, got 76"),
        (
            "hanoi; echo",
            "after the last N: expected the end of the output, got \"\"",
        ),
        (
            "hanoi; yes 7",
            "after the last N: expected the end of the output, got 7",
        ),
        (
            "if on_input first; then hanoi; else echo 0; fi",
            "on the sample, N = 1: expected 1, got 0",
        ),
    ] {
        assert_eq!(fault("wrong-line", script), expected);
    }
    let slow = r"printf '0\n1\n3\n7\n'; sleep 600";
    let expected = "N = 3: expected 5, got 7";
    assert_eq!(fault_in_a_short_time("wrong-line", slow), expected);
}

#[test]
fn right_lines_that_stop_get_how_far_and_how() {
    for (script, expected) in [
        ("echo 0", "output stops short, before N = 1"),
        (
            "hanoi; exit 3",
            "after the last N: crashed (exit status: 3)",
        ),
        (
            "hanoi | head -n 28; printf 76; echo oops >&2; exit 3",
            "output stops before N = 28: crashed (exit status: 3), saying \"oops\"; \
             its output ends in 76",
        ),
    ] {
        assert_eq!(fault("stopped", script), expected);
    }
    let expected = format!(
        "did not end, and kept on writing; no line was finished; its output ends in {}...",
        "0".repeat(60)
    );
    assert_eq!(fault("stopped", r"yes 0 | tr -d '\n'"), expected);
}

#[test]
fn a_slow_program_is_told_the_last_n_answered() {
    let fault = fault_in_a_short_time("slow", "hanoi | head -n 65; sleep 600");
    assert_eq!(fault, "did not end within 2s; the last N answered was 64");
}

#[test]
fn a_slow_program_is_told_that_nothing_was_printed() {
    let expected = format!("did not end within 2s; nothing was printed\n  {}", HINT);
    assert_eq!(fault_in_a_short_time("silent", "sleep 600"), expected);
}

#[test]
fn a_program_that_reads_a_named_file_is_quoted_and_advised() {
    let fault = fault("named-file", "echo cannot open input.txt >&2");
    let verdict = "output stops short, before N = 0, saying \"cannot open input.txt\"";
    assert_eq!(fault, format!("{}\n  {}", verdict, HINT));
}

#[test]
fn a_running_list_that_is_never_reset() {
    // It answers the largest N so far, and is too slow for 10^6 queries.
    let script = r#"
        on_input million && sleep 600
        awk '$1 > top { top = $1 } { print top + 0 }' "$input" | "$HANOI""#;
    let (right, stale) = (answer(99), answer(10_000));
    let expected = format!("{}, N = 99: expected {}, got {}", UNORDERED, right, stale);
    assert_eq!(fault("running-list", script), expected);
}

#[test]
fn a_crash_only_when_10000_comes_first() {
    let fault = fault("deep", "on_input unordered && kill -KILL $$; hanoi");
    let crash = "output stops before N = 10000: crashed (signal: 9 (SIGKILL))";
    assert_eq!(fault, format!("{}, {}", UNORDERED, crash));
}

#[test]
fn a_program_that_goes_wrong_on_a_repeat() {
    for filter in ["uniq", "awk '!seen[$1]++'"] {
        let script = format!(r#"{} <"$input" | "$HANOI""#, filter);
        assert!(fault("repeats", &script).starts_with(UNORDERED));
    }
}

/// Right on the smaller inputs. Of 10^6 queries it answers two, and then runs `then`.
fn cut_short(then: &str) -> String {
    let script = r#"on_input million || { hanoi; exit; }; head -n 2 "$input" | "$HANOI""#;
    format!("{}; {}", script, then)
}

#[test]
fn running_out_of_time_on_a_million_queries_is_no_fault() {
    let first_digit = &answer(inputs::drawn(3)[2])[..1];
    let script = cut_short(&format!("printf {}; sleep 600", first_digit));
    let program = stand_in("slow-million", &script);
    assert_eq!(check_within(SHORT, &program), Ok(false));
}

#[test]
fn output_cut_short_on_a_million_queries_is_compared() {
    let queries = inputs::drawn(3);
    let (second, third) = (queries[1], queries[2]);
    for (then, expected) in [
        (
            "echo 2; sleep 600",
            format!("N = {}: expected {}, got 2", third, answer(third)),
        ),
        (
            "printf x; sleep 600",
            format!(
                "did not end within 2s; the last N answered was {}; its output ends in \"x\"",
                second
            ),
        ),
        (
            "sleep 600 & exit 3",
            format!(
                "output stops before N = {}: crashed (exit status: 3)",
                third
            ),
        ),
        ("exit", format!("output stops short, before N = {}", third)),
    ] {
        let fault = fault_in_a_short_time("wrong-million", &cut_short(then));
        assert_eq!(fault, format!("on 10^6 random N, {}", expected));
    }
}

#[test]
fn an_exception_is_named_wherever_it_stands() {
    let debug = "yes debug | head -n 500000";
    let java = r"echo java.lang.StackOverflowError; yes '	at Main.f' | head -n 1024";
    let python = r"printf 'Traceback:\n  File mine.py\n    f(n)\nRecursionError\n'";
    for (stderr, said) in [
        (java.to_owned(), r#""java.lang.StackOverflowError""#),
        (python.to_owned(), r#""Traceback:" "RecursionError""#),
        (
            format!("{}; {}", debug, java),
            r#""debug" ... "debug" "debug" "java.lang.StackOverflowError""#,
        ),
    ] {
        let script = format!("echo 0; {{ {}; }} >&2; exit 1", stderr);
        let crash = "output stops before N = 1: crashed (exit status: 1)";
        let expected = format!("{}, saying {}", crash, said);
        assert_eq!(fault("exception", &script), expected);
    }
}

#[test]
fn a_long_line_of_standard_error_is_shortened_and_escaped() {
    let fault = fault("long-line", r"echo 0; printf '\033%09999dError' 0 >&2");
    let said = format!("\\u{{1b}}{}\u{2026}{}Error", "0".repeat(99), "0".repeat(95));
    let expected = format!("output stops short, before N = 1, saying \"{}\"", said);
    assert_eq!(fault, expected);
}
