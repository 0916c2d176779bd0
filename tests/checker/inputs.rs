//! The queries that a solution is checked on.

use super::random;
use std::iter;

pub const LARGEST_N: usize = 10_000;

/// How many random N `unordered` and `short_random` share.
const SHORT_DRAW: usize = 400;

const LARGEST_ALONE: usize = 100;

pub struct Input {
    /// For its files.
    pub name: String,
    pub title: &'static str,
    pub queries: Vec<usize>,
}

pub fn sample() -> Input {
    Input {
        name: "sample".to_owned(),
        title: "the sample",
        queries: vec![1, 2, 28, 64],
    }
}

pub fn each_n() -> Input {
    Input {
        name: "each".to_owned(),
        title: "each N once",
        queries: (0..=LARGEST_N).collect(),
    }
}

/// Catches what ascending order hides: recursion at full depth on an empty memo, and state
/// left by an earlier query. It is a tenth the length of `each_n`, to spare slow programs.
pub fn unordered() -> Input {
    let outward: Vec<usize> = iter::once(LARGEST_N)
        .chain((0..100).rev())
        .chain(drawn(SHORT_DRAW))
        .collect();
    // The way back repeats every N, and the last one straight away.
    let back = outward.iter().rev();
    Input {
        name: "unordered".to_owned(),
        title: "unordered N",
        queries: outward.iter().chain(back).copied().collect(),
    }
}

/// The inputs above all end with their largest N, and never reach a new height after a step
/// down. A program may run out of time on the million, so it must finish their start instead.
/// This is also a stretch of `unordered`, so it asks for no more work than that did.
pub fn short_random() -> Input {
    Input {
        title: "a few random N",
        ..random(SHORT_DRAW)
    }
}

/// Many programs build their table only as far as their largest query. The other inputs try
/// just a few such sizes, and none below 64.
pub fn each_alone() -> impl Iterator<Item = Input> {
    (0..=LARGEST_ALONE).map(|disks| Input {
        name: format!("alone-{}", disks),
        title: "a small N alone",
        queries: vec![disks],
    })
}

pub fn random(count: usize) -> Input {
    Input {
        name: "random".to_owned(),
        title: "random N",
        queries: drawn(count),
    }
}

pub fn drawn(count: usize) -> Vec<usize> {
    random::below(LARGEST_N + 1).take(count).collect()
}
