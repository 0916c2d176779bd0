//! A child process that cannot hang its caller, flood it or outlive it.

use std::io::{self, Read};
use std::process::{Child, Command, Output};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For standard output and standard error, each.
    pub bytes: usize,
}

/// The limit that a process broke.
#[derive(Debug, PartialEq)]
pub enum Runaway {
    Hung,
    Flooded,
}

/// Killed when dropped, so also when a failed assertion unwinds past it.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        command.spawn().map(|child| Process { child })
    }

    /// Waits for the end, collecting the pipes that the caller has not taken.
    pub fn finish(mut self, limits: Limits) -> Result<Output, Runaway> {
        let deadline = Instant::now() + limits.time;
        let stdout = drain(self.child.stdout.take(), limits.bytes);
        let stderr = drain(self.child.stderr.take(), limits.bytes);
        let stdout = collect(stdout, deadline)?;
        let stderr = collect(stderr, deadline)?;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                return Ok(Output {
                    status,
                    stdout,
                    stderr,
                });
            }
            thread::sleep(Duration::from_millis(1));
        }
        Err(Runaway::Hung)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A child that has already ended needs neither, so an error is no news.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

type Drained = Receiver<Result<Vec<u8>, Runaway>>;

/// Each pipe gets a thread, or the child could block on one while we wait on the other.
fn drain(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Drained {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(pipe) = pipe {
            pipe.take(limit as u64 + 1).read_to_end(&mut bytes).unwrap();
        }
        if bytes.len() > limit {
            sender.send(Err(Runaway::Flooded))
        } else {
            sender.send(Ok(bytes))
        }
    });
    receiver
}

fn collect(drained: Drained, deadline: Instant) -> Result<Vec<u8>, Runaway> {
    let time_left = deadline.saturating_duration_since(Instant::now());
    drained.recv_timeout(time_left).or(Err(Runaway::Hung))?
}
