//! How the time and memory of `hanoi` hold up on larger and stranger work.

use crate::measure::Job;
use crate::oracle::Minima;
use crate::solutions::{rustc, HANOI};
use crate::workloads::Workload;

pub fn print(million: &Workload, minima: &Minima) {
    println!();
    four_pegs(million, minima);
    three_pegs();
}

fn four_pegs(million: &Workload, minima: &Minima) {
    let million = hanoi(&[], million);

    let crlf = Workload::random("crlf", 1_000_000, "\r\n", minima);
    let ratio = hanoi(&[], &crlf).ratio_to(&million);
    report("10^6 queries, CRLF / LF", ratio.median);

    let ten_million = Workload::random("ten-million", 10_000_000, "\n", minima);
    let ten_million = hanoi(&[], &ten_million);
    let ratio = ten_million.ratio_to(&million);
    report("10^7 queries / 10^6 queries", ratio.median);
    report_memory("10^6 queries", &million);
    report_memory("10^7 queries", &ten_million);

    let unoptimised = rustc("src/main.rs", "unoptimised", 0);
    let few = Workload::random("few", 100_000, "\n", minima);
    let seconds = Job::new(&unoptimised, &[], &few).exact().seconds();
    report("10^5 queries, unoptimised build, seconds", seconds);
}

fn three_pegs() {
    let minima = Minima::new(3, 10_000);
    let once = Workload::new("three-pegs", 0..=10_000, "\n", &minima);
    let once = hanoi(&["--pegs=3"], &once);
    report("three pegs, each N once, seconds", once.seconds());
    report_memory("three pegs, each N once", &once);

    // The second request saves a line, and the third reads it back.
    let queries = (0..3).flat_map(|_| 0..=10_000);
    let thrice = Workload::new("thrice", queries, "\n", &minima);
    report_memory("three pegs, each N thrice", &hanoi(&["--pegs=3"], &thrice));

    let disks = 24;
    let moves = Workload::three_peg_moves(disks);
    let moves = hanoi(&["--pegs=3", "--moves"], &moves);
    let rate = f64::from((1 << disks) - 1) / 1e6 / moves.seconds();
    report("three pegs, 24 disks, million moves a second", rate);
    report_memory("three pegs, 24 disks", &moves);
}

fn hanoi<'a>(arguments: &'a [&'a str], workload: &'a Workload) -> Job<'a> {
    Job::new(HANOI.as_ref(), arguments, workload).exact()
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
