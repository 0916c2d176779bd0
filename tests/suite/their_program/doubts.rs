//! The `search:` line, which says that a reported input may hold queries that do not matter.
//! The cases that need a time limit to pass are in `deadlines`.

use super::entry::{fail, COMES_AND_GOES, QUICK, SEARCHING};
use super::stand_ins::{counting, failing_once, on_one_run, run_count, stand_in, TIMED_RUN};
use crate::checker::checks::Settings;
use std::time::Duration;

const RERUNNING: Settings = Settings {
    reruns: Settings::BENCH.reruns,
    ..SEARCHING
};

/// A program that is wrong on N = 0 fails the first check and one trial, and is then rerun.
const FIRST_RERUN: usize = 2;
const LAST_RERUN: usize = FIRST_RERUN + 5;

#[test]
fn a_fault_comes_and_goes_if_any_rerun_passes() {
    for index in [FIRST_RERUN, LAST_RERUN] {
        let program = on_one_run("now-and-then", index, "hanoi", "echo 7");
        let report = fail(RERUNNING, &program);
        assert_eq!(report.input.unwrap(), "0");
        assert_eq!(report.search.unwrap(), COMES_AND_GOES);
        assert_eq!(run_count(&program), index + 1);
    }
}

#[test]
fn it_is_the_reported_input_that_is_rerun() {
    // The whole input holds 1, so it fails every time.
    let script = "if asks_for 1; then echo 7; else hanoi; fi";
    let report = fail(
        RERUNNING,
        &on_one_run("rerun-part", FIRST_RERUN, script, "echo 7"),
    );
    assert_eq!(report.input.unwrap(), "0");
    assert_eq!(report.search.unwrap(), COMES_AND_GOES);
}

#[test]
fn a_rerun_may_take_longer_than_the_judges_limit() {
    let settings = Settings {
        judge_time: Duration::ZERO,
        ..RERUNNING
    };
    let program = on_one_run("slow-rerun", FIRST_RERUN, "sleep 0.1; hanoi", "echo 7");
    assert_eq!(fail(settings, &program).search.unwrap(), COMES_AND_GOES);
}

#[test]
fn a_flood_is_rerun() {
    let program = on_one_run("rerun-flood", FIRST_RERUN, "hanoi", "yes 7");
    assert_eq!(fail(RERUNNING, &program).search.unwrap(), COMES_AND_GOES);
}

#[test]
fn a_rerun_that_fails_in_another_way_is_no_pass() {
    let program = on_one_run("another-way", FIRST_RERUN, "exit 3", "echo 7");
    assert_eq!(fail(RERUNNING, &program).search, None);
    assert_eq!(run_count(&program), LAST_RERUN + 1);
}

#[test]
fn a_fault_that_only_one_check_shows_comes_and_goes() {
    let report = fail(RERUNNING, &failing_once("one-check", 1, "echo 7"));
    assert_eq!(report.input.unwrap(), "1 2 28 64");
    assert_eq!(report.search.unwrap(), COMES_AND_GOES);
}

#[test]
fn a_fault_that_needs_a_file_has_its_hint_instead() {
    let program = stand_in("needs-a-file", "[ -f /dev/stdout ] && echo 7; hanoi");
    for settings in [RERUNNING, QUICK] {
        let report = fail(settings, &program);
        assert_eq!(report.search, None);
        assert!(report.hint.unwrap().contains("failed in a timed run"));
    }
}

#[test]
fn a_timed_runs_fault_that_a_trial_shows_too_is_rerun() {
    let script = format!(
        "case $run in {} | {}) echo 7 ;; *) hanoi ;; esac",
        TIMED_RUN,
        TIMED_RUN + 1
    );
    let report = fail(RERUNNING, &counting("timed-and-piped", &script));
    assert_eq!(report.input.unwrap(), "1");
    assert_eq!(report.search.unwrap(), COMES_AND_GOES);
}
