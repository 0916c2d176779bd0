//! Help, version, and arguments that are refused with exit 2.

use crate::support::binary::{self, Outcome};

fn misuse(message: &str) -> Outcome {
    Outcome::failure(2, "", &format!("{} (see hanoi --help)", message))
}

#[test]
fn the_version_is_the_package_version() {
    for flag in ["-V", "--version"] {
        let expected = concat!("hanoi ", env!("CARGO_PKG_VERSION"), "\n");
        assert_eq!(binary::output(&[flag], "1"), expected);
    }
}

#[test]
fn the_help_names_every_flag_and_what_is_only_presumed() {
    let help = binary::output(&["--help"], "");
    assert_eq!(binary::output(&["-h"], "1"), help);
    for word in [
        "--pegs",
        "--explain",
        "--moves",
        "--version",
        "presumed",
        "Examples",
    ] {
        assert!(help.contains(word), "the help lacks {}", word);
    }
}

#[test]
fn pegs_may_follow_an_equals_sign_and_the_last_wins() {
    assert_eq!(binary::output(&["--pegs=5"], "64"), "1535\n");
    assert_eq!(binary::output(&["--pegs=3", "--pegs", "5"], "64"), "1535\n");
}

#[test]
fn missing_or_bad_pegs() {
    let missing = misuse(r#"--pegs needs a number from 3 to 64, not """#);
    assert_eq!(binary::run(&["--pegs"], "1"), missing);
    for value in ["2", "65", "260", "-4", "4.0", "", "--moves"] {
        let bad = misuse(&format!(
            "--pegs needs a number from 3 to 64, not {:?}",
            value
        ));
        assert_eq!(binary::run(&["--pegs", value], "1"), bad);
        assert_eq!(binary::run(&[&format!("--pegs={}", value)], "1"), bad);
    }
}

#[test]
fn unknown_flags() {
    for flag in ["--pegs5", "--explain=yes", "-x", "--\x1b[2J"] {
        let unknown = misuse(&format!("unknown flag {:?}", flag));
        assert_eq!(binary::run(&[flag], "1"), unknown);
    }
}

#[test]
fn a_file_or_a_number_gets_the_hint() {
    for word in ["input.txt", "64"] {
        let hint = format!("input comes on standard input, not as {:?}", word);
        assert_eq!(binary::run(&[word], "1"), misuse(&hint));
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let outcome = binary::feed(
        binary::command().arg(OsStr::from_bytes(b"--moves\xff")),
        "1",
    );
    assert_eq!(outcome, misuse("unknown flag \"--moves\u{fffd}\""));
}
