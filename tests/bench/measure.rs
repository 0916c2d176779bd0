//! Time and memory of whole processes.

use crate::workloads::{scratch, Workload};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A program and an input for which it has been seen to give the right output.
pub struct Job<'a> {
    program: &'a Path,
    arguments: &'a [&'a str],
    input: &'a Path,
    answers: &'a Path,
}

impl<'a> Job<'a> {
    pub fn solve(program: &'a Path, arguments: &'a [&'a str], workload: &'a Workload) -> Job<'a> {
        Job::checked(program, arguments, &workload.input, &workload.answers)
    }

    pub fn copy(program: &'a Path, workload: &'a Workload) -> Job<'a> {
        Job::checked(program, &[], &workload.answers, &workload.answers)
    }

    fn checked(
        program: &'a Path,
        arguments: &'a [&'a str],
        input: &'a Path,
        answers: &'a Path,
    ) -> Job<'a> {
        let job = Job {
            program,
            arguments,
            input,
            answers,
        };
        job.time();
        let is_right = fs::read(scratch("output")).unwrap() == fs::read(answers).unwrap();
        assert!(
            is_right,
            "{:?} gives the wrong output for {:?}",
            program, input
        );
        job
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        // Cargo's library path would send the loader on a search that no judge pays for.
        command.args(self.arguments).env_remove("LD_LIBRARY_PATH");
        command
    }

    fn time(&self) -> Duration {
        // A new file each time: ext4 flushes one that was truncated and rewritten.
        let _ = fs::remove_file(scratch("output"));
        let mut command = self.command();
        command.stdin(File::open(self.input).unwrap());
        command.stdout(File::create(scratch("output")).unwrap());
        let start = Instant::now();
        let status = command.status();
        let elapsed = start.elapsed();
        let succeeded = matches!(status, Ok(status) if status.success());
        assert!(succeeded, "{:?} failed: {:?}", self.program, status);
        elapsed
    }

    pub fn median_seconds(&self, runs: usize) -> f64 {
        median((0..runs).map(|_| self.time().as_secs_f64()))
    }

    /// The median ratio over `pairs` of runs, which take turns to go first.
    pub fn ratio_to(&self, baseline: &Job, pairs: usize) -> f64 {
        median((0..pairs).map(|pair| {
            let early = (pair % 2 == 0).then(|| baseline.time());
            let own = self.time();
            own.as_secs_f64() / early.unwrap_or_else(|| baseline.time()).as_secs_f64()
        }))
    }

    /// Linux's record of peak resident memory, read once every answer is out. The
    /// input is a pipe, held open so that the process is still there to be asked.
    pub fn peak_mib(&self) -> Option<f64> {
        let mut command = self.command();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut stdin) = (File::open(self.input).unwrap(), child.stdin.take().unwrap());
        let feeder = thread::spawn(move || io::copy(&mut input, &mut stdin).map(|_| stdin));
        let length = fs::metadata(self.answers).unwrap().len();
        let mut output = child.stdout.take().unwrap().take(length);
        assert_eq!(io::copy(&mut output, &mut io::sink()).unwrap(), length);
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
        drop(feeder.join().unwrap().unwrap());
        assert!(child.wait().unwrap().success());

        let status = status.ok()?;
        let kib = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
        Some(kib.parse::<f64>().ok()? / 1024.0)
    }
}

fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(|a, b| a.partial_cmp(b).unwrap());
    samples[samples.len() / 2]
}
