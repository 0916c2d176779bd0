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

use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};
use workloads::{scratch, Standard};

/// For each run that checks a solution: over three times the judge's limit.
const TIME_LIMIT: Duration = Duration::from_secs(10);

fn main() -> ExitCode {
    let Some(arguments) = checker::requested(env::args().skip(1)) else {
        return ExitCode::SUCCESS;
    };
    fs::create_dir_all(scratch("")).unwrap();
    let status = run(&arguments);
    fs::remove_dir_all(scratch("")).unwrap();
    status
}

fn run(arguments: &[String]) -> ExitCode {
    let mut others = Vec::new();
    for argument in arguments {
        match checker::check(argument, &scratch(""), TIME_LIMIT) {
            Ok(solution) => {
                println!("{}: right for every N", argument);
                others.push(solution);
            }
            Err(fault) => eprintln!("{}: {}", argument, fault),
        }
    }
    if others.len() < arguments.len() {
        return ExitCode::FAILURE;
    }

    let workloads = Standard::new();
    speed_table::print(&others, &workloads);
    // These are about `hanoi` alone, and would only keep another solution's author waiting.
    if others.is_empty() {
        scaling::print(&workloads.million);
    }
    ExitCode::SUCCESS
}
