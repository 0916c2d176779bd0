//! Checks someone's solution against the recurrence: the work of `cargo bench -- PATH`.
//! The benchmark and the suite both include this folder.
//!
//!     checks:   inputs -> process (or stopwatch, if timed) -> verdict
//!     a fault:  shrink -> replay, with a hint from obstacles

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
use console::Console;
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
    time_all: impl FnOnce(&Checker, &[Solution]) -> Result<(), String>,
) -> u8 {
    let (flags, typed): (Vec<_>, Vec<_>) = arguments.partition(|word| word == "--bench");
    // `cargo test --all-targets` passes test filters, and no `--bench`.
    if flags.is_empty() {
        return 0;
    }
    if typed.iter().any(|word| word == "--help" || word == "-h") {
        console.say(USAGE);
        return 0;
    }

    let checker = Checker::new(settings, console);
    let mut solutions = Vec::new();
    for argument in &typed {
        match Program::from_argument(argument).and_then(|program| checker.check(program)) {
            Ok(solution) => {
                console.say(&solution.pass_message);
                solutions.push(solution);
            }
            Err(report) => console.complain(&report),
        }
    }
    if solutions.len() < typed.len() {
        return 1;
    }
    if let Err(report) = time_all(&checker, &solutions) {
        console.complain(&report);
        return 1;
    }
    0
}
