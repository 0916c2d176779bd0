//! Input files, each with the output that the recurrence gives for it.

use crate::checker::inputs;
use crate::checker::oracle::{self, Minima};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The three workloads that every solution is timed on.
pub struct Standard {
    pub sample: Workload,
    pub each_n: Workload,
    pub million: Workload,
}

impl Standard {
    pub fn new() -> Standard {
        Standard {
            sample: Workload::four_pegs("sample", &inputs::sample(), "\n"),
            each_n: Workload::four_pegs("each", &inputs::each_n(), "\n"),
            million: Workload::four_pegs("million", &inputs::million(), "\n"),
        }
    }
}

pub struct Workload {
    pub input: PathBuf,
    pub answers: PathBuf,
}

impl Workload {
    pub fn new(name: &str, queries: &[usize], line_end: &str, minima: &Minima) -> Workload {
        let lines = queries.iter().map(|disks| disks.to_string() + line_end);
        let input: String = lines.collect();
        Workload::save(name, &input, &minima.answers(queries.iter().copied()))
    }

    pub fn four_pegs(name: &str, queries: &[usize], line_end: &str) -> Workload {
        Workload::new(name, queries, line_end, oracle::four_pegs())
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
            let mut file = File::create(&path).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            // Otherwise the disk would still be busy with it during the timed runs.
            file.sync_all().unwrap();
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

/// A path in the benchmark's own folder under `target`.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("bench")
        .join(name)
}
