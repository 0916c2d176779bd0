//! The search for a shorter input, with a closure in place of a program.

use crate::checker::shrink::{shortest, Part};
use crate::support::seeded;
use proptest::prelude::*;

fn holds(part: &Part, position: usize) -> bool {
    part.singles.contains(&position) || part.tail.contains(&position)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_finds_exactly_the_few_queries_that_a_fault_needs(
        drawn in prop::collection::vec(0..1_000_000usize, 1..=10),
        scale in 0..20usize,
        after in 0..1000usize,
        right in 0..1_000_000usize,
    ) {
        // The scale makes neighbours as likely as distant queries.
        let mut needed: Vec<usize> = drawn.iter().map(|position| position >> scale).collect();
        needed.sort_unstable();
        needed.dedup();
        let length = needed.last().unwrap() + 1 + after;
        let found = shortest(length, right >> scale, |part| {
            needed.iter().all(|&position| holds(part, position))
        });
        prop_assert_eq!(found.positions().take(11).collect::<Vec<usize>>(), needed);
    }

    #[test]
    fn it_soon_gives_up_on_a_stretch_in_which_every_query_matters(
        (before, needed, after) in (0..500_000usize, 1..500_000usize, 0..1000usize),
        scale in 0..20usize,
        right in 0..1_000_000usize,
    ) {
        let (start, right) = (before >> scale, right >> scale);
        let culprit = start..start + (needed >> scale).max(1);
        let (mut unbroken_trials, mut other_trials) = (0, 0);
        let found = shortest(culprit.end + after, right, |part| {
            unbroken_trials += usize::from(part.singles.is_empty());
            other_trials += usize::from(!part.singles.is_empty());
            part.tail.start <= culprit.start && culprit.end <= part.tail.end
        });
        prop_assert_eq!(found, Part { singles: Vec::new(), tail: culprit });
        // A guess, then two searches that each double and halve over at most 2^20.
        prop_assert!(unbroken_trials <= 1 + 2 * (20 + 20));
        prop_assert!(other_trials < 10);
    }

    #[test]
    fn it_keeps_the_last_and_shortest_part_that_failed(
        length in 1..1000usize,
        right in 0..1000usize,
        outcomes in prop::collection::vec(prop::bool::weighted(0.2), 0..100),
    ) {
        let mut outcomes = outcomes.into_iter();
        let mut best: Vec<usize> = (0..length).collect();
        let found = shortest(length, right, |part| {
            let trial: Vec<usize> = part.positions().collect();
            assert!(!trial.is_empty() && trial.len() < best.len());
            assert!(trial.windows(2).all(|pair| pair[0] < pair[1]) && part.tail.end <= length);
            let fails = outcomes.next().unwrap_or(false);
            if fails {
                best = trial;
            }
            fails
        });
        prop_assert_eq!(found.positions().collect::<Vec<usize>>(), best);
    }

    #[test]
    fn a_good_guess_finds_one_query_in_three_trials(right in 1..10_000usize) {
        let mut trials = 0;
        shortest(10_001, right, |part| {
            trials += 1;
            holds(part, right)
        });
        prop_assert!(trials <= 3);
    }
}
