//! Pipes that stay open or close early, and streams that fail.

use crate::solution::failure::Failure;
use crate::support::binary::{self, unless_hung, Outcome};
use crate::support::{in_memory, utf16};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

/// Sends each line only once the one before it has been answered.
fn converse(exchanges: Vec<(Vec<u8>, &'static str)>) {
    let mut child = binary::command().spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    unless_hung(move || {
        for (line, expected) in exchanges {
            stdin.write_all(&line).unwrap();
            let mut answer = String::new();
            stdout.read_line(&mut answer).unwrap();
            assert_eq!(answer, expected);
        }
    });
    assert_eq!(binary::wait(child), Outcome::success(""));
}

#[test]
fn each_answer_appears_as_its_line_is_entered() {
    converse(vec![("1\n".into(), "1\n"), ("28\r".into(), "769\n")]);
    converse(vec![(utf16("\u{feff}2\n", u16::to_le_bytes), "3\n")]);
}

#[test]
fn a_closed_output_ends_an_endless_input_quietly() {
    let mut child = binary::command().spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    drop(child.stdout.take());
    unless_hung(move || while stdin.write_all(b"10000\n").is_ok() {});
    assert_eq!(binary::wait(child), Outcome::success(""));
}

struct Unreadable;

impl Read for Unreadable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::Other.into())
    }
}

#[test]
fn a_read_error_keeps_earlier_answers_and_drops_the_unfinished_token() {
    let source = b"1\n2\n2".chain(Unreadable);
    let mut output = Vec::new();
    let result = in_memory::solve(source, &mut output);
    assert!(matches!(result, Err(Failure::Read(_))), "{:?}", result);
    assert_eq!(output, b"1\n3\n");
}

#[cfg(target_os = "linux")]
mod devices {
    use crate::support::binary::{self, Outcome};
    use std::fs::File;

    fn read_from(path: &str) -> Outcome {
        let source = File::open(path).unwrap();
        binary::wait(binary::command().stdin(source).spawn().unwrap())
    }

    fn full() -> File {
        File::create("/dev/full").unwrap()
    }

    #[test]
    fn an_endless_token_is_refused_at_once() {
        let message = format!(
            "line 1: \"{}...\" is longer than 64 bytes",
            r"\0".repeat(24)
        );
        assert_eq!(read_from("/dev/zero"), Outcome::failure(1, "", &message));
    }

    #[test]
    fn an_unreadable_input_is_reported() {
        let message = "cannot read the input: Is a directory (os error 21)";
        assert_eq!(read_from("/"), Outcome::failure(1, "", message));
    }

    #[test]
    fn an_unwritable_output_is_reported() {
        let message = "cannot write the output: No space left on device (os error 28)";
        let outcome = binary::feed(binary::command().stdout(full()), "1\n");
        assert_eq!(outcome, Outcome::failure(1, "", message));
    }

    #[test]
    fn an_unwritable_standard_error_causes_no_panic() {
        let outcome = binary::feed(binary::command().stderr(full()), "2\nx\n");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), "3\n"));
    }
}
