//! Checks someone's solution against the recurrence: the work of `cargo bench -- PATH`.
//! The benchmark and the suite both include this folder.
//!
//! `checks` runs a program on each input, and reports the first fault. It uses the rest:
//!
//!     what to run:   program, with shell_words to split it and library_path for its environment
//!     on what:       inputs, some of them from random
//!     a check:       process, with capture to read its pipes
//!     a timed run:   stopwatch
//!     is it right:   verdict, with answers from oracle and an excerpt of standard error
//!     after a fault: shrink finds a short input, hints gives advice, and replay keeps the input
//!     throughout:    console prints, scratch holds files, and cleanup leaves nothing behind
//!
//! A check writes to a pipe, because we can then stop a flood of output at an exact byte, and
//! can tell when the program's children have finished writing too. A timed run writes to a
//! file, because a pipe would make it wait for us to read, and our speed would be in its time.

mod capture;
pub mod checks;
#[cfg(unix)]
mod cleanup;
pub mod console;
mod excerpt;
mod hints;
pub mod inputs;
mod library_path;
pub mod oracle;
pub mod process;
pub mod program;
pub mod random;
mod replay;
pub mod scratch;
pub mod shell_words;
pub mod shrink;
pub mod stopwatch;
pub mod verdict;

use checks::{Checker, Settings, Solution};
use console::{Console, Stop};
use program::Program;
use std::ffi::OsString;

const USAGE: &str = "\
Usage: cargo bench [-- PROGRAM...]
Checks each PROGRAM as a solution to UVa 10254, then times it beside hanoi.
A PROGRAM is a path from the package root, or a command in quotes. No shell is used.

  cargo bench -- ./mine
  cargo bench -- \"python3 mine.py\"";

/// Checks the programs in `arguments` and, if all pass, has `time_all` time them.
/// Returns the exit status.
pub fn run(
    arguments: impl Iterator<Item = OsString>,
    settings: Settings,
    console: Console,
    time_all: impl FnOnce(&Checker, &[Solution]) -> Result<(), Stop>,
) -> u8 {
    let (flags, typed): (Vec<_>, Vec<_>) = arguments.partition(|word| word == "--bench");
    // `cargo test --all-targets` passes test filters, and no `--bench`.
    if flags.is_empty() {
        return 0;
    }
    if typed.iter().any(|word| word == "--help" || word == "-h") {
        return exit_status(console.say(USAGE), console);
    }

    let checker = Checker::new(settings, console);
    let mut solutions = Vec::new();
    for argument in &typed {
        match Program::from_argument(argument).and_then(|program| checker.check(program)) {
            Ok(solution) => {
                // A later program may still fail, so a write error must not stop the checks.
                // The first line of the timing will meet the same error.
                let _ = console.say(&solution.pass_message);
                solutions.push(solution);
            }
            Err(report) => console.complain(&report),
        }
    }
    if solutions.len() < typed.len() {
        return 1;
    }
    exit_status(time_all(&checker, &solutions), console)
}

/// Reports a failure, if `outcome` is one.
fn exit_status(outcome: Result<(), Stop>, console: Console) -> u8 {
    match outcome {
        Ok(()) | Err(Stop::OutputClosed) => 0,
        Err(Stop::Failed(message)) => {
            console.complain(&message);
            1
        }
    }
}
