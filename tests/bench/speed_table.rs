//! Each solution's time over the copy's, a row at a time.

use crate::measure::Job;
use crate::solutions::{rustc, Solution, HANOI, LIMITS};
use crate::workloads::{Standard, Workload};
use std::path::Path;

pub fn print(others: &[Solution], workloads: &Standard) {
    let columns = [&workloads.sample, &workloads.each_n, &workloads.million];
    let copy = rustc("tests/bench/copy.rs", "copy", 3);
    let ratio = |job: Job, workload: &Workload| {
        let ratio = job.ratio_to(&Job::copy(&copy, workload));
        format!("{:.2} x ({})", ratio.median, ratio.samples)
    };

    let heading = ["the sample", "each N once", "10^6 random"];
    print_row("time / the copy's (pairs)", heading.map(String::from));

    let bare = rustc("src/main.rs", "bare", 3);
    for (name, program) in [("hanoi, Cargo", Path::new(HANOI)), ("hanoi, rustc", &bare)] {
        let cell = |workload| ratio(Job::new(program, &[], workload).exact(), workload);
        print_row(name, columns.map(cell));
    }

    for other in others {
        let cell = |workload| ratio(Job::new(&other.program, &[], workload), workload);
        let (sample, each_n) = (cell(&workloads.sample), cell(&workloads.each_n));
        let million = if other.finishes_million {
            cell(&workloads.million)
        } else {
            format!("over {:?}", LIMITS.time)
        };
        print_row(&other.name, [sample, each_n, million]);
    }

    let own_time = |workload| format!("{:.2} ms", Job::copy(&copy, workload).seconds() * 1e3);
    print_row("the copy itself", columns.map(own_time));
}

fn print_row(name: &str, [a, b, c]: [String; 3]) {
    println!("{:<26}{:>18}{:>18}{:>18}", name, a, b, c);
}
