//! How the time and memory of `hanoi` hold up on larger and stranger work.

use crate::builds::{cargo, rustc};
use crate::checker::console::{Console, Stop};
use crate::checker::inputs::{drawn, each_n};
use crate::checker::scratch::Scratch;
use crate::measure::{self, Job};
use crate::workloads::Workload;

pub fn print(scratch: &Scratch, console: Console) -> Result<(), Stop> {
    console.say("")?;
    four_pegs(scratch, console)?;
    three_pegs(scratch, console)
}

fn four_pegs(scratch: &Scratch, console: Console) -> Result<(), Stop> {
    let queries = drawn(10_000_000);
    let million = Workload::four_pegs(scratch, "million", &queries[..1_000_000], "\n");
    let million = hanoi(&[], &million);
    let over_million = |job: &Job| measure::ratio(|| job.time(), || million.time());

    let crlf = Workload::four_pegs(scratch, "crlf", &queries[..1_000_000], "\r\n");
    let ratio = over_million(&hanoi(&[], &crlf))?;
    report(console, "10^6 queries, CRLF / LF", ratio.median)?;

    let ten_million = Workload::four_pegs(scratch, "ten-million", &queries, "\n");
    let ten_million = hanoi(&[], &ten_million);
    let ratio = over_million(&ten_million)?;
    report(console, "10^7 queries / 10^6 queries", ratio.median)?;
    report_memory(console, "10^6 queries", &million)?;
    report_memory(console, "10^7 queries", &ten_million)?;

    let unoptimised = rustc("src/main.rs", "unoptimised", 0, scratch);
    let few = Workload::four_pegs(scratch, "few", &queries[..100_000], "\n");
    let seconds = Job::new(&unoptimised, &few).seconds()?;
    report(console, "10^5 queries, unoptimised build, seconds", seconds)
}

fn three_pegs(scratch: &Scratch, console: Console) -> Result<(), Stop> {
    let queries = each_n().queries;
    let once = Workload::three_pegs(scratch, "three-pegs", &queries);
    let once = hanoi(&["--pegs=3"], &once);
    report(console, "three pegs, each N once, seconds", once.seconds()?)?;
    report_memory(console, "three pegs, each N once", &once)?;

    // The second request saves a line, and the third reads it back.
    let thrice = Workload::three_pegs(scratch, "thrice", &queries.repeat(3));
    let thrice = hanoi(&["--pegs=3"], &thrice);
    // `peak_mib` only counts the bytes, and this compares them.
    thrice.time()?;
    report_memory(console, "three pegs, each N thrice", &thrice)?;

    let disks = 24;
    let moves = Workload::three_peg_moves(scratch, disks);
    let moves = hanoi(&["--pegs=3", "--moves"], &moves);
    let rate = f64::from((1 << disks) - 1) / 1e6 / moves.seconds()?;
    report(
        console,
        "three pegs, 24 disks, million moves a second",
        rate,
    )?;
    report_memory(console, "three pegs, 24 disks", &moves)
}

fn hanoi<'a>(arguments: &[&str], workload: &'a Workload) -> Job<'a> {
    Job::new(&cargo(arguments), workload)
}

fn report(console: Console, name: &str, figure: f64) -> Result<(), Stop> {
    console.say(&format!("{:<48}{:>10.2}", name, figure))
}

fn report_memory(console: Console, name: &str, job: &Job) -> Result<(), Stop> {
    match job.peak_mib() {
        Some(mib) => report(console, &format!("{}, peak MiB", name), mib),
        None => console.say(&format!("{}: peak memory needs Linux", name)),
    }
}
