//! The recurrence itself, in decimal arithmetic that shares nothing with `main.rs`.

use super::inputs::LARGEST_N;
use std::fmt::{self, Write};
use std::iter;
use std::sync::OnceLock;

const BASE: u64 = 1_000_000_000_000_000_000;

/// Base-10^18 places, most significant first. The derived order is numeric
/// because the number of places is compared first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Natural {
    length: usize,
    places: Vec<u64>,
}

impl Natural {
    pub fn new(value: u32) -> Natural {
        let places = vec![u64::from(value)];
        Natural { length: 1, places }
    }

    pub fn parse(digits: &str) -> Natural {
        let digits = digits.chars().map(|digit| digit.to_digit(10).unwrap());
        digits.fold(Natural::new(0), |sum, digit| {
            sum.times_plus(10, &Natural::new(digit))
        })
    }

    /// `self * factor + addend`.
    pub fn times_plus(&self, factor: u32, addend: &Natural) -> Natural {
        let mut places = Vec::with_capacity(self.length + addend.length);
        let mut carry = 0;
        while places.len() < self.length.max(addend.length) || carry > 0 {
            let power = places.len();
            carry += self.place(power) * u128::from(factor) + addend.place(power);
            places.push((carry % u128::from(BASE)) as u64);
            carry /= u128::from(BASE);
        }
        places.reverse();
        let length = places.len();
        Natural { length, places }
    }

    fn place(&self, power: usize) -> u128 {
        if power < self.length {
            u128::from(self.places[self.length - 1 - power])
        } else {
            0
        }
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.places[0])?;
        (self.places[1..].iter()).try_for_each(|place| write!(out, "{:018}", place))
    }
}

/// For each N from 0: the least number of moves, and the smallest k that reaches it.
pub struct Minima {
    pub counts: Vec<Natural>,
    pub parked: Vec<usize>,
}

impl Minima {
    pub fn new(pegs: u8, largest: usize) -> Minima {
        (3..pegs).fold(Minima::three_pegs(largest), |fewer, _| fewer.add_a_peg())
    }

    /// f(N, 3) = 2^N - 1, which parks all but the lowest disk.
    fn three_pegs(largest: usize) -> Minima {
        let next = |count: &Natural| Some(count.times_plus(2, &Natural::new(1)));
        let counts = iter::successors(Some(Natural::new(0)), next);
        Minima {
            counts: counts.take(largest + 1).collect(),
            parked: (0..=largest).map(|disks| disks.saturating_sub(1)).collect(),
        }
    }

    /// f(N, P) = min over 1 <= k < N of 2 f(k, P) + f(N-k, P-1).
    pub fn add_a_peg(&self) -> Minima {
        let mut counts = vec![Natural::new(0), Natural::new(1)];
        let mut parked = vec![0, 0];
        for disks in 2..self.counts.len() {
            let moves = |k: usize| counts[k].times_plus(2, &self.counts[disks - k]);
            // Any start would do. From a good one, few k are left to try: each way, the
            // search ends once the growing pile alone costs too much.
            let start = parked[disks - 1].max(1);
            let mut best = (moves(start), start);
            for (k, parking) in counts.iter().enumerate().skip(start + 1) {
                if parking.times_plus(1, parking) > best.0 {
                    break;
                }
                best = best.min((moves(k), k));
            }
            for k in (1..start).rev() {
                if self.counts[disks - k] > best.0 {
                    break;
                }
                best = best.min((moves(k), k));
            }
            counts.push(best.0);
            parked.push(best.1);
        }
        Minima { counts, parked }
    }

    /// The output that `queries` should get.
    pub fn answers(&self, queries: impl IntoIterator<Item = usize>) -> String {
        lines(queries.into_iter().map(|disks| &self.counts[disks]))
    }
}

/// Slow to compute, so every caller shares one copy.
pub fn four_pegs() -> &'static Minima {
    static MINIMA: OnceLock<Minima> = OnceLock::new();
    MINIMA.get_or_init(|| Minima::new(4, LARGEST_N))
}

/// Shared, as `four_pegs` is.
pub fn three_pegs() -> &'static Minima {
    static MINIMA: OnceLock<Minima> = OnceLock::new();
    MINIMA.get_or_init(|| Minima::new(3, LARGEST_N))
}

/// f(`disks`) on four pegs, in digits that are formatted once for millions of queries.
pub fn answer(disks: usize) -> &'static str {
    static ANSWERS: OnceLock<Vec<String>> = OnceLock::new();
    let format = || four_pegs().counts.iter().map(Natural::to_string).collect();
    &ANSWERS.get_or_init(format)[disks]
}

/// The output that `queries` should get on four pegs.
pub fn answers(queries: impl IntoIterator<Item = usize>) -> String {
    lines(queries.into_iter().map(answer))
}

pub fn lines(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut text = String::new();
    for item in items {
        writeln!(text, "{}", item).unwrap();
    }
    text
}
