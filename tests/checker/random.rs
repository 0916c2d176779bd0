//! The MINSTD generator, seeded so that every run draws the same numbers.

use std::iter;

/// Endless, and near enough uniform in 0..`bound`.
pub fn below(bound: usize) -> impl Iterator<Item = usize> {
    let mut state: u64 = 10254;
    iter::repeat_with(move || {
        state = state * 48_271 % 2_147_483_647;
        state as usize % bound
    })
}
