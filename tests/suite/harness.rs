//! A broken build must fail a test, not the machine. A busy machine must not fail a test.

use crate::checker::process::{spawn_lock, Ending, Limits};
use crate::support::binary::{self, unless_hung, LIMITS};
use crate::support::patiently;
use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

#[test]
fn a_flood_of_output_is_cut_off() {
    let mut process = binary::spawn(binary::command().args(["--pegs=3", "--moves"]));
    let mut stdin = process.child.stdin.take().unwrap();
    stdin.write_all(b"32\n").unwrap();
    let limits = Limits {
        stdout_bytes: 1000,
        ..LIMITS
    };
    let run = process.finish(limits);
    assert_eq!(run.ending, Ending::TooMuchOutput);
    assert!(run.stdout.starts_with(b"4294967295\n"));
}

#[test]
fn a_child_that_does_not_end_is_killed() {
    let mut process = binary::spawn(&mut binary::command());
    let mut stdin = process.child.stdin.take().unwrap();
    let limits = Limits {
        time: Duration::from_millis(10),
        ..LIMITS
    };
    assert_eq!(
        process.finish(limits).ending,
        Ending::OutOfTime(limits.time)
    );
    // A living child would skip white space for ever.
    let error = unless_hung(move || loop {
        if let Err(error) = stdin.write_all(b"\n") {
            break error;
        }
    });
    assert_eq!(error.kind(), ErrorKind::BrokenPipe);
}

#[test]
fn a_spawn_waits_for_the_lock() {
    let lock = spawn_lock();
    let run = thread::spawn(|| binary::output(&[], "2"));
    thread::sleep(Duration::from_millis(200));
    assert!(!run.is_finished());
    drop(lock);
    assert_eq!(run.join().unwrap(), "3\n");
}

#[test]
#[cfg(unix)]
fn standard_error_keeps_its_ends_in_bounded_memory() {
    use crate::checker::process::STDERR_END_BYTES;

    let script = "{ echo first; yes | head -n 5000000; echo last; } >&2";
    let run = binary::spawn(&mut binary::shell(script)).finish(LIMITS);
    assert!(run.stderr.starts_with(b"first\ny\n") && run.stderr.ends_with(b"y\nlast\n"));
    assert!(run.stderr.len() < 4 * STDERR_END_BYTES);
}

#[test]
#[should_panic(expected = "the real cause")]
fn a_failed_assertion_is_not_called_a_hang() {
    unless_hung(|| panic!("the real cause"));
}

#[test]
fn a_case_gets_longer_limits_until_it_passes() {
    let tried = Mutex::new(Vec::new());
    patiently(|unit| {
        tried.lock().unwrap().push(unit.as_secs());
        assert!(unit.as_secs() > 5);
    });
    assert_eq!(tried.into_inner().unwrap(), [1, 3, 9]);
}

#[test]
#[should_panic(expected = "wrong in 27s")]
fn a_case_that_fails_with_the_longest_limits_fails() {
    patiently(|unit| panic!("wrong in {:?}", unit));
}
