//! A child process that cannot hang its caller, flood it or outlive it.

use super::capture::Capture;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How much of each end of standard error is kept: room for Java's 1024 lines of stack.
pub const STDERR_END_BYTES: usize = 256 * 1024;

/// How long to go on reading after the kill, in case something escaped it with a pipe.
const LAST_READS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub stdout_bytes: usize,
}

/// What a run gives, however it ends.
pub struct Run {
    pub stdout: Vec<u8>,
    /// If it is long, only its start and its end.
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime(Duration),
    TooMuchOutput,
}

/// No child is spawned while this is held. On macOS std makes a pipe and only then marks it
/// close-on-exec, so a parallel spawn could inherit it (rust-lang/rust#95584).
pub fn spawn_lock() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Killed when dropped, so also when a failed assertion unwinds past it. On Unix, so is
/// all that it started in its process group.
pub struct Process {
    pub child: Child,
    /// When the child was spawned. The shell that cleans up after it is spawned earlier, so
    /// that the child's time does not include the shell's start.
    pub started: Instant,
    #[cfg(unix)]
    _cleanup: super::cleanup::Cleanup,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        let _lock = spawn_lock();
        Ok(Process {
            #[cfg(unix)]
            _cleanup: super::cleanup::Cleanup::of_group(command),
            started: Instant::now(),
            child: command.spawn()?,
        })
    }

    /// Waits for the end, collecting the pipes that the caller has not taken.
    pub fn finish(mut self, limits: Limits) -> Run {
        let one_too_many = limits.stdout_bytes + 1;
        let stdout = self.child.stdout.take();
        let stdout = stdout.map(|pipe| pipe.take(one_too_many as u64));
        let stdout = Capture::start(stdout, one_too_many);
        let stderr = Capture::start(self.child.stderr.take(), STDERR_END_BYTES);

        let ending = self.wait_for_ending(&stdout, limits);
        let took = self.started.elapsed();
        drop(self);
        poll(LAST_READS, || {
            stdout.final_length().and(stderr.final_length())
        });
        Run {
            stdout: stdout.so_far(),
            stderr: stderr.so_far(),
            ending,
            took,
        }
    }

    fn wait_for_ending(&mut self, stdout: &Capture, limits: Limits) -> Ending {
        let mut exit_status = || self.child.try_wait().unwrap();
        // An exit is not the end while standard output is open: a child may still write.
        let in_time = poll(limits.time, || match stdout.final_length()? {
            length if length > limits.stdout_bytes => Some(Ending::TooMuchOutput),
            _ => exit_status().map(Ending::Exited),
        });
        in_time.unwrap_or_else(|| match exit_status() {
            // A signal or a bad status is the fault, even if such a child used up the time.
            Some(status) if !status.success() => Ending::Exited(status),
            _ => Ending::OutOfTime(limits.time),
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A child that has already ended needs neither, so an error is no news.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The first thing that `look` finds within `time`, at most about 0.2 ms and 1% late.
fn poll<T>(time: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = look();
        if found.is_some() || start.elapsed() >= time {
            return found;
        }
        thread::sleep(Duration::from_micros(200) + start.elapsed() / 100);
    }
}
