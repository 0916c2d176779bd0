//! Programs that do not end. Each case mostly waits, so they share one test and run at once.
//! A case's short limits and waits are multiples of its `unit`, which grows on a busy machine.

use super::entry::{fail, pass, COMES_AND_GOES, LONG, OUT_OF_TIME, QUICK, SEARCHING};
use super::leftovers::wrapper;
use super::stand_ins::{counting, cut_short, failing_once, run_count, stand_in, RUNS, TIMED_RUN};
use crate::checker::{checks::Settings, inputs, oracle::answer};
use crate::support::{at_once, patiently};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

fn run_time(unit: Duration) -> Duration {
    unit * 3 / 2
}

fn short(settings: Settings, unit: Duration) -> Settings {
    Settings {
        run_time: run_time(unit),
        judge_time: unit,
        ..settings
    }
}

/// The search ends with the first trial that runs out of time.
fn one_slow_trial(unit: Duration) -> Settings {
    Settings {
        search_time: unit,
        ..short(QUICK, unit)
    }
}

/// The verdict on a run that had `printed` so much when its `time` was up.
fn overdue(time: Duration, printed: &str) -> String {
    let seconds = time.as_secs_f64();
    format!("did not end within {} s, with {} printed", seconds, printed)
}

#[test]
fn every_case() {
    let cases: &[fn(Duration)] = &[
        a_hang_is_shrunk_under_the_judges_limit,
        a_search_that_runs_out_of_time_keeps_its_best,
        no_trial_starts_after_the_searchs_limit,
        no_rerun_starts_after_the_searchs_limit,
        |unit| a_timeout_is_not_rerun("sleep 600", unit),
        |unit| a_timeout_is_not_rerun("echo 7; sleep 600", unit),
        a_fault_is_rerun_if_only_the_whole_input_timed_out,
        a_wrong_line_is_named_though_time_runs_out,
        a_slow_program_is_told_how_far_it_got,
        a_silent_hang_gets_no_hint,
        time_for_only_one_query_gets_no_hint,
        |unit| a_hang_after_every_answer_fails(0, unit),
        |unit| a_hang_after_every_answer_fails(1, unit),
        |unit| a_hang_after_every_answer_fails(2, unit),
        |unit| a_hang_after_every_answer_fails(3, unit),
        |unit| a_hang_after_every_answer_fails(4, unit),
        |unit| a_hang_after_every_answer_fails(5, unit),
        the_runs_on_one_n_share_a_time_of_their_own,
        the_short_lists_share_a_time_of_their_own,
        |unit| nothing_is_left_running(0, "wait", run_time(unit), unit),
        |unit| nothing_is_left_running(TIMED_RUN, "wait", 2 * run_time(unit), unit),
        // This is what the system does to a group when a member reads the terminal.
        |unit| nothing_is_left_running(0, "kill -TTIN 0; wait", run_time(unit), unit),
        running_out_of_time_on_the_longest_input_is_no_fault,
        a_slow_program_that_takes_the_last_n_for_the_largest_fails,
        an_endless_loop_that_needs_random_n_is_not_slowness,
        |unit| a_long_run_cut_short_is_compared("echo 2", "2", unit),
        |unit| a_long_run_cut_short_is_compared("printf x", "\"x\"", unit),
        a_crash_is_not_slowness_though_a_child_holds_the_output,
    ];
    at_once(cases, patiently);
}

fn a_hang_is_shrunk_under_the_judges_limit(unit: Duration) {
    let script = r#"sed '/^10000$/,$d' "$input" | answer; ! asks_for 10000 || sleep 600"#;
    let report = fail(short(SEARCHING, unit), &stand_in("hang", script));
    assert_eq!(report.verdict, overdue(unit, "no answer"));
    assert_eq!(report.input.unwrap(), "10000");
    let whole = overdue(run_time(unit), "10000 of 10001 answers");
    let expected = format!("on the whole input (each N once), it {}", whole);
    assert_eq!(report.failed_check.unwrap(), expected);
    assert_eq!(report.search, None);
}

fn a_search_that_runs_out_of_time_keeps_its_best(unit: Duration) {
    // It hangs on any input, so a search with more time would go on to a single N.
    let program = stand_in("long-search", "hanoi | head -n 3; sleep 600");
    let report = fail(one_slow_trial(unit), &program);
    assert_eq!(report.input.unwrap(), "0 1 2");
    assert_eq!(report.search.unwrap(), OUT_OF_TIME);
}

fn no_trial_starts_after_the_searchs_limit(unit: Duration) {
    // The crash needs 0 and 4. The first trial that leaves a gap between them uses up the time.
    let settings = Settings {
        search_time: unit * 3,
        ..QUICK
    };
    let script = format!(
        r#"
        xargs <"$input" >"$0.last"
        asks_for 0 4 || {{ hanoi; exit; }}
        asks_for 1 || sleep {}
        hanoi | head -n 4; exit 3"#,
        settings.search_time.as_secs()
    );
    let program = stand_in("late-trial", &script);
    let report = fail(settings, &program);
    assert_eq!(report.input.unwrap(), "0 2 3 4");
    assert_eq!(report.search.unwrap(), OUT_OF_TIME);
    assert_eq!(fs::read_to_string(program + ".last").unwrap(), "0 2 3 4\n");
}

fn no_rerun_starts_after_the_searchs_limit(unit: Duration) {
    // The search needs only one trial, which uses up its time.
    let script = format!("echo 7; [ $run = 0 ] || sleep {}", unit.as_secs());
    let program = counting("late-rerun", &script);
    let settings = Settings {
        search_time: unit,
        ..QUICK
    };
    assert_eq!(fail(settings, &program).search, None);
    assert_eq!(run_count(&program), 2);
}

fn a_timeout_is_not_rerun(script: &str, unit: Duration) {
    let program = counting("rerun-timeout", script);
    let report = fail(short(SEARCHING, unit), &program);
    assert_eq!((report.input.as_deref(), report.search), (Some("0"), None));
    assert_eq!(run_count(&program), 2);
}

fn a_fault_is_rerun_if_only_the_whole_input_timed_out(unit: Duration) {
    // The runs are the first check, one trial and one rerun.
    let script = "case $run in 0) echo 7; sleep 600 ;; 1) echo 7 ;; *) hanoi ;; esac";
    let report = fail(short(SEARCHING, unit), &counting("whole-timeout", script));
    assert_eq!(report.input.unwrap(), "0");
    assert_eq!(report.search.unwrap(), COMES_AND_GOES);
}

fn nothing_is_left_running(index: usize, then: &str, limit: Duration, unit: Duration) {
    let (program, pipe) = wrapper("left-running", index, then);
    let (sender, all_dead) = mpsc::channel();
    thread::spawn(move || sender.send(fs::read(pipe).unwrap()));
    let report = fail(short(QUICK, unit), &program);
    assert_eq!(report.verdict, overdue(limit, "no answer"));
    assert_eq!(all_dead.recv_timeout(unit), Ok(Vec::new()));
}

fn a_wrong_line_is_named_though_time_runs_out(unit: Duration) {
    let program = stand_in("wrong-and-slow", r"printf '0\n1\n3\n7\n'; sleep 600");
    let expected = "N = 3: expected 5, got 7";
    assert_eq!(fail(short(QUICK, unit), &program).verdict, expected);
}

fn a_slow_program_is_told_how_far_it_got(unit: Duration) {
    let program = stand_in("slow", "hanoi | head -n 65; sleep 600");
    let report = fail(short(QUICK, unit), &program);
    let expected = overdue(run_time(unit), "65 of 10001 answers");
    assert_eq!((report.verdict, report.failed_check), (expected, None));
}

fn a_silent_hang_gets_no_hint(unit: Duration) {
    let report = fail(short(QUICK, unit), &stand_in("silent", "sleep 600"));
    let expected = overdue(run_time(unit), "no answer");
    assert_eq!((report.verdict, report.hint), (expected, None));
}

fn time_for_only_one_query_gets_no_hint(unit: Duration) {
    let script = r#"hanoi | head -n 1; [ $(wc -l <"$input") = 1 ] || sleep 600"#;
    let report = fail(one_slow_trial(unit), &stand_in("time-for-one", script));
    assert_eq!((report.input.as_deref(), report.hint), (Some("0 1"), None));
}

fn a_hang_after_every_answer_fails(index: usize, unit: Duration) {
    let report = fail(
        short(QUICK, unit),
        &failing_once("late-hang", index, "hanoi; sleep 600"),
    );
    let expected = overdue(run_time(unit), "every answer");
    assert_eq!(report.verdict, expected);
    assert_eq!(report.source(), RUNS[index]);
}

fn the_runs_on_one_n_share_a_time_of_their_own(unit: Duration) {
    let settings = Settings {
        alone_time: unit,
        ..QUICK
    };
    assert_two_runs_fill("alone", settings, unit);
}

fn the_short_lists_share_a_time_of_their_own(unit: Duration) {
    let settings = Settings {
        lists_time: unit,
        ..QUICK
    };
    assert_two_runs_fill("list", settings, unit);
}

/// The `settings` give `time` to the `series` of runs that has that name in `RUNS`.
fn assert_two_runs_fill(series: &str, settings: Settings, time: Duration) {
    let first = RUNS.iter().position(|&name| name == series).unwrap();
    // The run before the series takes all of that time, and its own first two take half each.
    let script = format!(
        "case $((run - {})) in -1) sleep {} ;; 0 | 1) sleep {} ;; esac; hanoi",
        first,
        time.as_secs(),
        time.as_secs_f64() / 2.0
    );
    let program = counting("slow-start", &script);
    assert!(pass(settings, &program));
    // `RUNS` has one such run, and this program gets two.
    assert_eq!(run_count(&program), RUNS.len() + 1);
}

fn running_out_of_time_on_the_longest_input_is_no_fault(unit: Duration) {
    let first_digit = &answer(inputs::drawn(3)[2])[..1];
    let then = format!("printf {}; sleep 600", first_digit);
    assert!(!pass(short(LONG, unit), &cut_short("long-slow", &then)));
}

fn a_slow_program_that_takes_the_last_n_for_the_largest_fails(unit: Duration) {
    let script = r#"
        on_input longest && sleep 600
        last=$(tail -n 1 "$input")
        awk -v last=$last '{ print ($1 > last ? 0 : $1) }' "$input" | answer"#;
    let report = fail(short(LONG, unit), &stand_in("sized-by-last", script));
    assert!(report.verdict.ends_with(", got 0"), "{:?}", report);
    assert_eq!(report.source(), "random");
}

fn an_endless_loop_that_needs_random_n_is_not_slowness(unit: Duration) {
    // It hangs if N reaches a new height after a step down.
    let script = r#"
        awk '$1 < top { fell = 1 } $1 > top { if (fell) exit 1; top = $1 }' "$input" || sleep 600
        hanoi"#;
    let report = fail(short(LONG, unit), &stand_in("new-height", script));
    let expected = overdue(run_time(unit), "no answer");
    assert_eq!((&report.verdict, report.source()), (&expected, "random"));
}

fn a_long_run_cut_short_is_compared(print: &str, got: &str, unit: Duration) {
    let program = cut_short("long-compared", &format!("{}; sleep 600", print));
    let third = inputs::drawn(3)[2];
    let expected = format!("N = {}: expected {}, got {}", third, answer(third), got);
    assert_eq!(fail(short(LONG, unit), &program).verdict, expected);
}

fn a_crash_is_not_slowness_though_a_child_holds_the_output(unit: Duration) {
    let program = cut_short("long-crash", "sleep 600 & exit 3");
    let expected = "crashed (exit status: 3), with 2 of 20000 answers printed";
    assert_eq!(fail(short(LONG, unit), &program).verdict, expected);
}
