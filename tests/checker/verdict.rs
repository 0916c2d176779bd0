//! One run of a program to what is wrong with it: the first wrong complete line if there
//! is one, and otherwise how far it got and how it ended.

use super::comparison::{first_mismatch, show, with_lf};
use super::process::{Ending, Limits, Process, Run};
use super::{excerpt, obstacles, oracle, program::Program};
use std::fmt;
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// Right output, with CRLF, takes at most 47 bytes a query.
const MOST_BYTES_A_QUERY: usize = 64;

pub enum Fault {
    CannotRun(String),
    WrongLine {
        /// `None` for a line after the last answer.
        query: Option<usize>,
        line: String,
    },
    Stopped(Stop),
}

/// A run whose complete lines are right, but which left some out or ended badly.
pub struct Stop {
    last_answered: Option<usize>,
    first_unanswered: Option<usize>,
    /// What follows the last line end.
    unfinished: String,
    ending: Ending,
    said: Option<String>,
}

/// Runs `program` on `queries`, which it reads from a file in `folder`.
pub fn judge(
    program: &Program,
    queries: &[usize],
    folder: &Path,
    time: Duration,
) -> Result<(), Fault> {
    let input = folder.join("queries");
    fs::write(&input, oracle::lines(queries)).unwrap();
    let mut command = program.command();
    command.stdin(File::open(input).unwrap());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let process = Process::spawn(&mut command)
        .map_err(|error| Fault::CannotRun(obstacles::explain(program, &error)))?;
    let stdout_bytes = MOST_BYTES_A_QUERY * queries.len();
    compare(process.finish(Limits { time, stdout_bytes }), queries)
}

fn compare(run: Run, queries: &[usize]) -> Result<(), Fault> {
    let ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
    let printed = with_lf(&String::from_utf8_lossy(&run.stdout));
    // Any other ending can cut a line short, and that is no wrong answer.
    let (complete, unfinished) = if ended_well {
        (&printed[..], "")
    } else {
        printed.split_at(printed.rfind('\n').map_or(0, |end| end + 1))
    };

    let answers = queries.iter().map(|&disks| oracle::answer(disks));
    let answered = match first_mismatch(answers, complete.lines()) {
        None if ended_well => return Ok(()),
        None => queries.len(),
        Some(mismatch) => match mismatch.actual {
            None => mismatch.agreed,
            Some(line) => {
                return Err(Fault::WrongLine {
                    query: queries.get(mismatch.agreed).copied(),
                    line: line.to_owned(),
                })
            }
        },
    };
    Err(Fault::Stopped(Stop {
        last_answered: queries[..answered].last().copied(),
        first_unanswered: queries.get(answered).copied(),
        unfinished: unfinished.to_owned(),
        ending: run.ending,
        said: excerpt::quote(&run.stderr),
    }))
}

impl Fault {
    /// It ran out of time with nothing wrong so far, even in a line that was cut short.
    pub fn is_only_slow(&self) -> bool {
        let Fault::Stopped(stop) = self else {
            return false;
        };
        let next_answer = stop.first_unanswered.map_or("", oracle::answer);
        matches!(stop.ending, Ending::OutOfTime(_)) && next_answer.starts_with(&stop.unfinished)
    }

    /// It ran, and printed nothing.
    pub fn is_silence(&self) -> bool {
        matches!(self, Fault::Stopped(stop) if stop.printed_nothing())
    }
}

impl Stop {
    fn printed_nothing(&self) -> bool {
        self.last_answered.is_none() && self.unfinished.is_empty()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::CannotRun(cause) => write!(out, "cannot be run: {}", cause),
            Fault::WrongLine { query, line } => {
                let expected = query.map_or("the end of the output", oracle::answer);
                let place = query.map_or("after the last N".into(), |n| format!("N = {}", n));
                write!(out, "{}: expected {}, got {}", place, expected, show(line))
            }
            Fault::Stopped(stop) => stop.fmt(out),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let progress = match self.last_answered {
            Some(disks) => format!("the last N answered was {}", disks),
            None if self.printed_nothing() => "nothing was printed".to_owned(),
            None => "no line was finished".to_owned(),
        };
        match (self.ending, self.first_unanswered) {
            (Ending::OutOfTime(time), _) => {
                write!(out, "did not end within {:?}; {}", time, progress)
            }
            (Ending::TooMuchOutput, _) => {
                write!(out, "did not end, and kept on writing; {}", progress)
            }
            (Ending::Exited(status), Some(disks)) if status.success() => {
                write!(out, "output stops short, before N = {}", disks)
            }
            (Ending::Exited(status), Some(disks)) => {
                write!(
                    out,
                    "output stops before N = {}: crashed ({})",
                    disks, status
                )
            }
            (Ending::Exited(status), None) => write!(out, "after the last N: crashed ({})", status),
        }?;
        if let Some(said) = &self.said {
            write!(out, ", saying {}", said)?;
        }
        if !self.unfinished.is_empty() {
            write!(out, "; its output ends in {}", show(&self.unfinished))?;
        }
        Ok(())
    }
}
