//! The queries that a solution is checked on.

use super::random;
use std::iter;

pub const LARGEST_N: usize = 10_000;

pub fn sample() -> Vec<usize> {
    vec![1, 2, 28, 64]
}

pub fn each_n() -> Vec<usize> {
    (0..=LARGEST_N).collect()
}

/// Catches what ascending order hides: recursion at full depth on an empty memo, and state
/// left by an earlier query. It is a tenth the length of `each_n`, to spare slow programs.
pub fn unordered() -> Vec<usize> {
    let outward: Vec<usize> = iter::once(LARGEST_N)
        .chain((0..100).rev())
        .chain(drawn(400))
        .collect();
    // The way back repeats every N, and the last one straight away.
    let back = outward.iter().rev();
    outward.iter().chain(back).copied().collect()
}

pub fn million() -> Vec<usize> {
    drawn(1_000_000)
}

pub fn drawn(count: usize) -> Vec<usize> {
    random::below(LARGEST_N + 1).take(count).collect()
}
