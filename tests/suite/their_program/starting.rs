//! From the words after `cargo bench --` to a running program, or to why there is none.

use super::entry::{call, fail, pass, QUICK};
use super::stand_ins::{file, stand_in};
use crate::checker::shell_words::quote;
use crate::support::binary::Outcome;
use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

const QUOTED_FORM: &str = "a command goes in quotes, as in cargo bench -- \"python3 mine.py\"";
const NO_SHELL: &str = "no shell is used: to get one, write cargo bench -- \"sh -c '...'\"";

fn without_timing(arguments: &[impl AsRef<OsStr>]) -> Outcome {
    call(arguments, QUICK, false, |_, _| panic!("it was timed"))
}

#[test]
fn only_cargo_bench_asks_for_anything() {
    assert_eq!(without_timing(&[""; 0]), Outcome::success(""));
    assert_eq!(without_timing(&["a_test_filter"]), Outcome::success(""));
    let alone = call(["--bench"], QUICK, false, |_, others| {
        Err(format!("timed with {} others", others.len()).into())
    });
    assert_eq!(alone.stderr, "timed with 0 others\n");
}

#[test]
fn help() {
    for flag in ["--help", "-h"] {
        let outcome = without_timing(&["./mine", flag, "--bench"]);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        assert!(outcome.stdout.starts_with("Usage: cargo bench"));
    }
}

#[test]
fn an_argument_that_is_not_utf8() {
    let outcome = without_timing(&[OsStr::from_bytes(b"a\xff"), "--bench".as_ref()]);
    let expected = "\"a\\xFF\": cannot be run: it is not UTF-8\n";
    assert_eq!((outcome.status, &*outcome.stderr), (Some(1), expected));
}

#[test]
fn each_program_gets_a_verdict_and_one_failure_stops_the_timing() {
    let right = stand_in("one-of-two", "hanoi");
    let outcome = without_timing(&["echo 7", &right, "--bench"]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("echo 7: N = 0"));
    assert!(outcome.stdout.contains("right for every N"));
}

#[test]
fn a_command_is_run() {
    let command = format!("sh {}", quote(&stand_in("command", "hanoi")));
    assert!(pass(QUICK, &command));
}

#[test]
fn a_command_is_split_at_spaces_that_are_not_quoted() {
    let report = fail(QUICK, r#"printf  '[%s]' a "b 'c" d\ e '' f'\ 'g"#);
    let expected = r#"N = 0: expected 0, got "[a][b 'c][d e][][f\\ g]""#;
    assert_eq!(report.verdict, expected);
}

#[test]
fn a_path_with_spaces_is_not_a_command() {
    let report = fail(QUICK, &stand_in("a path with spaces", "echo 7"));
    assert_eq!(report.verdict, "N = 0: expected 0, got 7");
}

#[test]
fn a_missing_file_gets_the_path_tried_and_advice() {
    for (argument, name, advice) in [
        ("./not-there", "not-there", QUOTED_FORM),
        // It is on the search path, as the `python3` of an unquoted command would be.
        ("sh", "sh", QUOTED_FORM),
        ("./not there", "not there", NO_SHELL),
    ] {
        let expected = format!(
            "cannot be run: no file {:?} (Cargo runs benchmarks in the package root)",
            env::current_dir().unwrap().join(name)
        );
        let report = fail(QUICK, argument);
        assert!(report.verdict.starts_with(&expected), "{:?}", report);
        assert!(report.verdict.ends_with(advice), "{:?}", report);
        assert_eq!(report.replay, None);
    }
}

#[test]
fn a_missing_command_is_named() {
    let verdict = fail(QUICK, "pithon3 mine.py").verdict;
    assert!(verdict.contains("nor a command \"pithon3\""), "{}", verdict);
}

/// A cure is in the verdict if nothing started, and in the hint if the wrong thing did.
fn cure(program: &str) -> String {
    let report = fail(QUICK, program);
    report.hint.unwrap_or(report.verdict)
}

#[test]
fn a_command_that_needs_a_shell_is_told_how_to_get_one() {
    for command in ["cd dir && ./mine", "VAR=1 ./mine", "true && ./mine"] {
        let cure = cure(command);
        assert!(
            cure.ends_with(NO_SHELL) && !cure.contains("quotes"),
            "{}",
            cure
        );
    }
}

#[test]
fn a_script_that_cannot_start_gets_the_cause_and_the_cure() {
    let crlf = "its #! line ends in CRLF: save it with LF line ends";
    let chmod = "it is not executable: run chmod +x on it";
    let both = format!("{}; {}", crlf, chmod);
    let no_shebang = "it is text with no #! line: compile it, open it with a line such as \
                      #!/usr/bin/env python3, or give a command such as \"python3 mine.py\"";
    let no_interpreter = "its #! line names an interpreter that is not there: correct that path";
    for (text, mode, expected) in [
        ("#!/bin/sh\r\necho 0\r\n", 0o755, crlf),
        ("#!/usr/bin/env sh\r\necho 0\r\n", 0o755, crlf),
        ("#!/bin/sh\necho 0\n", 0o644, chmod),
        ("\x7fELF\0", 0o644, chmod),
        ("#!/bin/sh\r\necho 0\r\n", 0o644, &both),
        ("print(0)\n", 0o755, no_shebang),
        ("int main() {}\n", 0o644, no_shebang),
        ("#!/no/such/python\n", 0o755, no_interpreter),
    ] {
        let cure = cure(&file("script", text, mode));
        assert_eq!(cure.trim_start_matches("cannot be run: "), expected);
    }
}

#[test]
fn a_file_that_needs_a_command_is_not_told_to_change_its_mode() {
    let cure = cure(&file("jar", "PK\x03\x04\0", 0o644));
    assert!(
        cure.ends_with(QUOTED_FORM) && !cure.contains("chmod"),
        "{}",
        cure
    );
}
