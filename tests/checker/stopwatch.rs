//! A run from file to file, timed from its spawn to its exit.
//!
//! `Process::finish` polls, which would blur the time of a short run. Here the wait blocks,
//! and a watchdog that sleeps through such a run holds a long one to its limits.

use super::process::{self, Ending, Limits, Process, Run, STDERR_END_BYTES};
use super::{capture, program::Program, scratch::Scratch};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// The child, as the watchdog knows it.
struct Watched {
    id: u32,
    started: Instant,
}

pub fn run(program: &Program, input: &Path, scratch: &Scratch, limits: Limits) -> io::Result<Run> {
    let (stdout, stderr) = (scratch.fresh("stdout"), scratch.fresh("stderr"));
    let mut command = program.command();
    command.stdin(File::open(input)?);
    command.stdout(File::create(&stdout)?);
    command.stderr(File::create(&stderr)?);
    let (took, mut ending) = time(&mut command, &stdout, limits)?;

    let mut printed = Vec::with_capacity(limits.stdout_bytes + 1);
    let mut stdout = File::open(stdout)?.take(limits.stdout_bytes as u64 + 1);
    stdout.read_to_end(&mut printed)?;
    // The watchdog misses a flood that ends while it sleeps.
    if printed.len() > limits.stdout_bytes {
        ending = Ending::TooMuchOutput;
    }
    Ok(Run {
        stdout: printed,
        stderr: capture::ends_of(File::open(stderr)?, STDERR_END_BYTES)?,
        ending,
        took,
    })
}

fn time(command: &mut Command, stdout: &Path, limits: Limits) -> io::Result<(Duration, Ending)> {
    let watched = OnceLock::new();
    thread::scope(|scope| {
        let (running, ended) = mpsc::channel();
        let watchdog = scope.spawn(|| watch(&watched, ended, stdout, limits));

        let mut process = Process::spawn(command)?;
        let (id, started) = (process.child.id(), process.started);
        watched.get_or_init(|| Watched { id, started });
        let status = process.child.wait()?;
        let took = started.elapsed();

        drop(running);
        let overrun = watchdog.join().unwrap();
        Ok((took, overrun.unwrap_or(Ending::Exited(status))))
    })
}

/// Until `ended` is hung up, kills a child that passes a limit, and returns which.
fn watch(
    watched: &OnceLock<Watched>,
    ended: Receiver<()>,
    stdout: &Path,
    limits: Limits,
) -> Option<Ending> {
    while ended.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let Some(child) = watched.get() else { continue };
        let overrun = if fs::metadata(stdout).unwrap().len() > limits.stdout_bytes as u64 {
            Ending::TooMuchOutput
        } else if child.started.elapsed() > limits.time {
            Ending::OutOfTime(limits.time)
        } else {
            continue;
        };
        kill(child.id);
        return Some(overrun);
    }
    None
}

/// By its id, as `Child::kill` cannot be called during `Child::wait`.
fn kill(id: u32) {
    let (killer, flags) = if cfg!(unix) {
        ("sh", ["-c", "kill -KILL $0"])
    } else {
        ("taskkill", ["/F", "/PID"])
    };
    let mut command = Command::new(killer);
    let _lock = process::spawn_lock();
    // It fails only if the child has just ended by itself.
    let _ = command.args(flags).arg(id.to_string()).output();
}
