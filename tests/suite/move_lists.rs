//! `--moves`: each list is replayed on real pegs.

use crate::checker::oracle::{lines, Minima};
use crate::support::binary::{self, unless_hung, Outcome};
use crate::support::refusal::assert_token_refused_with;
use std::io::{self, Read, Write};

/// Checks that every move is legal, the tower arrives, and each list is as long as expected.
fn assert_replays(pegs: u8, queries_and_counts: &[(usize, String)]) {
    let input = lines(queries_and_counts.iter().map(|(disks, _)| disks));
    let output = binary::output(&["--moves", "--pegs", &pegs.to_string()], input);
    let mut output = output.lines();
    for (disks, count) in queries_and_counts {
        assert_eq!(output.next(), Some(count.as_str()));
        let tower: Vec<usize> = (0..*disks).rev().collect();
        let mut stacks = vec![Vec::new(); pegs.into()];
        stacks[0] = tower.clone();
        for _ in 0..count.parse().unwrap() {
            let (from, to) = output.next().unwrap().split_once(' ').unwrap();
            let [from, to] = [from, to].map(|peg| peg.parse::<usize>().unwrap() - 1);
            let disk = stacks[from].pop().expect("a move from an empty peg");
            assert!(stacks[to].iter().last().map_or(true, |&below| below > disk));
            stacks[to].push(disk);
        }
        assert_eq!(stacks.last(), Some(&tower));
    }
    assert_eq!(output.next(), None);
}

#[test]
fn small_towers_on_three_to_eight_pegs() {
    for pegs in 3..=8 {
        let counts = Minima::new(pegs, if pegs == 3 { 12 } else { 45 }).counts;
        let cases: Vec<_> = counts.iter().map(ToString::to_string).enumerate().collect();
        assert_replays(pegs, &cases);
    }
}

#[test]
fn the_priests_64_disks_and_the_largest_puzzle() {
    assert_replays(4, &[(64, "18433".into())]);
    // `counts_on_other_pegs` derives this count.
    assert_replays(64, &[(10_000, "71809".into())]);
}

#[test]
fn the_explanation_replaces_the_count() {
    let expected = "1 disk, 4 pegs: 1 move, 1 s at one move a second\n1 4\n";
    assert_eq!(binary::output(&["--moves", "--explain"], "1"), expected);

    let expected = "2 disks, 3 pegs: 3 moves, k = 1, 3 s at one move a second\n1 2\n1 3\n2 3\n";
    let flags = ["--explain", "--moves", "--pegs=3"];
    assert_eq!(binary::output(&flags, "2"), expected);
}

#[test]
fn a_list_too_long_is_refused_before_any_of_it() {
    // `counts_on_other_pegs` derives the counts on either side of the limit for five pegs.
    for (pegs, largest) in [("3", 32), ("4", 383), ("5", 2558)] {
        let flags = ["--moves", "--pegs", pegs];
        let one_disk = format!("1\n1 {}\n", pegs);
        for disks in [largest + 1, 10_000, 10_001] {
            let refusal = format!(
                "\"{}\" is out of range: N must be from 0 to {} \
                 with --moves, which lists fewer than 2^32 moves",
                disks, largest
            );
            assert_token_refused_with(&flags, &one_disk, disks.to_string().as_bytes(), &refusal);
        }
    }
}

#[test]
fn the_limit_holds_with_explain_through_the_binary() {
    let message = "line 2: \"384\" is out of range: N must be from 0 to 383 \
                   with --moves, which lists fewer than 2^32 moves";
    let explained = "0 disks, 4 pegs: 0 moves, 0 s at one move a second\n";
    for (flags, no_disks) in [
        (&["--moves"][..], "0\n"),
        (&["--moves", "--explain"], explained),
        (&["--explain", "--pegs=4", "--moves"], explained),
    ] {
        let expected = Outcome::failure(1, no_disks, message);
        assert_eq!(binary::run(flags, "0\n384\n"), expected);
    }
}

#[test]
fn the_longest_list_streams_and_stops_with_its_reader() {
    let mut process = binary::spawn(binary::command().args(["--moves", "--pegs=3"]));
    let mut stdin = process.child.stdin.take().unwrap();
    let stdout = process.child.stdout.take().unwrap();
    stdin.write_all(b"32\n").unwrap();
    let expected = "4294967295\n";
    let opening = unless_hung(move || io::read_to_string(stdout.take(expected.len() as u64)));
    assert_eq!(opening.unwrap(), expected);
    assert_eq!(binary::wait(process), Outcome::success(""));
}
