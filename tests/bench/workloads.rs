//! Input files, each with the output that the recurrence gives for it.

use crate::checker::{oracle, scratch::Scratch};
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

pub struct Workload<'a> {
    pub scratch: &'a Scratch,
    pub input: PathBuf,
    pub answers: String,
}

impl<'a> Workload<'a> {
    pub fn four_pegs(scratch: &'a Scratch, name: &str, queries: &[usize], line_end: &str) -> Self {
        let answers = oracle::answers(queries.iter().copied());
        let input = oracle::lines(queries).replace('\n', line_end);
        Workload::new(scratch, name, &input, answers)
    }

    pub fn three_pegs(scratch: &'a Scratch, name: &str, queries: &[usize]) -> Self {
        let answers = oracle::three_pegs().answers(queries.iter().copied());
        Workload::new(scratch, name, &oracle::lines(queries), answers)
    }

    /// `--pegs 3 --moves` for one tower. On three pegs only one list is shortest.
    pub fn three_peg_moves(scratch: &'a Scratch, disks: u32) -> Self {
        let mut answers = format!("{}\n", (1u64 << disks) - 1);
        append_moves(disks, ['1', '2', '3'], &mut answers);
        Workload::new(scratch, "moves", &format!("{}\n", disks), answers)
    }

    fn new(scratch: &'a Scratch, name: &str, input: &str, answers: String) -> Self {
        Workload {
            scratch,
            input: save(scratch.fresh(name), input),
            answers,
        }
    }

    /// The answers in a file beside the input.
    pub fn save_answers(&self) -> PathBuf {
        save(self.input.with_extension("out"), &self.answers)
    }
}

fn save(path: PathBuf, text: &str) -> PathBuf {
    let mut file = File::create(&path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    // Otherwise the disk would still be busy with it during the timed runs.
    file.sync_all().unwrap();
    path
}

fn append_moves(disks: u32, [from, spare, to]: [char; 3], text: &mut String) {
    if disks > 0 {
        append_moves(disks - 1, [from, to, spare], text);
        text.extend([from, ' ', to, '\n']);
        append_moves(disks - 1, [spare, from, to], text);
    }
}
