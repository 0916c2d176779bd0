//! `cargo bench [-- PATH...]`: checks any other solutions, then times them and `hanoi`.

// Only `src/main.rs` has to build with rustc 1.38.
#![allow(clippy::incompatible_msrv)]

// Some of it is there for the suite.
#[allow(dead_code)]
#[path = "../checker/mod.rs"]
mod checker;

mod builds;
// The copy is built on its own by `rustc`; it is listed so that fmt and clippy see it.
#[allow(dead_code)]
mod copy;
mod measure;
mod scaling;
mod speed_table;
mod workloads;

use checker::checks::{Checker, Settings, Solution};
use checker::console::{Console, Stop};
use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    // `print!` and `eprint!` would panic on a closed pipe.
    let console = Console {
        stdout: &|text| io::stdout().write_all(text.as_bytes()),
        stderr: &|text| drop(io::stderr().write_all(text.as_bytes())),
        stderr_is_terminal: io::stderr().is_terminal(),
    };
    checker::run(env::args_os().skip(1), Settings::BENCH, console, time_all).into()
}

fn time_all(checker: &Checker, others: &[Solution]) -> Result<(), Stop> {
    speed_table::print(checker, others)?;
    // These are about `hanoi` alone, and would only keep another solution's author waiting.
    if others.is_empty() {
        scaling::print(&checker.scratch, checker.console)?;
    }
    Ok(())
}
