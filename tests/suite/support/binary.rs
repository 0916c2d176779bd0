//! Runs the real binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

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
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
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

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A refusal may close the pipe early, so a failed write is no error here.
    thread::spawn(move || stdin.write_all(&input));
    wait(child)
}

pub fn wait(child: Child) -> Outcome {
    let output = unless_hung(|| child.wait_with_output().unwrap());
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Turns a hang into a failed test. The limit is far too long to measure speed.
pub fn unless_hung<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()).is_ok());
    let result = receiver.recv_timeout(Duration::from_secs(120));
    result.expect("the binary neither answered nor ended")
}
