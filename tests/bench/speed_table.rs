//! Each solution's time over the copy's, a row at a time.

use crate::builds::{cargo, rustc};
use crate::checker::Solution;
use crate::measure::Job;
use crate::workloads::{Standard, Workload};
use crate::TIME_LIMIT;

/// A workload, and the copy of its answers that every row is paired with.
struct Column<'a> {
    workload: &'a Workload,
    copy: Job<'a>,
}

impl Column<'_> {
    fn ratio(&self, job: Job) -> String {
        let ratio = job.ratio_to(&self.copy);
        format!("{:.2} x ({})", ratio.median, ratio.samples)
    }
}

pub fn print(others: &[Solution], workloads: &Standard) {
    let copy = rustc("tests/bench/copy.rs", "copy", 3);
    let column = |workload| Column {
        workload,
        copy: Job::copy(&copy, workload),
    };
    let sample = column(&workloads.sample);
    let each_n = column(&workloads.each_n);
    let million = column(&workloads.million);
    let columns = [&sample, &each_n, &million];

    let heading = ["the sample", "each N once", "10^6 random"];
    print_row("time / the copy's (pairs)", heading.map(String::from));

    let bare = rustc("src/main.rs", "bare", 3);
    for (name, program) in [("hanoi, Cargo", cargo(&[])), ("hanoi, rustc", bare)] {
        let cell = |column: &Column| column.ratio(Job::new(&program, column.workload).exact());
        print_row(name, columns.map(cell));
    }

    for other in others {
        let cell = |column: &Column| column.ratio(Job::new(&other.program, column.workload));
        let (sample, each_n) = (cell(&sample), cell(&each_n));
        let million = if other.finishes_million {
            cell(&million)
        } else {
            format!("over {:?}", TIME_LIMIT)
        };
        print_row(other.program.name(), [sample, each_n, million]);
    }

    let own_time = |column: &Column| format!("{:.2} ms", column.copy.seconds() * 1e3);
    print_row("the copy itself", columns.map(own_time));
}

fn print_row(name: &str, [a, b, c]: [String; 3]) {
    println!("{:<26}{:>18}{:>18}{:>18}", name, a, b, c);
}
