//! Calls the entry of `cargo bench`, and takes apart what it prints.

use crate::checker::checks::{Checker, Settings, Solution};
use crate::checker::console::{Console, Stop};
use crate::checker::inputs::{self, Input};
use crate::checker::{self, oracle::lines};
use crate::support::binary::{self, Outcome, LIMITS};
use std::cell::RefCell;
use std::ffi::OsString;
use std::time::Duration;
use std::{fs, process};

/// No run is hurried, and no input is shrunk, so a verdict is that of the run that failed.
/// Only 0 is tried alone, and only the first short list.
pub const MILLION: Settings = Settings {
    judge_time: LIMITS.time,
    run_time: LIMITS.time,
    alone_time: Duration::ZERO,
    lists_time: Duration::ZERO,
    search_time: Duration::ZERO,
    ..Settings::BENCH
};

/// For tests in which the last input need only be the longest.
pub const LONG: Settings = Settings {
    random_queries: 20_000,
    ..MILLION
};

/// For tests in which the length of the last input does not matter.
pub const QUICK: Settings = Settings {
    random_queries: 100,
    ..MILLION
};

/// For tests of what is said about a shrunk input. A steady fault is the same in every rerun.
pub const SEARCHING: Settings = Settings {
    search_time: LIMITS.time,
    reruns: 1,
    ..QUICK
};

/// For the few tests that need more than one small N to be tried alone.
pub const EACH_ALONE: Settings = Settings {
    alone_time: LIMITS.time,
    ..SEARCHING
};

/// For the few tests that need more than one short list.
pub const EACH_LIST: Settings = Settings {
    lists_time: LIMITS.time,
    ..SEARCHING
};

pub const OUT_OF_TIME: &str = "the search ran out of time, so some queries may not matter";
pub const COMES_AND_GOES: &str = "the fault comes and goes, so run the replay several times. \
    Some queries may not matter";

/// What a failed program is told, without the label of each line.
#[derive(Debug)]
pub struct Report {
    pub verdict: String,
    pub input: Option<String>,
    pub output: Option<String>,
    pub failed_check: Option<String>,
    pub search: Option<String>,
    pub hint: Option<String>,
    pub replay: Option<String>,
}

/// What the benchmark prints and returns, with `time_all` in place of its table.
pub fn call(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    settings: Settings,
    stderr_is_terminal: bool,
    time_all: impl FnOnce(&Checker, &[Solution]) -> Result<(), Stop>,
) -> Outcome {
    let (stdout, stderr) = (RefCell::new(String::new()), RefCell::new(String::new()));
    let console = Console {
        stdout: &|text| {
            stdout.borrow_mut().push_str(text);
            Ok(())
        },
        stderr: &|text| stderr.borrow_mut().push_str(text),
        stderr_is_terminal,
    };
    let arguments = arguments.into_iter().map(Into::into);
    let status = checker::run(arguments, settings, console, time_all);
    Outcome {
        status: Some(status.into()),
        stdout: stdout.take(),
        stderr: stderr.take(),
    }
}

/// The name of the file in the scratch folder that the process `id` times programs on.
pub fn timed_input(id: u32) -> String {
    format!("timed-by-{}", id)
}

/// One run of each on the sample, where the table has up to 3003.
pub fn time_once(checker: &Checker, solutions: &[Solution]) -> Result<(), Stop> {
    time_once_on(&inputs::sample(), checker, solutions)
}

pub fn time_once_on(input: &Input, checker: &Checker, solutions: &[Solution]) -> Result<(), Stop> {
    let file = checker.scratch.fresh(&timed_input(process::id()));
    fs::write(&file, lines(&input.queries)).unwrap();
    for solution in solutions {
        checker.time(&solution.program, input, &file)?;
    }
    Ok(())
}

pub fn bench(settings: Settings, program: &str) -> Outcome {
    call([program, "--bench"], settings, false, time_once)
}

/// Asserts that `program` passes, and returns whether it finished the random queries.
#[track_caller]
pub fn pass(settings: Settings, program: &str) -> bool {
    let mut finishes = None;
    let outcome = call([program, "--bench"], settings, false, |checker, passed| {
        finishes = Some(passed[0].finishes_random);
        time_once(checker, passed)
    });
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    let verdict = format!("{}: right for every N\n", program);
    assert!(outcome.stdout.starts_with(&verdict), "{}", outcome.stdout);
    finishes.unwrap()
}

/// Asserts that `program` fails, with a report whose lines are in order.
#[track_caller]
pub fn fail(settings: Settings, program: &str) -> Report {
    let outcome = bench(settings, program);
    assert_eq!(outcome.status, Some(1), "{:?}", outcome);
    let named = outcome.stderr.strip_prefix(&format!("{}: ", program));
    let mut lines = named.unwrap().lines().peekable();
    let mut take = |label: &str| {
        let line = lines.next_if(|line| line.starts_with(label))?;
        Some(line[label.len()..].to_owned())
    };
    let report = Report {
        verdict: take("").unwrap(),
        input: take("  input: "),
        output: take("  output: "),
        failed_check: take("  failed check: "),
        search: take("  search: "),
        hint: take("  hint: "),
        replay: take("replay: "),
    };
    assert_eq!(lines.next(), None, "{}", outcome.stderr);
    report
}

impl Report {
    pub fn run_replay(&self) -> Outcome {
        binary::feed(&mut binary::shell(self.replay.as_ref().unwrap()), "")
    }

    /// The input that the replay's file was cut from, as it is named in `RUNS`.
    pub fn source(&self) -> &str {
        let file = self.replay.as_ref().unwrap().rsplit('/').next().unwrap();
        file.split('-').next().unwrap()
    }
}
