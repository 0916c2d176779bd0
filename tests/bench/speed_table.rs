//! Each solution's time over the copy's, a row at a time.

use crate::builds::{cargo, rustc};
use crate::checker::checks::{Checker, Solution};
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

pub fn print(checker: &Checker, others: &[Solution]) -> Result<(), String> {
    let (scratch, settings) = (&checker.scratch, checker.settings);
    let random = inputs::random(settings.random_queries);
    let inputs = [inputs::sample(), inputs::each_n(), random];
    let save = |input: &Input| Workload::four_pegs(scratch, input.name, &input.queries, "\n");
    let workloads: Vec<Workload> = inputs.iter().map(save).collect();
    let copy = rustc("tests/bench/copy.rs", "copy", 3, scratch);
    let [sample, each_n, million] = [0, 1, 2].map(|index| Column {
        input: &inputs[index],
        workload: &workloads[index],
        copy: Job::copy(&copy, &workloads[index]),
    });

    let print_ratios = |name: &str, program: &Program, finishes_million: bool| {
        let cell = |column: &Column| {
            let _shown = checker.console.running(column.input.title, name);
            let time = || checker.time(program, column.input, &column.workload.input);
            let ratio = measure::ratio(time, || column.copy.time())?;
            Ok::<_, String>(format!("{:.2} x ({})", ratio.median, ratio.samples))
        };
        let (sample, each_n) = (cell(&sample)?, cell(&each_n)?);
        let million = if finishes_million {
            cell(&million)?
        } else {
            format!("over {:?}", settings.run_time)
        };
        print_row(name, [sample, each_n, million]);
        Ok::<_, String>(())
    };

    let heading = ["the sample", "each N once", "10^6 random"];
    print_row("time / the copy's (pairs)", heading.map(String::from));
    print_ratios("hanoi, Cargo", &cargo(&[]), true)?;
    let bare = rustc("src/main.rs", "bare", 3, scratch);
    print_ratios("hanoi, rustc", &bare, true)?;
    for other in others {
        print_ratios(other.program.name(), &other.program, other.finishes_random)?;
    }

    let own_time = |column: &Column| {
        let _shown = checker.console.running(column.input.title, "the copy");
        let seconds = column.copy.seconds();
        seconds.map(|seconds| format!("{:.2} ms", seconds * 1e3))
    };
    let times = [own_time(&sample)?, own_time(&each_n)?, own_time(&million)?];
    print_row("the copy itself", times);
    Ok(())
}

fn print_row(name: &str, [a, b, c]: [String; 3]) {
    println!("{:<26}{:>18}{:>18}{:>18}", name, a, b, c);
}
