//! `--explain`: its wording, its count and k, and its time.

use crate::checker::oracle::{four_pegs, lines, Minima, Natural};
use crate::support::binary;

#[test]
fn wording() {
    for (pegs, disks, start) in [
        ("4", "0", "0 disks, 4 pegs: 0 moves, 0 s"),
        ("4", "1", "1 disk, 4 pegs: 1 move, 1 s"),
        ("4", "2", "2 disks, 4 pegs: 3 moves, k = 1, 3 s"),
        (
            "4",
            "64",
            "64 disks, 4 pegs: 18433 moves, k = 53, 5 h 7 min 13 s",
        ),
        (
            "3",
            "17",
            "17 disks, 3 pegs: 131071 moves, k = 16, 1 day 12 h 24 min 31 s",
        ),
        (
            "3",
            "25",
            "25 disks, 3 pegs: 33554431 moves, k = 24, 1 year 23 days 2 h 40 min 31 s",
        ),
    ] {
        let expected = format!("{} at one move a second\n", start);
        assert_eq!(
            binary::output(&["--explain", "--pegs", pegs], disks),
            expected
        );
    }
}

#[test]
fn every_n_on_four_pegs() {
    assert_explains(4, four_pegs());
}

#[test]
fn small_n_on_every_number_of_pegs() {
    let mut minima = Minima::new(3, 250);
    for pegs in 3..=64 {
        assert_explains(pegs, &minima);
        minima = minima.add_a_peg();
    }
}

fn assert_explains(pegs: u8, minima: &Minima) {
    let queries = 2..minima.counts.len();
    let arguments = ["--explain", "--pegs", &pegs.to_string()];
    let output = binary::output(&arguments, lines(queries.clone()));
    assert_eq!(output.lines().count(), queries.len());
    for (disks, line) in queries.zip(output.lines()) {
        let (count, k) = (&minima.counts[disks], minima.parked[disks]);
        let (start, time) = line.rsplit_once(", ").unwrap();
        assert_eq!(
            start,
            format!("{} disks, {} pegs: {} moves, k = {}", disks, pegs, count, k)
        );
        assert_eq!(&seconds_in(time), count, "{}", line);
    }
}

/// Adds a time back up. Each part must be nonzero, and less than the unit before it.
fn seconds_in(time: &str) -> Natural {
    let time = time.strip_suffix(" at one move a second").unwrap();
    let words: Vec<&str> = time.split(' ').collect();
    let (mut total, mut previous_unit) = (Natural::new(0), None);
    for part in words.chunks(2) {
        let unit = match (part[0] == "1", part[1]) {
            (true, "year") | (false, "years") => 31_557_600,
            (true, "day") | (false, "days") => 86_400,
            (_, "h") => 3600,
            (_, "min") => 60,
            (_, "s") => 1,
            _ => panic!("no such unit: {:?}", part),
        };
        assert!(!part[0].starts_with('0'), "{}", time);
        let seconds = Natural::parse(part[0]).times_plus(unit, &Natural::new(0));
        assert!(
            previous_unit.iter().all(|limit| &seconds < limit),
            "{}",
            time
        );
        total = total.times_plus(1, &seconds);
        previous_unit = Some(Natural::new(unit));
    }
    total
}
