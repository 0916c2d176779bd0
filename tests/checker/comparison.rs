//! Finds where two texts part, whatever ends their lines.

/// Longer than any four-peg answer.
const SHOWN_CHARS: usize = 60;

pub struct Mismatch<'a> {
    /// How many lines agree before it.
    pub agreed: usize,
    /// `None` past the end of the text, as for `actual`.
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

pub fn first_mismatch<'a>(
    mut expected: impl Iterator<Item = &'a str>,
    mut actual: impl Iterator<Item = &'a str>,
) -> Option<Mismatch<'a>> {
    (0..)
        .map(|agreed| Mismatch {
            agreed,
            expected: expected.next(),
            actual: actual.next(),
        })
        .take_while(|pair| pair.expected.is_some() || pair.actual.is_some())
        .find(|pair| pair.expected != pair.actual)
}

/// `text` with LF for each CRLF or CR.
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A number as it is. Anything else is quoted, so that a stray space can be seen.
pub fn show(line: &str) -> String {
    let shown: String = line.chars().take(SHOWN_CHARS).collect();
    let ellipsis = if shown == line { "" } else { "..." };
    if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()) {
        shown + ellipsis
    } else {
        format!("{:?}{}", shown, ellipsis)
    }
}
