//! From the words after `cargo bench --` to a running program, or to why there is none.

use super::{check, file, stand_in};
use crate::checker;
use crate::support::{binary::LIMITS, folder_with};
use std::env;

fn fault_of(folder: &str, argument: &str) -> String {
    let verdict = checker::check(argument, &folder_with(folder, &[]), LIMITS.time);
    verdict.err().unwrap()
}

#[test]
fn only_cargo_bench_asks_for_anything() {
    let requested = |words: &[&str]| checker::requested(words.iter().map(|&word| word.into()));
    assert_eq!(requested(&[]), None);
    assert_eq!(requested(&["a_test_filter"]), None);
    assert_eq!(requested(&["--bench"]), Some(vec![]));
    assert_eq!(requested(&["mine", "--bench"]), Some(vec!["mine".into()]));
}

#[test]
fn a_command_is_run() {
    let program = stand_in("command", "hanoi");
    let command = format!("sh '{}'", program.display());
    let solution = checker::check(&command, program.parent().unwrap(), LIMITS.time);
    assert_eq!(solution.unwrap().program.name(), command);
}

#[test]
fn a_command_is_split_at_spaces_that_are_not_quoted() {
    let fault = fault_of("words", r#"printf  '[%s]' a "b 'c" d\ e '' f'\ 'g"#);
    let expected = r#"N = 0: expected 0, got "[a][b 'c][d e][][f\\ g]""#;
    assert_eq!(fault, expected);
}

#[test]
fn a_path_with_spaces_is_not_a_command() {
    let fault = check(&stand_in("a path with spaces", "echo 7")).unwrap_err();
    assert_eq!(fault, "N = 0: expected 0, got 7");
}

#[test]
fn a_missing_file_gets_the_path_tried_and_the_quoted_form() {
    // `sh` is on the search path, as the `python3` of an unquoted command would be.
    for (argument, name) in [("./mine", "mine"), ("sh", "sh"), ("./my file", "my file")] {
        let expected = format!(
            "cannot be run: no file {} (Cargo runs benchmarks in the package root)",
            env::current_dir().unwrap().join(name).display()
        );
        let fault = fault_of("missing", argument);
        assert!(fault.starts_with(&expected), "{}", fault);
        assert!(fault.ends_with("cargo bench -- \"python3 mine.py\""));
    }
}

#[test]
fn a_missing_command_is_named() {
    let fault = fault_of("missing-command", "pithon3 mine.py");
    assert!(fault.contains("nor a command \"pithon3\""), "{}", fault);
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
        ("#!/no/such/python\n", 0o755, no_interpreter),
    ] {
        let fault = check(&file("script", text, mode)).unwrap_err();
        assert!(fault.ends_with(&format!(": {}", expected)), "{}", fault);
    }
}
