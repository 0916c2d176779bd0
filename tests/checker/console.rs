//! Where the checker and the benchmark print.

use std::io::{self, ErrorKind};

/// A longer line would wrap on a terminal of 80 columns, and could not be wiped.
const COLUMNS: usize = 79;

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub stdout: &'a dyn Fn(&str) -> io::Result<()>,
    pub stderr: &'a dyn Fn(&str),
    pub stderr_is_terminal: bool,
}

/// Why the benchmark ends early.
pub enum Stop {
    /// The reader has all that it wants, as with `| head -1`. This is no failure.
    OutputClosed,
    /// With the message for standard error.
    Failed(String),
}

impl From<String> for Stop {
    fn from(message: String) -> Stop {
        Stop::Failed(message)
    }
}

/// A line of progress, which is wiped when this is dropped.
pub struct Shown<'a> {
    stderr: &'a dyn Fn(&str),
}

impl<'a> Console<'a> {
    pub fn say(self, lines: &str) -> Result<(), Stop> {
        (self.stdout)(&format!("{}\n", lines)).map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Stop::OutputClosed,
            _ => Stop::Failed(format!("cannot write the output: {}", error)),
        })
    }

    pub fn complain(self, lines: &str) {
        (self.stderr)(&format!("{}\n", lines));
    }

    /// Shows on a terminal that `program` is being run on `input`.
    pub fn running(self, input: &str, program: &str) -> Option<Shown<'a>> {
        self.stderr_is_terminal.then(|| {
            let line = format!("running on {}: {:?}", input, program);
            (self.stderr)(&format!("\r{:1$.1$}\r", line, COLUMNS));
            Shown {
                stderr: self.stderr,
            }
        })
    }
}

impl Drop for Shown<'_> {
    fn drop(&mut self) {
        (self.stderr)(&format!("\r{:1$}\r", "", COLUMNS));
    }
}
