//! `cargo bench [-- PATH...]`: checks any other solutions, then times them and `hanoi`.

// Only `src/main.rs` has to build with rustc 1.38.
#![allow(clippy::incompatible_msrv)]

// The copy is built on its own by `rustc`; it is listed so that fmt and clippy see it.
#[allow(dead_code)]
mod copy;
mod measure;
mod random;
mod scaling;
mod solutions;
mod speed_table;
mod workloads;

#[path = "../suite/support/comparison.rs"]
mod comparison;
#[allow(dead_code)]
#[path = "../suite/support/oracle.rs"]
mod oracle;
#[path = "../suite/support/process.rs"]
mod process;
#[path = "../suite/support/verdict.rs"]
mod verdict;

use oracle::Minima;
use solutions::Solution;
use std::process::ExitCode;
use std::{env, fs};
use workloads::{scratch, Standard};

fn main() -> ExitCode {
    fs::create_dir_all(scratch("")).unwrap();
    // Cargo adds `--bench` to the paths that the user gave.
    let paths: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let status = run(&paths);
    fs::remove_dir_all(scratch("")).unwrap();
    status
}

fn run(paths: &[String]) -> ExitCode {
    let minima = Minima::new(4, 10_000);
    let workloads = Standard::new(&minima);

    let mut others = Vec::new();
    for path in paths {
        match Solution::checked(path, &workloads) {
            Ok(solution) => {
                println!("{}: right for every N", path);
                others.push(solution);
            }
            Err(fault) => eprintln!("{}: {}", path, fault),
        }
    }
    if others.len() < paths.len() {
        return ExitCode::FAILURE;
    }

    speed_table::print(&others, &workloads);
    // These are about `hanoi` alone, and would only keep another solution's author waiting.
    if others.is_empty() {
        scaling::print(&workloads.million, &minima);
    }
    ExitCode::SUCCESS
}
