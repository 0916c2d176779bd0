//! Pipes that stay open or close early, and streams that fail.

use crate::solution::{failure::Failure, options::Options};
use crate::support::binary::{self, unless_hung, Outcome};
use crate::support::in_memory::{solve, NO_FLAGS};
use crate::support::utf16;
use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, Read, Write};

const ONE_DISK: &str = "1 disk, 4 pegs: 1 move, 1 s at one move a second\n";

/// Sends each line only once the one before it has been answered.
fn converse(flags: &[&str], exchanges: Vec<(Vec<u8>, &'static str)>) {
    let mut process = binary::spawn(binary::command().args(flags));
    let mut stdin = process.child.stdin.take().unwrap();
    let mut stdout = process.child.stdout.take().unwrap();
    unless_hung(move || {
        for (line, expected) in exchanges {
            stdin.write_all(&line).unwrap();
            let answer = stdout.by_ref().take(expected.len() as u64);
            assert_eq!(io::read_to_string(answer).unwrap(), expected);
        }
    });
    assert_eq!(binary::wait(process), Outcome::success(""));
}

#[test]
fn each_answer_appears_as_its_line_is_entered() {
    converse(&[], vec![("1\n".into(), "1\n"), ("28\r".into(), "769\n")]);
    converse(&[], vec![(utf16("\u{feff}2\n", u16::to_le_bytes), "3\n")]);
    converse(&["--explain"], vec![("1\n".into(), ONE_DISK)]);
}

/// Both ends of a terminal: it types a line for each read, and shows what is written.
struct Terminal<'a> {
    lines: &'a [&'a str],
    screen: &'a RefCell<String>,
}

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((line, later)) = self.lines.split_first() else {
            return Ok(0);
        };
        self.lines = later;
        self.screen.borrow_mut().push_str(&format!("> {}", line));
        line.as_bytes().read(buffer)
    }
}

impl Write for Terminal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self.screen.borrow_mut() += &String::from_utf8_lossy(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The screen after `lines` are typed, with a buffer between the solver and the screen.
fn screen_after(options: Options, lines: &[&str]) -> String {
    let screen = RefCell::default();
    let terminal = || Terminal {
        lines,
        screen: &screen,
    };
    solve(options, terminal(), BufWriter::new(terminal())).unwrap();
    screen.take()
}

#[test]
fn a_buffering_sink_is_flushed_before_the_next_read() {
    let screen = screen_after(NO_FLAGS, &["2\n", "28\n", "64\n"]);
    assert_eq!(screen, "> 2\n3\n> 28\n769\n> 64\n18433\n");

    let screen = screen_after(with_flags(false, true), &["1\n", "0\n"]);
    assert_eq!(screen, "> 1\n1\n1 4\n> 0\n0\n");

    for (moves, list) in [(false, ""), (true, "1 4\n")] {
        let screen = screen_after(with_flags(true, moves), &["1\n", "1\n"]);
        assert_eq!(screen, format!("> 1\n{}{}", ONE_DISK, list).repeat(2));
    }
}

fn with_flags(explain: bool, moves: bool) -> Options {
    Options {
        explain,
        moves,
        ..NO_FLAGS
    }
}

/// Fails one call and takes the rest, so no later call can report the error in its place.
struct FailsOnce {
    calls: usize,
    failing_call: usize,
}

impl Write for FailsOnce {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.calls += 1;
        if self.calls == self.failing_call {
            return Err(ErrorKind::Other.into());
        }
        Ok(())
    }
}

#[test]
fn a_failure_of_any_one_write_or_flush_is_reported() {
    // Each is one read, whose output is more than one write takes.
    for (options, input) in [
        (NO_FLAGS, "10000\n".repeat(2000)),
        (with_flags(true, false), "0\n".repeat(6000)),
        (with_flags(false, true), "64\n".repeat(4)),
        (with_flags(true, true), "64\n".repeat(4)),
    ] {
        for failing_call in 1.. {
            let mut sink = FailsOnce {
                calls: 0,
                failing_call,
            };
            let result = solve(options, input.as_bytes(), &mut sink);
            if sink.calls < failing_call {
                assert!(result.is_ok() && sink.calls >= 3);
                break;
            }
            let is_reported = matches!(result, Err(Failure::Write(_)));
            assert!(is_reported, "call {}: {:?}", failing_call, result);
        }
    }
}

#[test]
fn a_closed_output_ends_an_endless_input_quietly() {
    let mut process = binary::spawn(&mut binary::command());
    let mut stdin = process.child.stdin.take().unwrap();
    drop(process.child.stdout.take());
    unless_hung(move || while stdin.write_all(b"10000\n").is_ok() {});
    assert_eq!(binary::wait(process), Outcome::success(""));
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
    let result = solve(NO_FLAGS, source, &mut output);
    assert!(matches!(result, Err(Failure::Read(_))), "{:?}", result);
    assert_eq!(output, b"1\n3\n");
}

#[cfg(target_os = "linux")]
mod devices {
    use crate::support::binary::{self, Outcome};
    use crate::{checker::oracle::answer, solution::answers::FIRST_WRITE_BYTES};
    use std::fs::File;

    fn read_from(path: &str) -> Outcome {
        let source = File::open(path).unwrap();
        binary::wait(binary::spawn(binary::command().stdin(source)))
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
        for arguments in [&[][..], &["--explain"], &["--moves"], &["-h"], &["-V"]] {
            let outcome = binary::feed(binary::command().args(arguments).stdout(full()), "1\n");
            assert_eq!(outcome, Outcome::failure(1, "", message), "{:?}", arguments);
        }
        // These just fill the first write, so none follows that could report its error.
        let count = FIRST_WRITE_BYTES / (answer(10_000).len() + 1) + 1;
        let long = binary::feed(binary::command().stdout(full()), "10000\n".repeat(count));
        assert_eq!(long, Outcome::failure(1, "", message));
    }

    #[test]
    fn an_unwritable_standard_error_causes_no_panic() {
        let outcome = binary::feed(binary::command().stderr(full()), "2\nx\n");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), "3\n"));
    }
}
