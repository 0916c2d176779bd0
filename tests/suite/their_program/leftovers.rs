//! Nothing that a program started is left running, and no scratch folder is left behind.

use super::entry::{bench, timed_input, QUICK};
use super::stand_ins::{failing_once, TIMED_RUN};
use crate::support::binary::{self, unless_hung, Outcome};
use std::fs::{self, File};
use std::{env, io};

/// On the run at `index`, a wrapper around a child that never ends. Both ignore TERM and hold
/// a named pipe, so its reader comes to the end only once both are dead. Returns the two paths.
pub fn wrapper(folder: &str, index: usize, then: &str) -> (String, String) {
    let script = format!("trap '' TERM; exec 3>\"$0.pipe\"; sleep 600 & {}", then);
    let program = failing_once(folder, index, &script);
    let pipe = format!("{}.pipe", program);
    let made = binary::feed(binary::piped("mkfifo").arg(&pipe), "");
    assert_eq!(made, Outcome::success(""));
    (program, pipe)
}

/// Whether any scratch folder holds the timed input of the process `id`.
fn has_scratch(id: u32) -> bool {
    let mut folders = fs::read_dir(env!("CARGO_TARGET_TMPDIR")).unwrap();
    folders.any(|folder| folder.unwrap().path().join(timed_input(id)).exists())
}

/// As on Ctrl-C, the checker dies with no chance to clean up. This test runs a second copy
/// of itself to be that checker.
#[test]
fn after_the_checker_is_killed() {
    const PROGRAM: &str = "HANOI_TEST_PROGRAM";
    if let Ok(program) = env::var(PROGRAM) {
        panic!("not killed in time: {:?}", bench(QUICK, &program));
    }

    for index in [0, TIMED_RUN] {
        let (program, pipe) = wrapper("killed", index, "wait");
        let mut copy = binary::this_suite("after_the_checker_is_killed");
        let mut checker = binary::spawn(copy.env(PROGRAM, program));
        // The open returns once the wrapper is running.
        let pipe = unless_hung(move || File::open(pipe)).unwrap();
        assert_eq!(has_scratch(checker.child.id()), index == TIMED_RUN);

        checker.child.kill().unwrap();
        assert_eq!(unless_hung(move || io::read_to_string(pipe)).unwrap(), "");
        // The shells that clean up hold the checker's standard error until they are done.
        let stderr = checker.child.stderr.take().unwrap();
        unless_hung(move || io::read_to_string(stderr)).unwrap();
        assert!(!has_scratch(checker.child.id()));
    }
}
