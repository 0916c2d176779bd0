//! How the time and memory of `hanoi` hold up on larger and stranger work.

use crate::builds::{cargo, rustc};
use crate::checker::inputs::{self, drawn, each_n, LARGEST_N};
use crate::checker::oracle::Minima;
use crate::measure::Job;
use crate::workloads::Workload;

pub fn print(million: &Workload) {
    println!();
    four_pegs(million);
    three_pegs();
}

fn four_pegs(million: &Workload) {
    let million = hanoi(&[], million);

    let crlf = Workload::four_pegs("crlf", &inputs::million(), "\r\n");
    let ratio = hanoi(&[], &crlf).ratio_to(&million);
    report("10^6 queries, CRLF / LF", ratio.median);

    let ten_million = Workload::four_pegs("ten-million", &drawn(10_000_000), "\n");
    let ten_million = hanoi(&[], &ten_million);
    let ratio = ten_million.ratio_to(&million);
    report("10^7 queries / 10^6 queries", ratio.median);
    report_memory("10^6 queries", &million);
    report_memory("10^7 queries", &ten_million);

    let unoptimised = rustc("src/main.rs", "unoptimised", 0);
    let few = Workload::four_pegs("few", &drawn(100_000), "\n");
    let seconds = Job::new(&unoptimised, &few).exact().seconds();
    report("10^5 queries, unoptimised build, seconds", seconds);
}

fn three_pegs() {
    let minima = Minima::new(3, LARGEST_N);
    let once = Workload::new("three-pegs", &each_n(), "\n", &minima);
    let once = hanoi(&["--pegs=3"], &once);
    report("three pegs, each N once, seconds", once.seconds());
    report_memory("three pegs, each N once", &once);

    // The second request saves a line, and the third reads it back.
    let thrice = Workload::new("thrice", &each_n().repeat(3), "\n", &minima);
    report_memory("three pegs, each N thrice", &hanoi(&["--pegs=3"], &thrice));

    let disks = 24;
    let moves = Workload::three_peg_moves(disks);
    let moves = hanoi(&["--pegs=3", "--moves"], &moves);
    let rate = f64::from((1 << disks) - 1) / 1e6 / moves.seconds();
    report("three pegs, 24 disks, million moves a second", rate);
    report_memory("three pegs, 24 disks", &moves);
}

fn hanoi<'a>(arguments: &[&str], workload: &'a Workload) -> Job<'a> {
    Job::new(&cargo(arguments), workload).exact()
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
