//! What a run of the benchmark shares with others: the environment, `target`, the terminal.

use super::entry::{call, fail, pass, time_once, QUICK};
use super::stand_ins::stand_in;
use crate::checker::{self, console::Console, shell_words::quote};
use crate::support::binary::{self, HANOI};
use std::cell::RefCell;
use std::io::ErrorKind;
use std::path::Path;
use std::{env, fs};

/// This test runs a second copy of itself, to give the checker an environment.
#[test]
fn a_program_gets_the_users_environment_without_cargos_libraries() {
    const OWN_LIBRARIES: &str = "HANOI_TEST_LIBRARIES";
    if let Ok(own) = env::var(OWN_LIBRARIES) {
        let script = format!(
            r#"[ "${}" = {1} ] && [ "$LD_LIBRARY_PATH" = {1} ] && hanoi"#,
            OWN_LIBRARIES,
            quote(&own)
        );
        assert!(pass(QUICK, &stand_in("environment", &script)));
        return;
    }

    let builds = Path::new(HANOI).parent().unwrap().display();
    // With Cargo's `build.build-dir`, `deps` is near `tmp` and not beside the binary.
    let build_dir = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let moved_deps = build_dir.join("profile/deps");
    let cargos = format!(
        "{0}:{0}/deps:{1}:/usr/lib/rustlib/x/lib:/rustup/x/lib",
        builds,
        moved_deps.display()
    );
    let own = format!("{}/mine:/opt/rustlib", builds);
    let mut copy = binary::this_suite("a_program_gets_the_users_environment");
    copy.env("RUSTUP_HOME", "/rustup").env(OWN_LIBRARIES, &own);
    copy.env("LD_LIBRARY_PATH", format!("{}:{}", cargos, own));
    let printed = binary::feed(&mut copy, "").stdout;
    assert!(printed.contains("ok. 1 passed"), "{}", printed);
}

#[test]
fn a_second_benchmark_leaves_the_files_of_the_first_alone() {
    let program = stand_in("two-at-once", "hanoi");
    let mut own_file = None;
    let first = call([&program, "--bench"], QUICK, false, |checker, solutions| {
        let file = own_file.insert(checker.scratch.fresh("of-the-first"));
        fs::write(&file, "").unwrap();
        fail(QUICK, "echo 7");
        assert!(file.exists());
        time_once(checker, solutions)
    });
    assert_eq!(first.status, Some(0));
    assert!(!own_file.unwrap().exists());
}

#[test]
fn a_terminal_is_shown_each_run_and_is_wiped_for_the_verdict() {
    let program = stand_in("terminal", "on_input unordered || hanoi");
    let shown = call([&program, "--bench"], QUICK, true, time_once).stderr;
    let lines: Vec<&str> = shown.split('\r').filter(|line| !line.is_empty()).collect();
    for (pair, input) in lines
        .chunks(2)
        .zip(["each N once", "the sample", "unordered N"])
    {
        assert!(pair[0].starts_with(&format!("running on {}: \"", input)));
        assert_eq!(pair[1], " ".repeat(pair[0].chars().count()));
    }
    assert!(lines[6].starts_with(&format!("{}: output stops", program)));
}

/// The status and standard error of the benchmark, when each write to its output gives `error`.
fn with_unwritable_output(error: ErrorKind, programs: &[&str]) -> (u8, String) {
    let stderr = RefCell::new(String::new());
    let console = Console {
        stdout: &|_| Err(error.into()),
        stderr: &|text| stderr.borrow_mut().push_str(text),
        stderr_is_terminal: false,
    };
    let arguments = programs.iter().chain(&["--bench"]).map(Into::into);
    let status = checker::run(arguments, QUICK, console, |_, _| console.say("a table"));
    (status, stderr.take())
}

#[test]
fn a_closed_output_is_no_failure_and_hides_none() {
    let right = stand_in("closed-output", "hanoi");
    let closed = |programs: &[&str]| with_unwritable_output(ErrorKind::BrokenPipe, programs);
    assert_eq!(closed(&[&right]), (0, String::new()));
    assert_eq!(closed(&["--help"]), (0, String::new()));
    let (status, stderr) = closed(&[&right, "echo 7"]);
    assert_eq!(status, 1);
    assert!(stderr.starts_with("echo 7: N = 0"), "{}", stderr);
}

#[test]
fn any_other_write_error_is_reported() {
    let message = "cannot write the output: timed out\n".to_owned();
    assert_eq!(
        with_unwritable_output(ErrorKind::TimedOut, &[]),
        (1, message)
    );
}
