//! The search for a shorter input that still fails.

use std::ops::Range;

/// The search picks out at most this many queries one by one. It ends with just those that are
/// needed only if the fault comes whenever they are all there, wherever they stand.
pub const FEW_QUERIES: usize = 10;

/// Some of an input's queries, by position: a few `singles`, and then an unbroken `tail`.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub singles: Vec<usize>,
    pub tail: Range<usize>,
}

impl Part {
    pub fn positions(&self) -> impl Iterator<Item = usize> + '_ {
        self.singles.iter().copied().chain(self.tail.clone())
    }

    pub fn pick_from(&self, queries: &[usize]) -> Vec<usize> {
        self.positions().map(|position| queries[position]).collect()
    }
}

/// The part of `0..length`, which is known to fail, that the fault needs. The first `right` are
/// thought to pass.
///
/// The shortest failing start ends with a query that is needed, and its shortest failing end
/// opens with one. Each later round keeps those found so far, and cuts the rest in the same way.
///
/// The search assumes that more input never cures a fault. Where it does, the result is
/// still the last part on which `fails` held, and the shortest.
pub fn shortest(length: usize, right: usize, mut fails: impl FnMut(&Part) -> bool) -> Part {
    let start = |end: usize| Part {
        singles: Vec::new(),
        tail: 0..end,
    };
    let end = least(length, right, |end| fails(&start(end)));

    let mut best = start(end);
    for kept in 0..FEW_QUERIES {
        let rest = best.singles.len() + best.tail.len() - kept;
        if rest <= 1 {
            break;
        }
        let cut_to = |tail_length: usize| Part {
            singles: best.positions().take(kept).collect(),
            tail: end - tail_length..end,
        };
        // Most faults need one query. One that needs more may need them all, and this guess
        // then settles a round in one trial.
        let guess = if kept == 0 { 0 } else { rest - 1 };
        let needed = least(rest, guess, |tail_length| fails(&cut_to(tail_length)));
        if needed < rest {
            best = cut_to(needed);
        }
    }
    best
}

/// The least length from 1 to `failing` that fails, sought upwards from `guess`, or from 0 if
/// `guess` fails too. Short steps come first because a failure may cost a whole timeout.
fn least(mut failing: usize, guess: usize, mut fails: impl FnMut(usize) -> bool) -> usize {
    let mut passing = 0;
    if (1..failing).contains(&guess) {
        if fails(guess) {
            failing = guess;
        } else {
            passing = guess;
        }
    }

    // The step doubles until it overshoots, and from then on the gap is halved.
    let mut step = 1;
    while failing - passing > 1 {
        step = step.min((failing - passing) / 2);
        if fails(passing + step) {
            failing = passing + step;
        } else {
            passing += step;
            step *= 2;
        }
    }
    failing
}
