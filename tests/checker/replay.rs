//! A failing input, handed to the solver.

use super::{inputs::Input, oracle, program::Program, scratch::Scratch, shell_words};
use std::ops::Range;
use std::path::Path;
use std::{env, fs};

const MOST_SHOWN: usize = 10;

/// The numbers if they are few, and otherwise how many.
pub fn summary(queries: &[usize]) -> String {
    if queries.len() > MOST_SHOWN {
        return format!("{} queries", queries.len());
    }
    let numbers: Vec<String> = queries.iter().map(usize::to_string).collect();
    numbers.join(" ")
}

/// Keeps `part` of `input` in a file, and returns the `sh` command that runs `program` on it.
pub fn keep(program: &Program, input: &Input, part: Range<usize>, scratch: &Scratch) -> String {
    // The name settles the content, so no other failure can change what this one replays.
    let name = format!("{}-{}-{}.in", input.name, part.start, part.end - 1);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failed");
    let (draft, file) = (scratch.fresh("failed"), folder.join(name));
    fs::write(&draft, oracle::lines(&input.queries[part])).unwrap();
    fs::create_dir_all(folder).unwrap();
    fs::rename(draft, &file).unwrap();

    let package_root = env::current_dir().unwrap();
    let file = file.strip_prefix(package_root).unwrap_or(&file);
    let file = shell_words::quote(&file.to_string_lossy());
    format!("{} < {}", program.for_sh(), file)
}
