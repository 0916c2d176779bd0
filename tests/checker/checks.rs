//! The runs that a program must pass, and the report on the first that it fails.

use super::hints::{self, Stage};
use super::inputs::{self, Input};
use super::process::{Limits, Process};
use super::shrink::{self, Part};
use super::verdict::{self, Fault, FaultKind};
use super::{console::Console, program::Program, scratch::Scratch};
use super::{oracle, replay, stopwatch};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

const OUT_OF_TIME: &str = "the search ran out of time, so some queries may not matter";
const COMES_AND_GOES: &str = "the fault comes and goes, so run the replay several times. \
    Some queries may not matter";

/// The benchmark uses `BENCH`, and the suite sets its own.
#[derive(Clone, Copy)]
pub struct Settings {
    pub judge_time: Duration,
    /// For each run that checks a program.
    pub run_time: Duration,
    /// The runs on a small N alone end with the one that brings their total time to this.
    /// That bounds the wait: a program that takes 2 s to start would need minutes for them all.
    pub alone_time: Duration,
    /// The same, for the runs on short lists.
    pub lists_time: Duration,
    /// No search for a shorter input starts a trial or a rerun after this.
    pub search_time: Duration,
    /// How often the reported input is run again, to see whether its fault comes and goes.
    pub reruns: usize,
    pub random_queries: usize,
}

impl Settings {
    pub const BENCH: Settings = Settings {
        judge_time: Duration::from_secs(3),
        run_time: Duration::from_secs(10),
        alone_time: Duration::from_secs(3),
        lists_time: Duration::from_secs(3),
        search_time: Duration::from_secs(30),
        // A fault that comes in half of all runs comes in all of these only one time in 64.
        reruns: 6,
        random_queries: 1_000_000,
    };
}

/// A program that passed.
pub struct Solution {
    pub program: Program,
    pub pass_message: String,
    /// A right solution may still run out of time on the long run of random queries.
    pub finishes_random: bool,
}

/// The shortest part of an input that was seen to have the same kind of fault as the whole.
struct Search {
    part: Part,
    /// The part's own fault, if the part is shorter than the whole.
    shorter: Option<Fault>,
    /// Whether a trial was left out for lack of time.
    cut_short: bool,
    deadline: Instant,
}

pub struct Checker<'a> {
    pub settings: Settings,
    pub console: Console<'a>,
    pub scratch: Scratch,
}

impl Checker<'_> {
    pub fn new(settings: Settings, console: Console) -> Checker {
        Checker {
            settings,
            console,
            scratch: Scratch::new(),
        }
    }

    /// Runs `program` afresh on each input.
    pub fn check(&self, program: Program) -> Result<Solution, String> {
        let run = |input: &Input| {
            let _shown = self.console.running(input.title, program.name());
            self.judge(&program, &input.queries, self.settings.run_time)
        };

        // Each N once comes first, so that the first wrong N is also the smallest.
        let each_n = inputs::each_n();
        let took = run(&each_n)
            .map_err(|fault| self.report(&program, &each_n, Stage::FirstCheck, fault))?;
        let report =
            |input: &Input, fault: Fault| self.report(&program, input, Stage::LaterCheck, fault);
        for input in [
            inputs::sample(),
            inputs::unordered(),
            inputs::short_random(),
        ] {
            run(&input).map_err(|fault| report(&input, fault))?;
        }
        for (series, time) in [
            (inputs::each_alone(), self.settings.alone_time),
            (inputs::short_lists(), self.settings.lists_time),
        ] {
            let deadline = Instant::now() + time;
            for input in series {
                run(&input).map_err(|fault| report(&input, fault))?;
                if Instant::now() >= deadline {
                    break;
                }
            }
        }
        let random = inputs::random(self.settings.random_queries);
        let finishes_random = match run(&random) {
            Ok(_) => true,
            Err(fault) if fault.kind == FaultKind::OutOfTime => false,
            Err(fault) => return Err(report(&random, fault)),
        };

        Ok(Solution {
            pass_message: verdict::pass_message(program.name(), took, self.settings.judge_time),
            program,
            finishes_random,
        })
    }

    /// Times one run on `input`, which `file` holds, of a program that has finished it before.
    pub fn time(&self, program: &Program, input: &Input, file: &Path) -> Result<Duration, String> {
        let limits = Limits {
            // Otherwise noise would fail a program that only just passed.
            time: 2 * self.settings.run_time,
            stdout_bytes: verdict::most_bytes(&input.queries),
        };
        stopwatch::run(program, file, &self.scratch, limits)
            .map_err(|error| cannot_run(program, &error))
            .and_then(|run| verdict::judge_run(run, &input.queries))
            .map_err(|fault| self.report(program, input, Stage::TimedRun, fault))
    }

    /// One run, from a file to a pipe.
    fn judge(
        &self,
        program: &Program,
        queries: &[usize],
        time: Duration,
    ) -> Result<Duration, Fault> {
        let file = self.scratch.fresh("queries");
        fs::write(&file, oracle::lines(queries)).unwrap();
        let mut command = program.command();
        command.stdin(File::open(file).unwrap());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = Process::spawn(&mut command).map_err(|error| cannot_run(program, &error))?;
        let stdout_bytes = verdict::most_bytes(queries);
        verdict::judge_run(process.finish(Limits { time, stdout_bytes }), queries)
    }

    fn report(&self, program: &Program, input: &Input, stage: Stage, fault: Fault) -> String {
        if fault.kind == FaultKind::CannotRun {
            return format!("{}: {}", program.name(), fault.message);
        }
        let search = self.search(program, &input.queries, &fault);
        let part_fault = search.shorter.as_ref().unwrap_or(&fault);
        let queries = search.part.pick_from(&input.queries);
        let mut lines = vec![
            format!("{}: {}", program.name(), part_fault.message),
            format!("  input: {}", replay::summary(&queries)),
        ];
        let length = part_fault.wrong_length(queries.len());
        lines.extend(length.map(|length| format!("  output: {}", length)));
        // A slow program only just fails the shorter input, which gets less time than a check.
        if fault.kind == FaultKind::OutOfTime && search.shorter.is_some() {
            lines.push(format!(
                "  failed check: on the whole input ({}), it {}",
                input.title, fault.message
            ));
        }
        // Trials write to a pipe, so they say nothing of a fault that only a timed run has shown.
        if stage != Stage::TimedRun || search.shorter.is_some() {
            let doubt = self.doubt(program, &search, &queries, part_fault);
            lines.extend(doubt.map(|doubt| format!("  search: {}", doubt)));
        }
        let hint = hints::for_failure(program, stage, &fault, &queries, part_fault);
        lines.extend(hint.map(|hint| format!("  hint: {}", hint)));
        let command = replay::keep(program, input, &search.part, &self.scratch);
        lines.push(format!("replay: {}", command));
        lines.join("\n")
    }

    fn search(&self, program: &Program, queries: &[usize], fault: &Fault) -> Search {
        let time = match fault.kind {
            FaultKind::OutOfTime => self.settings.judge_time,
            _ => self.settings.run_time,
        };
        let (mut shorter, mut cut_short) = (None, false);
        let deadline = Instant::now() + self.settings.search_time;
        let part = shrink::shortest(queries.len(), fault.right_lines, |part| {
            if Instant::now() >= deadline {
                cut_short = true;
                return false;
            }
            let trial = part.pick_from(queries);
            let title = format!("a shorter input, of length {}", trial.len());
            let _shown = self.console.running(&title, program.name());
            match self.judge(program, &trial, time) {
                Err(again) if again.kind == fault.kind => {
                    shorter = Some(again);
                    true
                }
                _ => false,
            }
        });
        Search {
            part,
            shorter,
            cut_short,
            deadline,
        }
    }

    /// Why `queries`, which `search` ended with, may be more than their `fault` needs.
    fn doubt(
        &self,
        program: &Program,
        search: &Search,
        queries: &[usize],
        fault: &Fault,
    ) -> Option<&'static str> {
        if search.cut_short {
            return Some(OUT_OF_TIME);
        }
        // Each rerun would use up a whole limit, and one that ended might only have been quicker.
        if fault.timed_out() {
            return None;
        }
        let mut reruns = (0..self.settings.reruns).take_while(|_| Instant::now() < search.deadline);
        let _shown = self.console.running("the failing input", program.name());
        reruns
            .any(|_| self.judge(program, queries, self.settings.run_time).is_ok())
            .then_some(COMES_AND_GOES)
    }
}

fn cannot_run(program: &Program, error: &io::Error) -> Fault {
    Fault {
        kind: FaultKind::CannotRun,
        message: format!("cannot be run: {}", hints::for_failed_start(program, error)),
        right_lines: 0,
        stdout: Vec::new(),
        stderr: Vec::new(),
        ending: None,
    }
}
