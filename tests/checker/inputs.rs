//! The queries that a solution is checked on.

use super::random::Random;
use std::iter;

pub const LARGEST_N: usize = 10_000;

/// How many random N `unordered` and `short_random` share.
const SHORT_DRAW: usize = 400;

const LARGEST_ALONE: usize = 100;

/// One list for each square below `LARGEST_N`.
const LIST_COUNT: usize = 100;

/// It has no factor in common with `LIST_COUNT`, so it reaches every root. It is large, so that
/// the few lists which a slow program gets are far apart.
const ROOT_STEP: usize = 61;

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

/// Reaches a new largest N after long stretches of smaller ones, so a table that grows on demand
/// must grow again after much use. The inputs above never do that, and a short list is too short.
/// The million does, but a program may run out of time there, so it must finish their start.
/// This is also a stretch of `unordered`, so it asks for no more work than that did.
pub fn short_random() -> Input {
    Input {
        title: "a few random N",
        ..random(SHORT_DRAW)
    }
}

/// Many programs build their table only as far as their largest query. The inputs above try
/// just a few such sizes, and none below 64.
pub fn each_alone() -> Vec<Input> {
    let alone = |disks: usize| Input {
        name: format!("alone-{}", disks),
        title: "a small N alone",
        queries: vec![disks],
    };
    (0..=LARGEST_ALONE).map(alone).collect()
}

/// For a table that is sized by the wrong query, or is too small at some sizes. Each gap between
/// two squares holds the largest query of one list: free draws would leave wide ranges untried.
pub fn short_lists() -> Vec<Input> {
    let mut random = Random::seeded();
    let list = |number: usize| {
        let root = number * ROOT_STEP % LIST_COUNT;
        let largest = root * root + random.below(2 * root + 1);
        Input {
            name: format!("list-{}", number),
            title: "a short list",
            queries: list_around(largest, &mut random),
        }
    };
    (1..=LIST_COUNT).map(list).collect()
}

/// `largest`, in any place among one to four other queries.
fn list_around(largest: usize, random: &mut Random) -> Vec<usize> {
    let mut queries = Vec::new();
    for _ in 0..=random.below(4) {
        // An even draw would seldom give a query with fewer digits.
        let bound = [10, 100, 1000, LARGEST_N][random.below(4)];
        queries.push(random.below(bound.min(largest + 1)));
    }
    queries.insert(random.below(queries.len() + 1), largest);
    queries
}

pub fn random(count: usize) -> Input {
    Input {
        name: "random".to_owned(),
        title: "random N",
        queries: drawn(count),
    }
}

pub fn drawn(count: usize) -> Vec<usize> {
    let mut random = Random::seeded();
    (0..count).map(|_| random.below(LARGEST_N + 1)).collect()
}
