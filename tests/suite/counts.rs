//! The number of moves, against slower methods. Published figures are in `tests/data`.

use crate::checker::inputs;
use crate::checker::oracle::{self, lines, three_pegs};
use crate::support::in_memory::{solve_cut, NO_FLAGS};
use crate::support::{binary, comparison::assert_same_answers, seeded};
use proptest::{collection::vec, prelude::*};
use std::collections::VecDeque;

#[test]
fn every_n_matches_the_recurrence_when_new_and_when_repeated() {
    assert_binary_answers(&inputs::each_n().queries.repeat(3));
}

#[test]
fn unordered_queries_with_repeats() {
    assert_binary_answers(&inputs::unordered().queries);
}

#[track_caller]
fn assert_binary_answers(queries: &[usize]) {
    let expected = oracle::answers(queries.iter().copied());
    assert_same_answers(&binary::output(&[], lines(queries)), &expected, queries);
}

#[test]
fn counts_on_other_pegs() {
    for (pegs, queries, expected) in [
        (3, [4, 64], "15\n18446744073709551615\n"),
        (5, [64, 10_000], "1535\n226499395321855\n"),
        (5, [2558, 2559], "4294967295\n4303355903\n"),
        (64, [64, 10_000], "129\n71809\n"),
    ] {
        // The recurrence is the source of each figure.
        let counts = counts_in_u128(pegs);
        assert_eq!(lines(queries.map(|disks| counts[disks])), expected);
        let output = binary::output(&["--pegs", &pegs.to_string()], lines(queries));
        assert_eq!(output, expected);
    }
}

/// The recurrence for every N, saturating, where the oracle's search is too slow.
/// Both of its terms are convex, so one more disk adds 0 or 1 to the best k.
fn counts_in_u128(pegs: u8) -> Vec<u128> {
    // Two pegs can move one disk and no more.
    let mut fewer_pegs = vec![u128::MAX; 10_001];
    fewer_pegs[..2].copy_from_slice(&[0, 1]);
    for _ in 3..=pegs {
        let (mut counts, mut k) = (vec![0u128, 1], 1);
        for disks in 2..=10_000 {
            let moves = |k: usize| {
                let parked = counts[k].saturating_mul(2);
                parked.saturating_add(fewer_pegs[disks - k])
            };
            if k + 1 < disks && moves(k + 1) < moves(k) {
                k += 1;
            }
            counts.push(moves(k));
        }
        fewer_pegs = counts;
    }
    fewer_pegs
}

#[test]
fn three_pegs_give_two_to_the_n_minus_one_in_full() {
    let queries: Vec<usize> = (0..=200).chain((0..=10_000).step_by(125)).collect();
    let output = binary::output(&["--pegs", "3"], lines(&queries));
    let expected = three_pegs().answers(queries.iter().copied());
    assert_same_answers(&output, &expected, &queries);
    assert_eq!(output.lines().last().map(str::len), Some(3011));
}

#[test]
fn no_way_through_the_real_puzzle_is_shorter() {
    let searched = lines((0..=8).map(shortest_solution));
    assert_eq!(binary::output(&[], lines(0..=8)), searched);
}

/// Breadth-first search on four pegs. Digit i of a position in base 4 is the peg of disk i,
/// and disk 0 is the smallest.
fn shortest_solution(disks: usize) -> u32 {
    let mut moves_to = vec![None; 1 << (2 * disks)];
    moves_to[0] = Some(0);
    let mut queue = VecDeque::from([0]);
    while let Some(position) = queue.pop_front() {
        let mut has_smaller = [false; 4];
        for disk in 0..disks {
            let (place, from) = (1 << (2 * disk), (position >> (2 * disk)) % 4);
            for to in (0..4).filter(|&to| !has_smaller[from] && !has_smaller[to]) {
                let next = position - from * place + to * place;
                if moves_to[next].is_none() {
                    moves_to[next] = moves_to[position].map(|moves| moves + 1);
                    queue.push_back(next);
                }
            }
            has_smaller[from] = true;
        }
    }
    // The last position has every disk on the last peg.
    moves_to.pop().flatten().expect("the puzzle has a solution")
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn queries_come_in_any_order_with_repeats(
        pool in vec(0..=10_000usize, 1..20),
        picks in vec(any::<prop::sample::Index>(), 0..100),
    ) {
        let queries: Vec<usize> = picks.iter().map(|pick| *pick.get(&pool)).collect();
        let solved = solve_cut(NO_FLAGS, lines(&queries).as_bytes(), &[usize::MAX]);
        prop_assert_eq!(solved, (oracle::answers(queries), None));
    }
}
