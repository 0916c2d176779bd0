//! What a refusal must look like, by every path that the reader can take to it.

use super::binary::{self, Outcome};
use super::in_memory::solve_cut;
use crate::solution::options::{self, Request};

/// Through the binary, and in memory a byte at a time, which leaves no shortcut open.
#[track_caller]
pub fn assert_refused_with(flags: &[&str], input: &[u8], answers: &str, message: &str) {
    let expected = Outcome::failure(1, answers, message);
    assert_eq!(binary::run(flags, input), expected);

    let Ok(Request::Solve(options)) = options::parse(flags.iter().map(Into::into)) else {
        panic!("no options in {:?}", flags);
    };
    let byte_by_byte = solve_cut(options, input, &[1]);
    assert_eq!(byte_by_byte, (answers.to_owned(), Some(message.to_owned())));
}

/// `token` alone, after plain lines, and between them: the scanner takes its shortcut only
/// after one line, and only if more follow. Those lines ask for 1, and get `one_disk`.
#[track_caller]
pub fn assert_token_refused_with(flags: &[&str], one_disk: &str, token: &[u8], refusal: &str) {
    for (before, after, line_end) in [(0, 0, ""), (5, 0, "\n"), (1, 5, "\n"), (5, 5, "\r\n")] {
        let opening = format!("1{}", line_end).repeat(before);
        let closing = format!("{}1", line_end).repeat(after);
        let input = [opening.as_bytes(), token, closing.as_bytes()].concat();
        let message = format!("line {}: {}", before + 1, refusal);
        assert_refused_with(flags, &input, &one_disk.repeat(before), &message);
    }
}
