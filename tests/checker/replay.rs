//! A failing input, handed to the solver.

use super::shrink::{Part, FEW_QUERIES};
use super::{inputs::Input, oracle, program::Program, scratch::Scratch, shell_words};
use std::path::Path;
use std::{env, fs};

/// The numbers if they are few, and otherwise how many.
pub fn summary(queries: &[usize]) -> String {
    if queries.len() > FEW_QUERIES {
        return format!("{} queries", queries.len());
    }
    let numbers: Vec<String> = queries.iter().map(usize::to_string).collect();
    numbers.join(" ")
}

/// Keeps `part` of `input` in a file, and returns the `sh` command that runs `program` on it.
pub fn keep(program: &Program, input: &Input, part: &Part, scratch: &Scratch) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failed");
    let (draft, file) = (scratch.fresh("failed"), folder.join(file_name(input, part)));
    fs::write(&draft, oracle::lines(part.pick_from(&input.queries))).unwrap();
    fs::create_dir_all(folder).unwrap();
    fs::rename(draft, &file).unwrap();

    let package_root = env::current_dir().unwrap();
    let file = file.strip_prefix(package_root).unwrap_or(&file);
    let file = shell_words::quote(&file.to_string_lossy());
    format!("{} < {}", program.for_sh(), file)
}

/// The name gives every position, so no other failure can change what this one replays.
/// `each-3_5_8-10.in` holds the queries at 3, at 5, and from 8 to 10.
fn file_name(input: &Input, part: &Part) -> String {
    let singles: Vec<String> = part.singles.iter().map(|at| format!("{}_", at)).collect();
    let (first, last) = (part.tail.start, part.tail.end - 1);
    format!("{}-{}{}-{}.in", input.name, singles.concat(), first, last)
}
