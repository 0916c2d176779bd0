//! Nothing that a program started is left running.

use super::{check, check_within, stand_in, SHORT};
use crate::support::binary::{self, unless_hung, Outcome};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, io, thread};

/// A wrapper around a child that never ends. Both hold a named pipe, so its reader comes
/// to the end only once both are dead.
fn wrapper(folder: &str, then: &str) -> (PathBuf, PathBuf) {
    let script = format!("exec 3>\"$0.pipe\"; sleep 600 & {}", then);
    let program = stand_in(folder, &script);
    let pipe = program.with_extension("pipe");
    let made = binary::feed(binary::piped("mkfifo").arg(&pipe), "");
    assert_eq!(made, Outcome::success(""));
    (program, pipe)
}

fn assert_all_dead(pipe: File) {
    assert_eq!(unless_hung(move || io::read_to_string(pipe)).unwrap(), "");
}

#[test]
fn after_a_timeout() {
    // The second is what the system does to a group when a member reads the terminal.
    for then in ["wait", "kill -TTIN 0; wait"] {
        let (program, pipe) = wrapper("timeout", then);
        let checker = thread::spawn(move || check_within(SHORT, &program));
        assert_all_dead(unless_hung(move || File::open(pipe)).unwrap());
        let fault = checker.join().unwrap().unwrap_err();
        assert!(fault.starts_with("did not end within 2s"), "{}", fault);
    }
}

/// As on Ctrl-C, the checker dies with no chance to clean up. This test runs a second copy
/// of itself to be that checker.
#[test]
fn after_the_checker_is_killed() {
    const PROGRAM: &str = "HANOI_TEST_PROGRAM";
    if let Some(program) = env::var_os(PROGRAM) {
        panic!("not killed in time: {:?}", check(Path::new(&program)));
    }

    let (program, pipe) = wrapper("killed", "wait");
    let mut copy = binary::piped(env::current_exe().unwrap());
    copy.arg("after_the_checker_is_killed")
        .env(PROGRAM, program);
    let mut checker = binary::spawn(&mut copy);
    // The open returns once the wrapper is running.
    let pipe = unless_hung(move || File::open(pipe)).unwrap();
    checker.child.kill().unwrap();
    assert_all_dead(pipe);
}
