//! The whole test suite, one subject a module. Helpers are in `support`.

// Only `src/main.rs` has to build with rustc 1.38.
#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod solution;

// Its tests need `sh`.
#[cfg_attr(not(unix), allow(dead_code))]
#[path = "../checker/mod.rs"]
mod checker;
mod support;

// The benchmark runs no tests of its own, so its ratio is tested here.
#[allow(dead_code)]
#[path = "../bench/measure.rs"]
mod measure;
#[allow(dead_code)]
#[path = "../bench/workloads.rs"]
mod workloads;

mod accepted_input;
mod arithmetic;
mod command_line;
mod counts;
mod explanation;
mod harness;
mod judge_files;
mod long_output;
mod move_lists;
mod readme;
mod refused_input;
mod streams;
#[cfg(unix)]
mod their_program;
mod uva_format;
