//! What `cargo bench -- PATH` says of a solution, here a line of `sh`.

#![cfg(unix)]

use crate::support::binary::LIMITS;
use crate::support::process::Limits;
use crate::support::{folder_with, verdict};
use std::process::Command;
use std::time::Duration;

/// The verdict on the queries 2 and 28. `name` keeps each test's files apart.
fn verdict_on(name: &str, command: &mut Command, limits: Limits) -> Result<(), String> {
    let folder = folder_with(name, &[("in", b"2\n28\n"), ("out", b"3\n769\n")]);
    let verdict = verdict::check(command, &folder.join("in"), &folder.join("out"), limits);
    verdict.map_err(|fault| fault.to_string())
}

fn sh(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

#[test]
fn right_answers_pass_with_any_line_ends() {
    for script in [r"printf '3\n769\n'", r"printf '3\r\n769'; echo debug >&2"] {
        assert_eq!(verdict_on("right", &mut sh(script), LIMITS), Ok(()));
    }
}

#[test]
fn each_fault_is_named() {
    for (script, fault) in [
        ("echo 3; echo 1", "N = 28: expected 769, got 1"),
        ("echo 4; exit 1", "N = 2: expected 3, got 4"),
        ("echo 3", "output stops short, before N = 28"),
        (
            "echo 3; echo 769; echo 769",
            "after the last N: expected the end of the output, got 769",
        ),
        (
            "echo 3; printf 76; echo oops >&2; exit 3",
            "output stops before N = 28: crashed (exit status: 3), saying \"oops\"",
        ),
        (
            "echo 3; echo 769; exit 3",
            "after the last N: crashed (exit status: 3)",
        ),
        ("exec yes 769", "did not end, and kept on writing"),
    ] {
        let verdict = verdict_on("faulty", &mut sh(script), LIMITS);
        assert_eq!(verdict, Err(fault.to_owned()));
    }
}

#[test]
fn a_run_that_never_ends() {
    let limits = Limits {
        time: Duration::from_millis(10),
        ..LIMITS
    };
    let verdict = verdict_on("endless", &mut sh("while :; do :; done"), limits);
    assert_eq!(verdict, Err("did not end within 10ms".to_owned()));
}

#[test]
fn a_missing_or_non_executable_file() {
    for path in ["./no-such-program", "./Cargo.toml"] {
        let verdict = verdict_on("unrunnable", &mut Command::new(path), LIMITS);
        assert!(verdict.unwrap_err().starts_with("cannot be run: "));
    }
}
