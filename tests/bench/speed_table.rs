//! Each solution's time over the copy's, a row at a time.

use crate::builds::{cargo, rustc};
use crate::checker::checks::{Checker, Solution};
use crate::checker::console::{Console, Stop};
use crate::checker::inputs::{self, Input};
use crate::checker::program::Program;
use crate::measure::{self, Job};
use crate::workloads::Workload;

/// An input, and the copy of its answers that every row is paired with.
struct Column<'a> {
    input: &'a Input,
    workload: &'a Workload<'a>,
    copy: Job<'a>,
}

pub fn print(checker: &Checker, others: &[Solution]) -> Result<(), Stop> {
    let scratch = &checker.scratch;
    let random = inputs::random(checker.settings.random_queries);
    let inputs = [inputs::sample(), inputs::each_n(), random];
    let save = |input: &Input| Workload::four_pegs(scratch, &input.name, &input.queries, "\n");
    let workloads: Vec<Workload> = inputs.iter().map(save).collect();
    let copy = rustc("tests/bench/copy.rs", "copy", 3, scratch);
    let columns = [0, 1, 2].map(|index| Column {
        input: &inputs[index],
        workload: &workloads[index],
        copy: Job::copy(&copy, &workloads[index]),
    });

    let printed = print_rows(checker, &columns, others);
    // With no reader the table is cut short, but a program that is wrong into a file must fail.
    if let Err(Stop::OutputClosed) = printed {
        for other in others {
            for column in finished_columns(&columns, other.finishes_random) {
                checker.time(&other.program, column.input, &column.workload.input)?;
            }
        }
    }
    printed
}

/// A program is timed only on the inputs that it finished in the checks.
fn finished_columns<'a>(columns: &'a [Column<'a>; 3], finishes_random: bool) -> &'a [Column<'a>] {
    let [all_but_random @ .., _] = columns;
    if finishes_random {
        columns
    } else {
        all_but_random
    }
}

fn print_rows(checker: &Checker, columns: &[Column; 3], others: &[Solution]) -> Result<(), Stop> {
    let console = checker.console;
    let print_ratios = |name: &str, program: &Program, finishes_random: bool| {
        let mut cells = [(); 3].map(|()| format!("over {:?}", checker.settings.run_time));
        let finished = finished_columns(columns, finishes_random);
        for (cell, column) in cells.iter_mut().zip(finished) {
            let _shown = console.running(column.input.title, name);
            let time = || checker.time(program, column.input, &column.workload.input);
            let ratio = measure::ratio(time, || column.copy.time())?;
            *cell = format!("{:.2} x ({})", ratio.median, ratio.samples);
        }
        print_row(console, name, cells)
    };

    let heading = ["the sample", "each N once", "10^6 random"].map(String::from);
    print_row(console, "time / the copy's (pairs)", heading)?;
    print_ratios("hanoi, Cargo", &cargo(&[]), true)?;
    let bare = rustc("src/main.rs", "bare", 3, &checker.scratch);
    print_ratios("hanoi, rustc", &bare, true)?;
    for other in others {
        print_ratios(other.program.name(), &other.program, other.finishes_random)?;
    }

    let own_time = |column: &Column| {
        let _shown = console.running(column.input.title, "the copy");
        let seconds = column.copy.seconds();
        seconds.map(|seconds| format!("{:.2} ms", seconds * 1e3))
    };
    let [sample, each_n, random] = columns;
    let times = [own_time(sample)?, own_time(each_n)?, own_time(random)?];
    print_row(console, "the copy itself", times)
}

fn print_row(console: Console, name: &str, [a, b, c]: [String; 3]) -> Result<(), Stop> {
    console.say(&format!("{:<26}{:>18}{:>18}{:>18}", name, a, b, c))
}
