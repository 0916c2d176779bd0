//! Runs each pair under a folder through the binary, and words what is wrong.

use super::{at, search, text};
use crate::checker::{process::Limits, verdict::show};
use crate::support::binary::{self, LIMITS};
use crate::support::comparison::first_mismatch;
use std::fs::File;
use std::path::Path;

/// The 45 digits of f(10000), and a newline.
const LONGEST_ANSWER: usize = 46;

pub fn problems_in(folder: &Path) -> Vec<String> {
    let search::Found {
        pairs,
        mut problems,
    } = search::under(folder);
    let checks = pairs.iter().map(|pair| check(&pair.input, &pair.answers));
    problems.extend(checks.filter_map(Result::err));
    if pairs.is_empty() && problems.is_empty() {
        problems.push(at(folder, "no NAME.in and NAME.out"));
    }
    problems
}

fn check(input: &Path, answers: &Path) -> Result<(), String> {
    let source = File::open(input).map_err(|error| at(input, error))?;
    let expected = text::read(answers).map_err(|error| at(answers, error))?;

    let input_bytes = source.metadata().unwrap().len() as usize;
    let limits = Limits {
        stdout_bytes: LIMITS.stdout_bytes + input_bytes * LONGEST_ANSWER,
        ..LIMITS
    };
    let outcome = binary::wait_within(binary::spawn(binary::command().stdin(source)), limits);
    if outcome.status != Some(0) {
        return Err(at(input, format!("failed: {}", outcome.stderr.trim_end())));
    }

    let Some(mismatch) = first_mismatch(text::answers(&expected), outcome.stdout.lines()) else {
        return Ok(());
    };
    let show = |line: Option<&str>| line.map_or("no more lines".to_owned(), show);
    let problem = format!(
        "line {}: the file has {}, hanoi gives {}",
        mismatch.agreed + 1,
        show(mismatch.expected),
        show(mismatch.actual)
    );
    Err(at(answers, problem))
}
