//! The queries that a solution is checked on.

use super::random;
use std::iter;

pub const LARGEST_N: usize = 10_000;

pub struct Input {
    /// For its files.
    pub name: &'static str,
    pub title: &'static str,
    pub queries: Vec<usize>,
}

pub fn sample() -> Input {
    Input {
        name: "sample",
        title: "the sample",
        queries: vec![1, 2, 28, 64],
    }
}

pub fn each_n() -> Input {
    Input {
        name: "each",
        title: "each N once",
        queries: (0..=LARGEST_N).collect(),
    }
}

/// Catches what ascending order hides: recursion at full depth on an empty memo, and state
/// left by an earlier query. It is a tenth the length of `each_n`, to spare slow programs.
pub fn unordered() -> Input {
    let outward: Vec<usize> = iter::once(LARGEST_N)
        .chain((0..100).rev())
        .chain(drawn(400))
        .collect();
    // The way back repeats every N, and the last one straight away.
    let back = outward.iter().rev();
    Input {
        name: "unordered",
        title: "unordered N",
        queries: outward.iter().chain(back).copied().collect(),
    }
}

pub fn random(count: usize) -> Input {
    Input {
        name: "random",
        title: "random N",
        queries: drawn(count),
    }
}

pub fn drawn(count: usize) -> Vec<usize> {
    random::below(LARGEST_N + 1).take(count).collect()
}
