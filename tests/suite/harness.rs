//! A broken build must fail a test, not the machine.

use crate::support::binary::{self, unless_hung, LIMITS};
use crate::support::process::{Limits, Runaway};
use std::io::{ErrorKind, Write};
use std::time::Duration;

#[test]
fn a_flood_of_output_is_cut_off() {
    let mut process = binary::spawn(binary::command().args(["--pegs=3", "--moves"]));
    let mut stdin = process.child.stdin.take().unwrap();
    stdin.write_all(b"32\n").unwrap();
    let limits = Limits {
        bytes: 1000,
        ..LIMITS
    };
    assert_eq!(process.finish(limits), Err(Runaway::Flooded));
}

#[test]
fn a_child_that_does_not_end_is_killed() {
    let mut process = binary::spawn(&mut binary::command());
    let mut stdin = process.child.stdin.take().unwrap();
    let limits = Limits {
        time: Duration::from_millis(10),
        ..LIMITS
    };
    assert_eq!(process.finish(limits), Err(Runaway::Hung));
    // A living child would skip white space for ever.
    let error = unless_hung(move || loop {
        if let Err(error) = stdin.write_all(b"\n") {
            break error;
        }
    });
    assert_eq!(error.kind(), ErrorKind::BrokenPipe);
}

#[test]
#[should_panic(expected = "the real cause")]
fn a_failed_assertion_is_not_called_a_hang() {
    unless_hung(|| panic!("the real cause"));
}
