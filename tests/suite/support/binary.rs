//! Runs the real binary.

use crate::checker::process::{Ending, Limits, Process};
use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Far beyond what any test needs, even on a busy machine. They only stop a broken build.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    stdout_bytes: 64 << 20,
};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn success(stdout: &str) -> Outcome {
        Outcome {
            status: Some(0),
            stdout: stdout.to_owned(),
            stderr: String::new(),
        }
    }

    pub fn failure(status: i32, stdout: &str, message: &str) -> Outcome {
        Outcome {
            status: Some(status),
            stdout: stdout.to_owned(),
            stderr: format!("hanoi: {}\n", message),
        }
    }
}

/// The binary with all three streams piped.
pub fn command() -> Command {
    piped(HANOI)
}

/// `script` in `sh`, with the binary as `$0` and all three streams piped.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = piped("sh");
    command.args(["-c", script, HANOI]);
    command
}

/// A second copy of this suite, which runs only the tests with `name` in theirs.
#[cfg(unix)]
pub fn this_suite(name: &str) -> Command {
    let mut command = piped(std::env::current_exe().unwrap());
    command.arg(name);
    command
}

pub fn piped(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    command
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    feed(command().args(arguments), input)
}

/// The output of a run that must succeed in silence.
pub fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout
}

pub fn spawn(command: &mut Command) -> Process {
    Process::spawn(command).unwrap()
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut process = spawn(command);
    let mut stdin = process.child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // A refusal may close the pipe early, so a failed write is no error here.
    thread::spawn(move || stdin.write_all(&input));
    wait(process)
}

pub fn wait(process: Process) -> Outcome {
    wait_within(process, LIMITS)
}

pub fn wait_within(process: Process, limits: Limits) -> Outcome {
    let run = process.finish(limits);
    let Ending::Exited(status) = run.ending else {
        panic!("the binary ran away: {:?}", run.ending);
    };
    Outcome {
        status: status.code(),
        stdout: String::from_utf8(run.stdout).unwrap(),
        stderr: String::from_utf8(run.stderr).unwrap(),
    }
}

/// Turns a hang in `work` into a failed test, and passes on its own failure unchanged.
pub fn unless_hung<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    let worker = thread::spawn(move || sender.send(work()).is_ok());
    match receiver.recv_timeout(LIMITS.time) {
        Ok(result) => result,
        Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().unwrap_err()),
        Err(RecvTimeoutError::Timeout) => panic!("the solution neither answered nor ended"),
    }
}
