//! Input files, each with the output that the recurrence gives for it.

use crate::oracle::Minima;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Workload {
    pub input: PathBuf,
    pub answers: PathBuf,
}

impl Workload {
    pub fn new(name: &str, queries: &[usize], line_end: &str, minima: &Minima) -> Workload {
        let input: String = queries
            .iter()
            .map(|disks| disks.to_string() + line_end)
            .collect();
        let answers = minima.answers(queries.iter().copied());
        Workload::save(name, &input, &answers)
    }

    /// `--pegs 3 --moves` for one tower. On three pegs only one list is shortest.
    pub fn three_peg_moves(disks: u32) -> Workload {
        let mut answers = format!("{}\n", (1u64 << disks) - 1);
        append_moves(disks, ['1', '2', '3'], &mut answers);
        Workload::save("moves", &format!("{}\n", disks), &answers)
    }

    fn save(name: &str, input: &str, answers: &str) -> Workload {
        let write = |extension: &str, text: &str| {
            let path = scratch(name).with_extension(extension);
            fs::write(&path, text).unwrap();
            // Otherwise the disk would still be busy with it during the timed runs.
            fs::File::open(&path).unwrap().sync_all().unwrap();
            path
        };
        Workload {
            input: write("in", input),
            answers: write("out", answers),
        }
    }
}

fn append_moves(disks: u32, [from, spare, to]: [char; 3], text: &mut String) {
    if disks > 0 {
        append_moves(disks - 1, [from, to, spare], text);
        text.extend([from, ' ', to, '\n']);
        append_moves(disks - 1, [spare, from, to], text);
    }
}

/// Uniform in 0..=10000, and the same on every run (the MINSTD generator).
pub fn random_queries(count: usize) -> Vec<usize> {
    let mut state: u64 = 10254;
    let mut next = || {
        state = state * 48_271 % 2_147_483_647;
        (state % 10_001) as usize
    };
    (0..count).map(|_| next()).collect()
}

/// A path in the benchmark's own folder under `target`.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("bench")
        .join(name)
}
