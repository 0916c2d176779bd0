//! An argument of `cargo bench` to the program that it names.

use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub struct Program {
    /// The path or the whole command, as it was given.
    name: String,
    path: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    pub fn new(path: &Path, arguments: &[&str]) -> Program {
        Program {
            name: path.display().to_string(),
            path: path.to_owned(),
            arguments: arguments.iter().map(|&word| word.to_owned()).collect(),
        }
    }

    /// A file, unless `argument` has spaces and names none: then it is a command.
    pub fn from_argument(argument: &str) -> Program {
        // A bare name means a file here, not a command on the search path.
        let file = Path::new(".").join(argument);
        let is_command = argument.contains(' ') && !file.exists();
        let words = words(argument);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let program = match words.split_first() {
            Some((first, rest)) if is_command => Program::new(first.as_ref(), rest),
            _ => Program::new(&file, &[]),
        };
        Program {
            name: argument.to_owned(),
            ..program
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The first word of a command that has more.
    pub fn first_word(&self) -> Option<&Path> {
        (!self.arguments.is_empty()).then_some(&self.path)
    }

    /// The file that it starts, unless that is left to the search path.
    pub fn file(&self) -> Option<&Path> {
        (self.path.parent() != Some(Path::new(""))).then_some(&self.path)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        // Cargo's library path would send the loader on a search that no judge pays for.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }
}

/// Splits at spaces that are not quoted or escaped. A shell would do it, but its start
/// would be timed with the program.
fn words(command: &str) -> Vec<String> {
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
