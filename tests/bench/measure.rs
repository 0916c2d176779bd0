//! Time and memory of whole processes.

use crate::checker::{program::Program, random};
use crate::workloads::{scratch, Workload};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

// Sampling stops at whichever comes first, so that a slow program is not run all day.
const MOST_SAMPLES: usize = 1001;
const SAMPLING_TIME: Duration = Duration::from_secs(5);

pub struct Job<'a> {
    program: Program,
    input: &'a Path,
    answers: &'a Path,
}

pub struct Estimate {
    pub median: f64,
    pub samples: usize,
}

impl<'a> Job<'a> {
    pub fn new(program: &Program, workload: &'a Workload) -> Job<'a> {
        Job {
            program: program.clone(),
            input: &workload.input,
            answers: &workload.answers,
        }
    }

    pub fn copy(program: &Program, workload: &'a Workload) -> Job<'a> {
        let job = Job {
            input: &workload.answers,
            ..Job::new(program, workload)
        };
        job.exact()
    }

    /// Runs the job once, and panics unless its output is right to the byte.
    pub fn exact(self) -> Job<'a> {
        self.time();
        let is_right = fs::read(scratch("output")).unwrap() == fs::read(self.answers).unwrap();
        let name = self.program.name();
        assert!(is_right, "{} is wrong on {:?}", name, self.input);
        self
    }

    /// The seconds that one run takes. It is not a checker's `Process`, whose process group
    /// and polling would be timed with it.
    fn time(&self) -> f64 {
        // A new file each time: ext4 flushes one that was truncated and rewritten.
        let _ = fs::remove_file(scratch("output"));
        let mut command = self.program.command();
        command.stderr(Stdio::null());
        command.stdin(File::open(self.input).unwrap());
        command.stdout(File::create(scratch("output")).unwrap());
        let start = Instant::now();
        let status = command.status();
        let elapsed = start.elapsed();
        let succeeded = matches!(status, Ok(status) if status.success());
        assert!(succeeded, "{} failed: {:?}", self.program.name(), status);
        elapsed.as_secs_f64()
    }

    pub fn seconds(&self) -> f64 {
        estimate(|| self.time()).median
    }

    /// Each pair runs in random order: strict turns can fall in step with the machine.
    pub fn ratio_to(&self, baseline: &Job) -> Estimate {
        let mut coin = random::below(2);
        estimate(|| {
            if coin.next() == Some(0) {
                self.time() / baseline.time()
            } else {
                let baseline = baseline.time();
                self.time() / baseline
            }
        })
    }

    /// Linux's record of peak resident memory, read once every answer is out. The
    /// input is a pipe, held open so that the process is still there to be asked.
    pub fn peak_mib(&self) -> Option<f64> {
        let mut command = self.program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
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

fn estimate(mut sample: impl FnMut() -> f64) -> Estimate {
    let start = Instant::now();
    let mut samples = vec![sample()];
    while samples.len() < MOST_SAMPLES && start.elapsed() < SAMPLING_TIME {
        samples.push(sample());
    }
    samples.sort_by(f64::total_cmp);
    Estimate {
        median: samples[samples.len() / 2],
        samples: samples.len(),
    }
}
