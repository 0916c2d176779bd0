//! Finds where an output leaves the expected one, whatever ends their lines.

use std::iter;

/// Longer than any four-peg answer.
const SHOWN_CHARS: usize = 60;

pub struct Mismatch<'a> {
    /// Counted from 1.
    pub line: usize,
    /// `None` past the end of the text, as for `actual`.
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

impl Mismatch<'_> {
    pub fn describe(&self) -> String {
        let (expected, actual) = (show(self.expected), show(self.actual));
        format!("expected {}, got {}", expected, actual)
    }
}

pub fn first_mismatch<'a>(expected: &'a str, actual: &'a str) -> Option<Mismatch<'a>> {
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    (1..)
        .map(|line| Mismatch {
            line,
            expected: expected.next(),
            actual: actual.next(),
        })
        .take_while(|pair| pair.expected.is_some() || pair.actual.is_some())
        .find(|pair| pair.expected != pair.actual)
}

/// LF, CRLF or CR ends a line, and the last line needs no end.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let mut ends = ["\r\n", "\r", "\n"].iter();
        text = ends.find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
        Some(line)
    })
}

/// A number as it is. Anything else is quoted, so that a stray space can be seen.
fn show(line: Option<&str>) -> String {
    let Some(line) = line else {
        return "the end of the output".to_owned();
    };
    let shown: String = line.chars().take(SHOWN_CHARS).collect();
    let ellipsis = if shown == line { "" } else { "..." };
    if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()) {
        shown + ellipsis
    } else {
        format!("{:?}{}", shown, ellipsis)
    }
}
