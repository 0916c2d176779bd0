//! Every input under `tests/data`, through the binary, gives its expected files.

mod runner;
mod runner_tests;
mod search;
mod text;

use std::fmt::Display;
use std::path::Path;

#[test]
fn every_pair_in_tests_data() {
    let problems = runner::problems_in(Path::new("tests/data"));
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}

fn at(path: &Path, problem: impl Display) -> String {
    format!("{}: {}", path.display(), problem)
}
