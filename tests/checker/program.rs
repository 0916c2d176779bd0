//! An argument of `cargo bench` to the program that it names.

use super::{library_path, shell_words};
use std::ffi::OsStr;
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
    pub fn from_argument(argument: &OsStr) -> Result<Program, String> {
        let Some(argument) = argument.to_str() else {
            return Err(format!("{:?}: cannot be run: it is not UTF-8", argument));
        };
        // A bare name means a file here, not a command on the search path.
        let file: PathBuf = Path::new(".").join(argument).components().collect();
        let is_command = argument.contains(' ') && !file.exists();
        let words = shell_words::split(argument);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let program = match words.split_first() {
            Some((first, rest)) if is_command => Program::new(first.as_ref(), rest),
            _ => Program::new(&file, &[]),
        };
        Ok(Program {
            name: argument.to_owned(),
            ..program
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn arguments(&self) -> &[String] {
        &self.arguments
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
        library_path::restore(&mut command);
        command
    }

    pub fn for_sh(&self) -> String {
        let mut quoted = vec![shell_words::quote(&self.path.to_string_lossy())];
        quoted.extend(self.arguments.iter().map(|word| shell_words::quote(word)));
        quoted.join(" ")
    }
}
