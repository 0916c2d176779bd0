//! Every `tests/data/NAME.in`, through the binary, gives its `NAME.out`.

use crate::support::binary::{self, LIMITS};
use crate::support::comparison::first_mismatch;
use crate::support::process::Limits;
use crate::support::{folder_with, marked_files, LONGEST_ANSWER};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

#[test]
fn every_pair_in_tests_data() {
    let problems = problems_in(Path::new("tests/data"));
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}

fn problems_in(folder: &Path) -> Vec<String> {
    let inputs: BTreeSet<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        // An `.out` counts too, so that a misnamed input is not passed over in silence.
        .filter(|path| (path.extension()).is_some_and(|end| end == "in" || end == "out"))
        .map(|path| path.with_extension("in"))
        .collect();
    if inputs.is_empty() {
        return vec![format!("{}: no NAME.in and NAME.out", folder.display())];
    }
    let checks = inputs.iter().map(|input| check_pair(input));
    checks.filter_map(Result::err).collect()
}

fn check_pair(input: &Path) -> Result<(), String> {
    let answers = input.with_extension("out");
    let at = |path: &Path, problem: String| format!("{}: {}", path.display(), problem);
    let source = File::open(input).map_err(|error| at(input, error.to_string()))?;
    let expected = fs::read(&answers).map_err(|error| at(&answers, error.to_string()))?;

    let limits = Limits {
        bytes: LIMITS.bytes + source.metadata().unwrap().len() as usize * LONGEST_ANSWER,
        ..LIMITS
    };
    let outcome = binary::wait_within(binary::spawn(binary::command().stdin(source)), limits);
    if outcome.status != Some(0) {
        return Err(at(input, format!("failed: {}", outcome.stderr.trim_end())));
    }
    match first_mismatch(&to_text(&expected), &outcome.stdout) {
        Some(mismatch) => {
            let problem = format!("line {}: {}", mismatch.line, mismatch.describe());
            Err(at(&answers, problem))
        }
        None => Ok(()),
    }
}

/// Drops a byte-order mark, and reads the UTF-16 that `>` writes in Windows PowerShell.
fn to_text(file: &[u8]) -> String {
    let from_utf16 = |bytes: &[u8], to_unit: fn([u8; 2]) -> u16| {
        let pairs = bytes.chunks_exact(2);
        let units: Vec<u16> = pairs.map(|pair| to_unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    match file {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

/// The runner itself must pass what is right and fail what is wrong.
mod runner {
    use super::*;

    fn problems_with(name: &str, files: &[(&str, &[u8])]) -> String {
        let folder = folder_with(name, files);
        let prefix = folder.join("").display().to_string();
        problems_in(&folder).join("\n").replace(&prefix, "")
    }

    #[test]
    fn line_ends_and_encoding_do_not_matter() {
        let plain = ["3\r\n769\r\n", "3\r769\r", "3\n769"].map(Vec::from);
        for answers in plain.iter().chain(&marked_files("3\r\n769\r\n")) {
            let files = [("a.in", &b"2 28"[..]), ("a.out", answers)];
            assert_eq!(problems_with("right-pair", &files), "");
        }
    }

    #[test]
    fn a_mismatch_names_the_file_the_line_and_both_values() {
        for (answers, problem) in [
            ("3\n770\n", "line 2: expected 770, got 769"),
            ("3 \n769\n", "line 1: expected \"3 \", got 3"),
            ("3\n", "line 2: expected the end of the output, got 769"),
            ("3\n769\n1", "line 3: expected 1, got the end of the output"),
        ] {
            let files = [("a.b.in", &b"2 28"[..]), ("a.b.out", answers.as_bytes())];
            let expected = format!("a.b.out: {}", problem);
            assert_eq!(problems_with("wrong-pair", &files), expected);
        }
    }

    #[test]
    fn a_refused_input_fails() {
        let problems = problems_with("refused", &[("a.in", b"2 x"), ("a.out", b"3")]);
        let refusal = "hanoi: line 1: \"x\" is not a whole number";
        assert_eq!(problems, format!("a.in: failed: {}", refusal));
    }

    #[test]
    fn half_a_pair_fails() {
        assert!(problems_with("no-out", &[("a.in", b"")]).starts_with("a.out: "));
        assert!(problems_with("no-in", &[("a.out", b"")]).starts_with("a.in: "));
    }

    #[test]
    fn a_folder_with_no_pair_fails() {
        let problems = problems_with("no-pair", &[("notes.txt", b"")]);
        assert!(problems.ends_with(": no NAME.in and NAME.out"));
    }
}
