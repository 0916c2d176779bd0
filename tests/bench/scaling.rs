//! How the time and memory of `hanoi` hold up on larger and stranger work.

use crate::builds::{cargo, rustc};
use crate::checker::inputs::{drawn, each_n};
use crate::checker::scratch::Scratch;
use crate::measure::{self, Job};
use crate::workloads::Workload;

pub fn print(scratch: &Scratch) -> Result<(), String> {
    println!();
    four_pegs(scratch)?;
    three_pegs(scratch)
}

fn four_pegs(scratch: &Scratch) -> Result<(), String> {
    let queries = drawn(10_000_000);
    let million = Workload::four_pegs(scratch, "million", &queries[..1_000_000], "\n");
    let million = hanoi(&[], &million);
    let over_million = |job: &Job| measure::ratio(|| job.time(), || million.time());

    let crlf = Workload::four_pegs(scratch, "crlf", &queries[..1_000_000], "\r\n");
    let ratio = over_million(&hanoi(&[], &crlf))?;
    report("10^6 queries, CRLF / LF", ratio.median);

    let ten_million = Workload::four_pegs(scratch, "ten-million", &queries, "\n");
    let ten_million = hanoi(&[], &ten_million);
    let ratio = over_million(&ten_million)?;
    report("10^7 queries / 10^6 queries", ratio.median);
    report_memory("10^6 queries", &million);
    report_memory("10^7 queries", &ten_million);

    let unoptimised = rustc("src/main.rs", "unoptimised", 0, scratch);
    let few = Workload::four_pegs(scratch, "few", &queries[..100_000], "\n");
    let seconds = Job::new(&unoptimised, &few).seconds()?;
    report("10^5 queries, unoptimised build, seconds", seconds);
    Ok(())
}

fn three_pegs(scratch: &Scratch) -> Result<(), String> {
    let queries = each_n().queries;
    let once = Workload::three_pegs(scratch, "three-pegs", &queries);
    let once = hanoi(&["--pegs=3"], &once);
    report("three pegs, each N once, seconds", once.seconds()?);
    report_memory("three pegs, each N once", &once);

    // The second request saves a line, and the third reads it back.
    let thrice = Workload::three_pegs(scratch, "thrice", &queries.repeat(3));
    let thrice = hanoi(&["--pegs=3"], &thrice);
    // `peak_mib` only counts the bytes, and this compares them.
    thrice.time()?;
    report_memory("three pegs, each N thrice", &thrice);

    let disks = 24;
    let moves = Workload::three_peg_moves(scratch, disks);
    let moves = hanoi(&["--pegs=3", "--moves"], &moves);
    let rate = f64::from((1 << disks) - 1) / 1e6 / moves.seconds()?;
    report("three pegs, 24 disks, million moves a second", rate);
    report_memory("three pegs, 24 disks", &moves);
    Ok(())
}

fn hanoi<'a>(arguments: &[&str], workload: &'a Workload) -> Job<'a> {
    Job::new(&cargo(arguments), workload)
}

fn report(name: &str, figure: f64) {
    println!("{:<48}{:>10.2}", name, figure);
}

fn report_memory(name: &str, job: &Job) {
    match job.peak_mib() {
        Some(mib) => report(&format!("{}, peak MiB", name), mib),
        None => println!("{}: peak memory needs Linux", name),
    }
}
