//! A command to its words, and back.

/// Splits at spaces that are not quoted or escaped. A shell would do it, but its start
/// would be timed with the program.
pub fn split(command: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut symbols = command.chars();
    while let Some(symbol) = symbols.next() {
        if symbol == ' ' && quote.is_none() {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_with(String::new);
        match (symbol, quote) {
            ('"' | '\'', None) => quote = Some(symbol),
            _ if quote == Some(symbol) => quote = None,
            // On Windows a backslash separates folders.
            ('\\', None) if cfg!(unix) => word.extend(symbols.next()),
            _ => word.push(symbol),
        }
    }
    words.extend(word);
    words
}

/// `word` as `sh` must be given it to take it for one word of plain text.
pub fn quote(word: &str) -> String {
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || "-_./".contains(symbol);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
