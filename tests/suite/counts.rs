//! The number of moves, against two slow methods. Published figures are in `tests/data`.

use crate::checker::oracle::{lines, Minima};
use crate::support::binary;
use crate::support::{expected_answers, seeded};
use proptest::{collection::vec, prelude::*};
use std::collections::{HashSet, VecDeque};

#[test]
fn every_n_matches_the_recurrence_when_new_and_when_repeated() {
    let queries = (0..3).flat_map(|_| 0..=10_000);
    let output = binary::output(&[], lines(queries.clone()));
    assert!(output == expected_answers(queries));
}

#[test]
fn known_counts_on_other_pegs() {
    assert_eq!(
        binary::output(&["--pegs", "3"], "4 64"),
        "15\n18446744073709551615\n"
    );
    assert_eq!(
        binary::output(&["--pegs", "5"], "64 10000"),
        "1535\n226499395321855\n"
    );
    assert_eq!(binary::output(&["--pegs", "64"], "10000"), "71809\n");
}

#[test]
fn three_pegs_give_two_to_the_n_minus_one_in_full() {
    let queries = (0..=200).chain((0..=10_000).step_by(125));
    let output = binary::output(&["--pegs", "3"], lines(queries.clone()));
    assert!(output == Minima::new(3, 10_000).answers(queries));
    assert_eq!(output.lines().last().map(str::len), Some(3011));
}

#[test]
fn no_way_through_the_real_puzzle_is_shorter() {
    let searched = lines((0..=8).map(shortest_solution));
    assert_eq!(binary::output(&[], lines(0..=8)), searched);
}

/// Breadth-first search on four pegs. A position lists each disk's peg, smallest first.
fn shortest_solution(disks: usize) -> u32 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from(vec![(vec![1u8; disks], 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        if position.iter().all(|&peg| peg == 4) {
            return moves;
        }
        for disk in 0..disks {
            let is_clear = |peg: &u8| !position[..disk].contains(peg);
            for peg in (1..=4).filter(|peg| is_clear(peg) && is_clear(&position[disk])) {
                let mut next = position.clone();
                next[disk] = peg;
                if seen.insert(next.clone()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    panic!("the puzzle has no solution for {} disks", disks)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn queries_come_in_any_order_with_repeats(
        pool in vec(0..=10_000usize, 1..20),
        picks in vec(any::<prop::sample::Index>(), 0..100),
    ) {
        let queries: Vec<usize> = picks.iter().map(|pick| *pick.get(&pool)).collect();
        prop_assert_eq!(binary::output(&[], lines(&queries)), expected_answers(queries));
    }
}
