//! Time and memory of whole processes.

use crate::checker::process::{Ending, Limits};
use crate::checker::{program::Program, random::Random, stopwatch};
use crate::workloads::Workload;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

// Sampling stops at whichever comes first, so that a slow program is not run all day.
const MOST_SAMPLES: usize = 1001;
const SAMPLING_TIME: Duration = Duration::from_secs(5);

/// Far beyond what any job needs: it stops a broken build.
const JOB_TIME: Duration = Duration::from_secs(60);

/// One of our own programs, and what it must print to the byte.
pub struct Job<'a> {
    program: Program,
    input: PathBuf,
    workload: &'a Workload<'a>,
}

pub struct Estimate {
    pub median: f64,
    pub samples: usize,
}

impl<'a> Job<'a> {
    pub fn new(program: &Program, workload: &'a Workload) -> Job<'a> {
        Job {
            program: program.clone(),
            input: workload.input.clone(),
            workload,
        }
    }

    pub fn copy(program: &Program, workload: &'a Workload) -> Job<'a> {
        Job {
            input: workload.save_answers(),
            ..Job::new(program, workload)
        }
    }

    pub fn time(&self) -> Result<Duration, String> {
        let answers = self.workload.answers.as_bytes();
        let limits = Limits {
            time: JOB_TIME,
            stdout_bytes: answers.len(),
        };
        let run =
            stopwatch::run(&self.program, &self.input, self.workload.scratch, limits).unwrap();
        match run.ending {
            Ending::Exited(status) if status.success() && run.stdout == answers => Ok(run.took),
            _ => Err(format!(
                "{}: fails on {:?}",
                self.program.name(),
                self.input
            )),
        }
    }

    pub fn seconds(&self) -> Result<f64, String> {
        Ok(estimate(|| Ok(self.time()?.as_secs_f64()))?.median)
    }

    /// Linux's record of peak resident memory, read once every answer is out. The
    /// input is a pipe, held open so that the process is still there to be asked.
    pub fn peak_mib(&self) -> Option<f64> {
        let mut command = self.program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut input, mut stdin) = (
            File::open(&self.input).unwrap(),
            child.stdin.take().unwrap(),
        );
        let feeder = thread::spawn(move || io::copy(&mut input, &mut stdin).map(|_| stdin));
        let length = self.workload.answers.len() as u64;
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

/// Each pair runs in random order: strict turns can fall in step with the machine.
pub fn ratio(
    time: impl Fn() -> Result<Duration, String>,
    baseline: impl Fn() -> Result<Duration, String>,
) -> Result<Estimate, String> {
    let mut random = Random::seeded();
    estimate(|| {
        let (time, baseline) = if random.below(2) == 0 {
            (time()?, baseline()?)
        } else {
            let baseline = baseline()?;
            (time()?, baseline)
        };
        Ok(time.as_secs_f64() / baseline.as_secs_f64())
    })
}

fn estimate(mut sample: impl FnMut() -> Result<f64, String>) -> Result<Estimate, String> {
    let start = Instant::now();
    let mut samples = vec![sample()?];
    while samples.len() < MOST_SAMPLES && start.elapsed() < SAMPLING_TIME {
        samples.push(sample()?);
    }
    samples.sort_by(f64::total_cmp);
    Ok(Estimate {
        median: samples[samples.len() / 2],
        samples: samples.len(),
    })
}
