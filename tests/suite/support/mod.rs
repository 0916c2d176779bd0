//! What the tests share: two ways to run the solution, and what to expect of it.

pub mod binary;
pub mod in_memory;
pub mod oracle;
pub mod process;

use oracle::Minima;
use proptest::test_runner::{Config, RngSeed};
use std::sync::LazyLock;

pub const SAMPLE_INPUT: &str = include_str!("../../data/sample.in");
pub const SAMPLE_OUTPUT: &str = include_str!("../../data/sample.out");

/// The same cases on every run, so a failure needs no saved file to recur.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(10254),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Slow to compute, so every test shares one copy.
pub static FOUR_PEGS: LazyLock<Minima> = LazyLock::new(|| Minima::new(4, 10_000));

/// The output that `queries` should get with no arguments.
pub fn expected_answers(queries: impl IntoIterator<Item = usize>) -> String {
    FOUR_PEGS.answers(queries)
}
