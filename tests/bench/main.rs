//! `cargo bench [-- PATH...]`: times `hanoi`, and any other solutions, against the copy.

// Only `src/main.rs` has to build with rustc 1.38.
#![allow(clippy::incompatible_msrv)]

// The copy is built on its own by `rustc`; it is listed so that fmt and clippy see it.
#[allow(dead_code)]
mod copy;
mod measure;
#[allow(dead_code)]
#[path = "../suite/support/oracle.rs"]
mod oracle;
mod workloads;

use measure::Job;
use oracle::Minima;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use workloads::{random_queries, scratch, Workload};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const SHORT_PAIRS: usize = 1001;
const LONG_PAIRS: usize = 41;
const SINGLE_RUNS: usize = 5;

fn main() {
    fs::create_dir_all(scratch("")).unwrap();
    let minima = Minima::new(4, 10_000);
    let each_n: Vec<usize> = (0..=10_000).collect();
    let million = Workload::new("million", &random_queries(1_000_000), "\n", &minima);

    compare_with_the_copy([
        (
            &Workload::new("sample", &[1, 2, 28, 64], "\n", &minima),
            SHORT_PAIRS,
        ),
        (&Workload::new("each", &each_n, "\n", &minima), SHORT_PAIRS),
        (&million, LONG_PAIRS),
    ]);
    println!("\n{:<48}{:>10}{:>14}", "hanoi", "measured", "limit");
    measure_scaling(&million, &minima);
    measure_three_pegs(&each_n);
    fs::remove_dir_all(scratch("")).unwrap();
}

fn compare_with_the_copy(workloads: [(&Workload, usize); 3]) {
    let copy = rustc("tests/bench/copy.rs", "copy", 3);
    let mut solutions = vec![
        ("hanoi, Cargo".to_owned(), PathBuf::from(HANOI)),
        (
            "hanoi, bare rustc".to_owned(),
            rustc("src/main.rs", "bare", 3),
        ),
    ];
    // Cargo adds `--bench` to the paths that the user gave.
    let others = env::args().skip(1).filter(|path| path != "--bench");
    solutions.extend(others.map(|path| (path.clone(), Path::new(".").join(path))));

    let print_row =
        |name: &str, [a, b, c]: [&str; 3]| println!("{:<30}{:>14}{:>14}{:>14}", name, a, b, c);
    let print_figures = |name: &str, figures: [f64; 3], unit: &str| {
        let [a, b, c] = figures.map(|figure| format!("{:.2} {}", figure, unit));
        print_row(name, [&a, &b, &c]);
    };
    print_row(
        "time / the copy's",
        ["the sample", "each N once", "10^6 random"],
    );
    print_figures("limit", [1.3, 2.0, 1.7], "x");
    for (name, program) in &solutions {
        let ratios = workloads.map(|(workload, pairs)| {
            Job::solve(program, &[], workload).ratio_to(&Job::copy(&copy, workload), pairs)
        });
        print_figures(name, ratios, "x");
    }
    let times = workloads.map(|(workload, runs)| Job::copy(&copy, workload).median_seconds(runs));
    print_figures("the copy itself", times.map(|seconds| seconds * 1e3), "ms");
}

fn measure_scaling(million: &Workload, minima: &Minima) {
    let random = |name: &str, count: usize, line_end: &str| {
        Workload::new(name, &random_queries(count), line_end, minima)
    };
    let million = Job::solve(HANOI.as_ref(), &[], million);

    let crlf = random("crlf", 1_000_000, "\r\n");
    let ratio = Job::solve(HANOI.as_ref(), &[], &crlf).ratio_to(&million, LONG_PAIRS);
    report("10^6 queries, CRLF / LF", Some(ratio), "1.3");

    let ten_million = random("ten-million", 10_000_000, "\n");
    let ten_million = Job::solve(HANOI.as_ref(), &[], &ten_million);
    let ratio = ten_million.ratio_to(&million, LONG_PAIRS);
    report("10^7 queries / 10^6 queries", Some(ratio), "about 10");
    report("10^6 queries, peak MiB", million.peak_mib(), "4");
    report("10^7 queries, peak MiB", ten_million.peak_mib(), "4");

    let (unoptimised, queries) = (
        rustc("src/main.rs", "unoptimised", 0),
        random("few", 100_000, "\n"),
    );
    let seconds = Job::solve(&unoptimised, &[], &queries).median_seconds(SINGLE_RUNS);
    report(
        "10^5 queries, unoptimised build, seconds",
        Some(seconds),
        "1",
    );
}

fn measure_three_pegs(each_n: &[usize]) {
    let counts = Workload::new("three-pegs", each_n, "\n", &Minima::new(3, 10_000));
    let counts = Job::solve(HANOI.as_ref(), &["--pegs=3"], &counts);
    let seconds = counts.median_seconds(SINGLE_RUNS);
    report("three pegs, each N once, seconds", Some(seconds), "3");
    report("three pegs, each N once, peak MiB", counts.peak_mib(), "64");

    let disks = 24;
    let moves = Workload::three_peg_moves(disks);
    let moves = Job::solve(HANOI.as_ref(), &["--pegs=3", "--moves"], &moves);
    let rate = f64::from((1 << disks) - 1) / 1e6 / moves.median_seconds(SINGLE_RUNS);
    report(
        "three pegs, 24 disks, million moves a second",
        Some(rate),
        "at least 30",
    );
    report("three pegs, 24 disks, peak MiB", moves.peak_mib(), "-");
}

fn report(name: &str, figure: Option<f64>, limit: &str) {
    let figure = figure.map_or("needs Linux".to_owned(), |figure| format!("{:.2}", figure));
    println!("{:<48}{:>10}{:>14}", name, figure, limit);
}

/// Builds `source` as a judge would, with no Cargo profile.
fn rustc(source: &str, name: &str, opt_level: u8) -> PathBuf {
    let program = scratch(name).with_extension(env::consts::EXE_EXTENSION);
    let mut command = Command::new("rustc");
    command.arg(format!("-Copt-level={}", opt_level));
    let status = command.arg(source).arg("-o").arg(&program).status();
    assert!(status.unwrap().success(), "rustc cannot build {}", source);
    program
}
