//! Each bad ending fails a program, on whichever run it comes. Timeouts are in `deadlines`.

use super::entry::{fail, LONG, MILLION, QUICK};
use super::stand_ins::{cut_short, failing_once, stand_in, RUNS, TIMED_RUN};
use crate::support::at_once;

const TIMED_HINT: &str = "it passed the checks, which write to a pipe, but failed in a timed run, \
    which writes to a file. Add > out.txt to the replay to try a file. The fault may also come \
    only now and then";

/// On whichever run it comes, `script` must get a verdict that holds `words`.
fn assert_fails_on_each_run(folder: &str, script: &str, words: &str) {
    let reports = at_once(0..RUNS.len(), |index| {
        fail(QUICK, &failing_once(folder, index, script))
    });
    for (index, report) in reports.iter().enumerate() {
        assert!(report.verdict.contains(words), "{:?}", report);
        assert_eq!(report.source(), RUNS[index]);
        let is_timed = index == TIMED_RUN;
        assert_eq!(report.hint.as_deref() == Some(TIMED_HINT), is_timed);
    }
}

#[test]
fn a_wrong_last_line() {
    let script = "hanoi | sed '$s/.*/7/'";
    assert_fails_on_each_run("ending-wrong", script, ", got 7");
}

#[test]
fn endless_output() {
    let words = "after the last N: expected the end of the output, got 7";
    assert_fails_on_each_run("ending-flood", "hanoi; yes 7", words);
}

#[test]
fn a_missing_last_line() {
    let words = "output stops short or is not flushed";
    assert_fails_on_each_run("ending-short", "hanoi | sed '$d'", words);
}

#[test]
fn a_missing_last_line_end() {
    let script = r#"printf %s "$(hanoi)""#;
    assert_fails_on_each_run("ending-unfinished", script, "has no newline");
}

#[test]
fn a_bad_status_after_every_answer() {
    let words =
        "printed every answer, but did not exit with status 0 (exit status: 3), saying \"oops\"";
    assert_fails_on_each_run("ending-status", "hanoi; echo oops >&2; exit 3", words);
}

#[test]
fn a_bad_status_just_before_the_last_answer() {
    let script = "hanoi | sed '$d'; exit 3";
    assert_fails_on_each_run("ending-early", script, "crashed (exit status: 3), with ");
}

#[test]
fn death_by_a_signal_after_every_answer() {
    let words = "crashed (signal: 9 (SIGKILL)), with every answer printed";
    assert_fails_on_each_run("ending-signal", "hanoi; kill -KILL $$", words);
}

#[test]
fn a_bad_status_after_the_longest_input_is_not_slowness() {
    let program = stand_in("crash-long", "hanoi; ! on_input longest");
    let expected = "printed every answer, but did not exit with status 0 (exit status: 1)";
    assert_eq!(fail(LONG, &program).verdict, expected);
}

#[test]
fn stopping_short_of_the_longest_input_is_not_slowness() {
    let expected = "output stops short or is not flushed, with 2 of 1000000 answers printed";
    let report = fail(MILLION, &cut_short("short-long", "exit"));
    assert_eq!(report.verdict, expected);
}
