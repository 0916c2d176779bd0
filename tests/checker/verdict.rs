//! One run of a program to what is wrong with it: the first wrong line if there is one, and
//! otherwise how it ended.

use super::process::{Ending, Run};
use super::{excerpt, oracle};
use std::time::Duration;

/// Longer than any four-peg answer with its CRLF.
const SHOWN_CHARS: usize = 60;

pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    pub right_lines: usize,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// `None` if it never started. `kind` cannot tell this: a wrong line hides how a run ended.
    pub ending: Option<Ending>,
}

impl Fault {
    pub fn ended_well(&self) -> bool {
        matches!(self.ending, Some(Ending::Exited(status)) if status.success())
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Some(Ending::OutOfTime(_)))
    }

    /// How long the output is, if a wrong line may just be out of step with the `query_count`
    /// queries. After a bad ending, the length is no sign of that.
    pub fn wrong_length(&self, query_count: usize) -> Option<String> {
        if !self.ended_well() || !matches!(self.kind, FaultKind::WrongLine(_)) {
            return None;
        }
        let printed = String::from_utf8_lossy(&self.stdout).lines().count();
        let lines = if printed == 1 { "line" } else { "lines" };
        let queries = if query_count == 1 { "query" } else { "queries" };
        (printed != query_count)
            .then(|| format!("{} {} for {} {}", printed, lines, query_count, queries))
    }
}

/// A shorter input counts as failing only if its fault is of the same kind.
#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    CannotRun,
    /// It holds the N, so that a wrong answer to another N counts as another fault.
    WrongLine(usize),
    ExtraLine,
    StopsShort,
    /// A signal, or any status but 0.
    BadExit,
    OutOfTime,
}

/// Room for every answer, and for all that is shown of a wrong line in UTF-8.
pub fn most_bytes(queries: &[usize]) -> usize {
    SHOWN_CHARS * (queries.len() + 4)
}

/// What a program that passed is told. Users' scripts look for the exact words of the first
/// line, so the time that it `took` on each N once goes on a second line.
pub fn pass_message(name: &str, took: Duration, judge_time: Duration) -> String {
    let side = if took > judge_time { "over" } else { "within" };
    format!(
        "{}: right for every N\n  each N once took {:.3} s, {} UVa's limit of {} s",
        name,
        took.as_secs_f64(),
        side,
        judge_time.as_secs_f64()
    )
}

/// The time of a `run` that answered `queries` and ended well.
pub fn judge_run(run: Run, queries: &[usize]) -> Result<Duration, Fault> {
    let (right_lines, rest) = skip_right_lines(&run.stdout, queries);
    let rest = String::from_utf8_lossy(rest);
    let found = output_fault(&rest, queries, right_lines)
        .or_else(|| ending_fault(&run, &rest, queries, right_lines));
    match found {
        None => Ok(run.took),
        Some((kind, message)) => Err(Fault {
            kind,
            message,
            right_lines,
            stdout: run.stdout,
            stderr: run.stderr,
            ending: Some(run.ending),
        }),
    }
}

/// How many answers `output` opens with, each ended by LF or CRLF, and what follows them.
fn skip_right_lines<'a>(mut output: &'a [u8], queries: &[usize]) -> (usize, &'a [u8]) {
    for (index, &disks) in queries.iter().enumerate() {
        match output.strip_prefix(oracle::answer(disks).as_bytes()) {
            Some([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => output = rest,
            _ => return (index, output),
        }
    }
    (queries.len(), output)
}

/// A fault in the `rest` after the right lines. A right line that was cut short has none.
fn output_fault(rest: &str, queries: &[usize], right_lines: usize) -> Option<(FaultKind, String)> {
    let line = show(rest.lines().next()?);
    let Some(&disks) = queries.get(right_lines) else {
        let expected = "after the last N: expected the end of the output";
        return Some((FaultKind::ExtraLine, format!("{}, got {}", expected, line)));
    };
    let answer = oracle::answer(disks);
    let up_to_cr = format!("{}\r", answer);
    if up_to_cr.starts_with(rest) {
        None
    } else if rest.starts_with(&up_to_cr) {
        Some(unfinished(queries, right_lines, &up_to_cr))
    } else {
        let message = format!("N = {}: expected {}, got {}", disks, answer, line);
        Some((FaultKind::WrongLine(disks), message))
    }
}

/// It names no N: output is buffered, so its end says little about where a program was.
fn ending_fault(
    run: &Run,
    rest: &str,
    queries: &[usize],
    right_lines: usize,
) -> Option<(FaultKind, String)> {
    let printed = match right_lines {
        0 => "with no answer printed".to_owned(),
        all if all == queries.len() => "with every answer printed".to_owned(),
        some => format!("with {} of {} answers printed", some, queries.len()),
    };
    let (kind, mut message) = match run.ending {
        Ending::Exited(status) if !status.success() => {
            // C's `void main()` can leave any status without a crash. A signal leaves no code.
            let message = if right_lines == queries.len() && status.code().is_some() {
                let ending = "did not exit with status 0";
                format!("printed every answer, but {} ({})", ending, status)
            } else {
                format!("crashed ({}), {}", status, printed)
            };
            (FaultKind::BadExit, message)
        }
        Ending::OutOfTime(time) => {
            let message = format!("did not end within {} s, {}", time.as_secs_f64(), printed);
            (FaultKind::OutOfTime, message)
        }
        Ending::TooMuchOutput => (
            FaultKind::ExtraLine,
            format!("kept on writing, {}", printed),
        ),
        Ending::Exited(_) if !rest.is_empty() => unfinished(queries, right_lines, rest),
        Ending::Exited(_) if right_lines < queries.len() => {
            let message = format!("output stops short or is not flushed, {}", printed);
            (FaultKind::StopsShort, message)
        }
        Ending::Exited(_) => return None,
    };
    if let Some(said) = excerpt::quote(&run.stderr) {
        message += &format!(", saying {}", said);
    }
    Some((kind, message))
}

/// The line after the right ones, which is right as far as `text` but does not end there.
fn unfinished(queries: &[usize], right_lines: usize, text: &str) -> (FaultKind, String) {
    let mut message = format!(
        "line {} has no newline (LF or CRLF) after {}",
        right_lines + 1,
        show(text)
    );
    // Otherwise half an answer would seem to lack only its newline.
    let answer = oracle::answer(queries[right_lines]);
    if text.len() < answer.len() {
        message += &format!(", which is only the start of {}", answer);
    }
    (FaultKind::StopsShort, message)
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
