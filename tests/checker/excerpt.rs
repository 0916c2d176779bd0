//! Standard error to the few lines of it that name a cause.

/// Its first line, where Java names an exception, and its last three, where Python does.
/// Indented lines after the first are left out: they are the stack, and would crowd out
/// an exception that follows debug text. So are lines with no letter or digit, such as
/// the row of `=` that a sanitizer prints before its error.
pub fn quote(stderr: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(stderr);
    let mut lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric));
    let first = lines.next()?;
    let later = lines.filter(|line| !line.starts_with([' ', '\t']));
    let mut kept: Vec<&str> = Some(first).into_iter().chain(later).collect();
    drop_sanitizer_details(&mut kept);
    let quotes = kept.into_iter().map(quote_line);
    Some(abridged(quotes.collect(), 1, 3, "...".to_owned()).join(" "))
}

/// What follows a sanitizer's error would crowd it out as a stack would, but is not indented.
/// Only the summary stays, because it says where the error is.
fn drop_sanitizer_details(lines: &mut Vec<&str>) {
    let is_error = |line: &&str| line.contains("ERROR: ") && line.contains("Sanitizer");
    if let Some(error) = lines.iter().position(is_error) {
        let details = lines.split_off(error + 1);
        lines.extend(details.iter().find(|line| line.starts_with("SUMMARY: ")));
    }
}

/// Short and escaped, so that a program cannot flood or drive the terminal.
fn quote_line(line: &str) -> String {
    let symbols = abridged(line.chars().collect(), 100, 100, '\u{2026}');
    format!("{:?}", symbols.into_iter().collect::<String>())
}

/// The `first` and `last` few of `items`, with `gap` in place of any between.
fn abridged<T>(mut items: Vec<T>, first: usize, last: usize, gap: T) -> Vec<T> {
    if items.len() > first + last {
        items.splice(first..items.len() - last, [gap]);
    }
    items
}
