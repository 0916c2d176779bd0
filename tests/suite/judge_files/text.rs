//! Reads a file as people save it. None of this uses the code under test.

use crate::support::invisibles;
use std::path::Path;
use std::{fs, io};

const BLANKS: [char; 2] = [' ', '\t'];
const CTRL_Z: char = '\x1a';

/// With LF line ends and no byte-order mark. Windows PowerShell's `>` writes UTF-16.
pub fn read(path: &Path) -> io::Result<String> {
    let text = match &fs::read(path)?[..] {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => to_unit([first, second]),
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

/// The lines of an expected file, without the padding that editors and judges leave.
pub fn answers(text: &str) -> impl Iterator<Item = &str> {
    let is_padding = |symbol| BLANKS.contains(&symbol) || symbol == '\n' || symbol == CTRL_Z;
    let lines = text.trim_end_matches(is_padding).lines();
    lines.map(|line| line.trim_end_matches(BLANKS))
}

/// Whether the first word that can be seen is digits, with or without a sign.
pub fn opens_with_a_number(text: &str) -> bool {
    let unseen = invisibles();
    // The NULs are those of UTF-16 with no byte-order mark.
    let is_seen = |symbol: &char| *symbol != '\0' && !unseen.contains(symbol);
    let mut words = text
        .split_whitespace()
        .map(|word| word.chars().filter(is_seen).collect::<String>());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    let digits = first.trim_start_matches(['+', '-']);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}
