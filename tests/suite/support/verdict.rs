//! Runs someone's solution once, and says in a line what is wrong with it.

use super::comparison::first_mismatch;
use super::process::{Limits, Process, Runaway};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{fmt, io};

pub enum Fault {
    CannotRun(io::Error),
    Hung(Duration),
    Flooded,
    /// It ended by itself, with this wrong.
    Ended(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::CannotRun(error) => write!(out, "cannot be run: {}", error),
            Fault::Hung(limit) => write!(out, "did not end within {:?}", limit),
            Fault::Flooded => write!(out, "did not end, and kept on writing"),
            Fault::Ended(problem) => write!(out, "{}", problem),
        }
    }
}

/// `input` has one N a line, and `answers` has the right line for each.
pub fn check(
    command: &mut Command,
    input: &Path,
    answers: &Path,
    limits: Limits,
) -> Result<(), Fault> {
    command.stdin(File::open(input).unwrap());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let process = Process::spawn(command).map_err(Fault::CannotRun)?;
    let output = process.finish(limits).map_err(|runaway| match runaway {
        Runaway::Hung => Fault::Hung(limits.time),
        Runaway::Flooded => Fault::Flooded,
    })?;
    let [input, answers] = [input, answers].map(|path| fs::read_to_string(path).unwrap());
    judge(&output, &input, &answers).map_err(Fault::Ended)
}

fn judge(output: &Output, input: &str, answers: &str) -> Result<(), String> {
    let printed = String::from_utf8_lossy(&output.stdout);
    let crash = crash(output);
    let printed = match crash {
        // A crash can cut a line short, and that is no wrong answer.
        Some(_) => printed.trim_end_matches(|symbol| symbol != '\n' && symbol != '\r'),
        None => &printed,
    };
    let Some(mismatch) = first_mismatch(answers, printed) else {
        return crash.map_or(Ok(()), |crash| Err(format!("after the last N: {}", crash)));
    };
    let place = match input.lines().nth(mismatch.line - 1) {
        Some(disks) => format!("N = {}", disks),
        None => "after the last N".to_owned(),
    };
    Err(match (mismatch.actual, crash) {
        (Some(_), _) => format!("{}: {}", place, mismatch.describe()),
        (None, Some(crash)) => format!("output stops before {}: {}", place, crash),
        (None, None) => format!("output stops short, before {}", place),
    })
}

/// A failed exit, with the last line of standard error, where Python names the exception.
fn crash(output: &Output) -> Option<String> {
    if output.status.success() {
        return None;
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    Some(match stderr.trim_end().lines().last() {
        Some(line) => format!("crashed ({}), saying {:?}", output.status, line),
        None => format!("crashed ({})", output.status),
    })
}
