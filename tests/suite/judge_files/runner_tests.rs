//! The runner itself must pass what is right and fail what is wrong.

use super::runner::problems_in;
use crate::support::{folder_with, marked_files, utf16};
use std::path::Path;

const NAMING: &str = "name an input NAME.in, and its answers NAME.out or NAME.ans";

fn problems_under(folder: &Path) -> String {
    let prefix = folder.join("").display().to_string();
    let problems = problems_in(folder).join("\n");
    problems.replace(&prefix, "")
}

fn problems_with(folder: &str, files: &[(&str, &[u8])]) -> String {
    problems_under(&folder_with(folder, files))
}

/// With a right pair beside `files`, as `tests/data` has.
fn problems_beside_a_pair(folder: &str, files: &[(&str, &[u8])]) -> String {
    let pair = [("1.in", &b"2"[..]), ("1.out", b"3")];
    problems_with(folder, &[&pair, files].concat())
}

#[test]
fn line_ends_encoding_and_padding_do_not_matter() {
    let plain = [
        "3\r\n769\r\n",
        "3\r769\r",
        "3\n769",
        "3 \t\r\n769 \n\n \n",
        "3\n769\r\n\x1a",
        "3\n769\x1a\n",
    ];
    let plain = plain.map(Vec::from);
    for answers in plain.iter().chain(&marked_files("3\r\n769\r\n")) {
        let files = [("a.in", &b"2 28"[..]), ("a.out", answers)];
        assert_eq!(problems_with("right-pair", &files), "");
    }
}

#[test]
fn a_mismatch_names_the_file_the_line_and_whose_value_is_whose() {
    for (answers, line, in_the_file, from_hanoi) in [
        (&b"3\n770\n"[..], 2, "770", "769"),
        (b" 3\n769\n", 1, "\" 3\"", "3"),
        (b"3\n\n769\n", 2, "\"\"", "769"),
        (b"3\x1a\n769\n", 1, "\"3\\u{1a}\"", "3"),
        (b"3\n", 2, "no more lines", "769"),
        (b"3\n769\n1", 3, "1", "no more lines"),
        (b"\xff\xfe3\x007", 1, "\"3\u{fffd}\"", "3"),
    ] {
        let files = [("a.b.in", &b"2 28"[..]), ("a.b.out", answers)];
        let expected = format!(
            "a.b.out: line {}: the file has {}, hanoi gives {}",
            line, in_the_file, from_hanoi
        );
        assert_eq!(problems_with("wrong-pair", &files), expected);
    }
}

#[test]
fn a_wrong_answer_is_found_in_any_folder_case_or_extension() {
    let nested = Path::new("sub").join("set.in").join("1.out");
    for (input, answers) in [
        ("sub/set.in/1.in", nested.to_str().unwrap()),
        ("K.IN", "K.OUT"),
        ("k.In", "k.Ans"),
        ("1.in", "1.ans"),
    ] {
        let problems = problems_beside_a_pair("found", &[(input, b"2"), (answers, b"4")]);
        let expected = format!("{}: line 1: the file has 4, hanoi gives 3", answers);
        assert_eq!(problems, expected);
    }
}

#[test]
fn any_other_file_that_opens_with_a_number_fails() {
    let plain = ["2", "\r\n +2\n", "-1 x", "\u{200b} \u{ff12}\x1a"].map(Vec::from);
    let unmarked = [utf16("64\r\n", u16::to_be_bytes)];
    for text in plain.iter().chain(&marked_files("64\r\n")).chain(&unmarked) {
        for name in ["input.txt", "1.in.txt", "output"] {
            let problem = "opens with a number, but was not checked";
            let expected = format!("{}: {}: {}", name, problem, NAMING);
            assert_eq!(problems_beside_a_pair("stray", &[(name, text)]), expected);
        }
    }
}

#[test]
fn notes_settings_and_hidden_files_are_passed_over() {
    let files = [
        ("README.md", &b"# 10254\n64"[..]),
        ("steps.txt", b"1. Download the files"),
        ("list.md", b"- 64"),
        ("testdata.yaml", b"timelimit: 3"),
        ("empty", b""),
        (".timelimit", b"3"),
        ("._1.in", b"\0\x05\x16\x07"),
        (".cache/1.in", b"2"),
    ];
    assert_eq!(problems_beside_a_pair("notes", &files), "");
}

#[test]
#[cfg(unix)]
fn links_are_followed_once_and_a_broken_one_fails() {
    use std::os::unix::fs::symlink;

    let folder = folder_with("links", &[(".away/a.in", b"2"), (".away/a.out", b"4")]);
    for (target, link) in [(".away", "set"), (".", "loop"), ("nowhere", "broken")] {
        symlink(target, folder.join(link)).unwrap();
    }
    let expected = "broken: No such file or directory (os error 2)\n\
                    set/a.out: line 1: the file has 4, hanoi gives 3";
    assert_eq!(problems_under(&folder), expected);
}

#[test]
fn a_refused_input_fails() {
    let problems = problems_with("refused", &[("a.in", b"2 x"), ("a.out", b"3")]);
    let refusal = "hanoi: line 1: \"x\" is not a whole number";
    assert_eq!(problems, format!("a.in: failed: {}", refusal));
}

#[test]
fn half_a_pair_fails() {
    for name in ["a.in", "a.out", "a.ANS"] {
        let expected = format!("{}: is half of a pair: {}", name, NAMING);
        assert_eq!(problems_beside_a_pair("half", &[(name, b"")]), expected);
    }
}

#[test]
fn a_folder_with_no_pair_fails() {
    let problems = problems_with("no-pair", &[("notes.txt", b"")]);
    assert!(problems.ends_with(": no NAME.in and NAME.out"));
}
