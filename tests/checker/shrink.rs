//! The search for a shorter input that still fails.

use std::ops::Range;

/// The shortest failing end of the shortest failing start of `0..length`, which is known to
/// fail. The first `right` are thought to pass.
///
/// The search assumes that more input never cures a fault. Where it does, the result is
/// still the last part on which `fails` held, and the shortest.
pub fn shortest(
    length: usize,
    right: usize,
    mut fails: impl FnMut(Range<usize>) -> bool,
) -> Range<usize> {
    let end = least(length, right, |end| fails(0..end));
    let kept = least(end, 0, |kept| fails(end - kept..end));
    end - kept..end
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
