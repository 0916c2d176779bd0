//! What a refusal must look like, by every path that the reader can take to it.

use super::binary::{self, Outcome};
use super::in_memory::{solve_cut, WHOLE_AND_BY_BYTE};
use crate::solution::options::{self, Request};

/// Through the binary, and in memory a byte at a time, which leaves no shortcut open.
#[track_caller]
pub fn assert_refused_with(flags: &[&str], input: &[u8], answers: &str, message: &str) {
    let expected = Outcome::failure(1, answers, message);
    assert_eq!(binary::run(flags, input), expected);
    assert_refused_when_cut(flags, input, &[1], answers, message);
}

/// `token` alone, after plain lines, and between them: the scanner takes its shortcut only
/// after one line, and only if more follow. Those lines ask for 1, and get `one_disk`.
/// All in memory, as there are hundreds of tokens.
#[track_caller]
pub fn assert_token_refused_with(flags: &[&str], one_disk: &str, token: &[u8], refusal: &str) {
    for (before, after, line_end) in [(0, 0, ""), (5, 0, "\n"), (1, 5, "\n"), (5, 5, "\r\n")] {
        let opening = format!("1{}", line_end).repeat(before);
        let closing = format!("{}1", line_end).repeat(after);
        let input = [opening.as_bytes(), token, closing.as_bytes()].concat();
        let message = format!("line {}: {}", before + 1, refusal);
        for sizes in WHOLE_AND_BY_BYTE {
            assert_refused_when_cut(flags, &input, sizes, &one_disk.repeat(before), &message);
        }
    }
}

#[track_caller]
fn assert_refused_when_cut(
    flags: &[&str],
    input: &[u8],
    sizes: &[usize],
    answers: &str,
    message: &str,
) {
    let Ok(Request::Solve(options)) = options::parse(flags.iter().map(Into::into)) else {
        panic!("no options in {:?}", flags);
    };
    let expected = (answers.to_owned(), Some(message.to_owned()));
    assert_eq!(solve_cut(options, input, sizes), expected);
}
