//! Programs that do not end. Each case mostly waits, so they share one test and run at once.

use super::entry::{fail, pass, LONG, OUT_OF_TIME, QUICK, SEARCHING};
use super::leftovers::{assert_all_dead, wrapper};
use super::stand_ins::{counting, cut_short, failing_once, run_count, stand_in, RUNS, TIMED_RUN};
use crate::checker::{checks::Settings, inputs, oracle::answer};
use crate::support::binary::unless_hung;
use std::fs::{self, File};
use std::thread;
use std::time::Duration;

/// These leave a busy machine time to run what comes before the wait.
const fn short(settings: Settings) -> Settings {
    Settings {
        run_time: Duration::from_millis(1500),
        judge_time: Duration::from_secs(1),
        ..settings
    }
}

/// The search ends with the first trial that runs out of time.
const ONE_SLOW_TRIAL: Settings = Settings {
    search_time: short(QUICK).judge_time,
    ..short(QUICK)
};

#[test]
fn every_case() {
    thread::scope(|scope| {
        scope.spawn(a_hang_is_shrunk_under_the_judges_limit);
        scope.spawn(a_search_that_runs_out_of_time_keeps_its_best);
        scope.spawn(no_trial_starts_after_the_searchs_limit);
        scope.spawn(no_rerun_starts_after_the_searchs_limit);
        scope.spawn(|| a_timeout_is_not_rerun("sleep 600"));
        scope.spawn(|| a_timeout_is_not_rerun("echo 7; sleep 600"));
        scope.spawn(a_wrong_line_is_named_though_time_runs_out);
        scope.spawn(a_slow_program_is_told_how_far_it_got);
        scope.spawn(a_silent_hang_gets_no_hint);
        scope.spawn(time_for_only_one_query_gets_no_hint);
        scope.spawn(|| a_hang_after_every_answer_fails(0));
        scope.spawn(|| a_hang_after_every_answer_fails(1));
        scope.spawn(|| a_hang_after_every_answer_fails(2));
        scope.spawn(|| a_hang_after_every_answer_fails(3));
        scope.spawn(|| nothing_is_left_running(0, "wait", 1.5));
        scope.spawn(|| nothing_is_left_running(TIMED_RUN, "wait", 3.0));
        // This is what the system does to a group when a member reads the terminal.
        scope.spawn(|| nothing_is_left_running(0, "kill -TTIN 0; wait", 1.5));
        scope.spawn(running_out_of_time_on_the_longest_input_is_no_fault);
        scope.spawn(a_slow_program_that_takes_the_last_n_for_the_largest_fails);
        scope.spawn(an_endless_loop_that_needs_random_n_is_not_slowness);
        scope.spawn(|| a_long_run_cut_short_is_compared("echo 2", "2"));
        scope.spawn(|| a_long_run_cut_short_is_compared("printf x", "\"x\""));
        scope.spawn(a_crash_is_not_slowness_though_a_child_holds_the_output);
    });
}

fn a_hang_is_shrunk_under_the_judges_limit() {
    let script = r#"sed '/^10000$/,$d' "$input" | answer; ! asks_for 10000 || sleep 600"#;
    let report = fail(short(SEARCHING), &stand_in("hang", script));
    assert!(report.verdict.starts_with("did not end within 1 s"));
    assert_eq!(report.input.unwrap(), "10000");
    let expected = "on the whole input (each N once), it did not end within 1.5 s, \
                    with 10000 of 10001 answers printed";
    assert_eq!(report.failed_check.unwrap(), expected);
    assert_eq!(report.search, None);
}

fn a_search_that_runs_out_of_time_keeps_its_best() {
    // It hangs on any input, so a search with more time would go on to a single N.
    let program = stand_in("long-search", "hanoi | head -n 3; sleep 600");
    let report = fail(ONE_SLOW_TRIAL, &program);
    assert_eq!(report.input.unwrap(), "0 1 2");
    assert_eq!(report.search.unwrap(), OUT_OF_TIME);
}

fn no_trial_starts_after_the_searchs_limit() {
    // The crash needs 0 and 4. The first trial that leaves a gap between them uses up the time.
    let script = r#"
        xargs <"$input" >"$0.last"
        asks_for 0 4 || { hanoi; exit; }
        asks_for 1 || sleep 3
        hanoi | head -n 4; exit 3"#;
    let settings = Settings {
        search_time: Duration::from_secs(3),
        ..QUICK
    };
    let program = stand_in("late-trial", script);
    let report = fail(settings, &program);
    assert_eq!(report.input.unwrap(), "0 2 3 4");
    assert_eq!(report.search.unwrap(), OUT_OF_TIME);
    assert_eq!(fs::read_to_string(program + ".last").unwrap(), "0 2 3 4\n");
}

fn no_rerun_starts_after_the_searchs_limit() {
    // The search needs only one trial, which uses up its time.
    let program = counting("late-rerun", "echo 7; [ $run = 0 ] || sleep 1");
    let settings = Settings {
        search_time: Duration::from_secs(1),
        ..QUICK
    };
    assert_eq!(fail(settings, &program).search, None);
    assert_eq!(run_count(&program), 2);
}

fn a_timeout_is_not_rerun(script: &str) {
    let program = counting("rerun-timeout", script);
    let report = fail(short(SEARCHING), &program);
    assert_eq!((report.input.as_deref(), report.search), (Some("0"), None));
    assert_eq!(run_count(&program), 2);
}

fn nothing_is_left_running(index: usize, then: &str, seconds: f64) {
    let (program, pipe) = wrapper("left-running", index, then);
    let checker = thread::spawn(move || fail(short(QUICK), &program));
    assert_all_dead(unless_hung(move || File::open(pipe)).unwrap());
    let expected = format!("did not end within {} s, with no answer printed", seconds);
    assert_eq!(checker.join().unwrap().verdict, expected);
}

fn a_wrong_line_is_named_though_time_runs_out() {
    let program = stand_in("wrong-and-slow", r"printf '0\n1\n3\n7\n'; sleep 600");
    let expected = "N = 3: expected 5, got 7";
    assert_eq!(fail(short(QUICK), &program).verdict, expected);
}

fn a_slow_program_is_told_how_far_it_got() {
    let program = stand_in("slow", "hanoi | head -n 65; sleep 600");
    let report = fail(short(QUICK), &program);
    let expected = "did not end within 1.5 s, with 65 of 10001 answers printed";
    assert_eq!((&*report.verdict, report.failed_check), (expected, None));
}

fn a_silent_hang_gets_no_hint() {
    let report = fail(short(QUICK), &stand_in("silent", "sleep 600"));
    let expected = "did not end within 1.5 s, with no answer printed";
    assert_eq!((report.verdict.as_str(), report.hint), (expected, None));
}

fn time_for_only_one_query_gets_no_hint() {
    let script = r#"hanoi | head -n 1; [ $(wc -l <"$input") = 1 ] || sleep 600"#;
    let report = fail(ONE_SLOW_TRIAL, &stand_in("time-for-one", script));
    assert_eq!((report.input.as_deref(), report.hint), (Some("0 1"), None));
}

fn a_hang_after_every_answer_fails(index: usize) {
    let report = fail(
        short(QUICK),
        &failing_once("late-hang", index, "hanoi; sleep 600"),
    );
    let expected = "did not end within 1.5 s, with every answer printed";
    assert_eq!(report.verdict, expected);
    assert_eq!(report.source(), RUNS[index]);
}

fn running_out_of_time_on_the_longest_input_is_no_fault() {
    let first_digit = &answer(inputs::drawn(3)[2])[..1];
    let then = format!("printf {}; sleep 600", first_digit);
    assert!(!pass(short(LONG), &cut_short("long-slow", &then)));
}

fn a_slow_program_that_takes_the_last_n_for_the_largest_fails() {
    let script = r#"
        on_input longest && sleep 600
        last=$(tail -n 1 "$input")
        awk -v last=$last '{ print ($1 > last ? 0 : $1) }' "$input" | answer"#;
    let report = fail(short(LONG), &stand_in("sized-by-last", script));
    assert!(report.verdict.ends_with(", got 0"), "{:?}", report);
    assert_eq!(report.source(), "random");
}

fn an_endless_loop_that_needs_random_n_is_not_slowness() {
    // It hangs if N reaches a new height after a step down.
    let script = r#"
        awk '$1 < top { fell = 1 } $1 > top { if (fell) exit 1; top = $1 }' "$input" || sleep 600
        hanoi"#;
    let report = fail(short(LONG), &stand_in("new-height", script));
    let expected = "did not end within 1.5 s, with no answer printed";
    assert_eq!((&*report.verdict, report.source()), (expected, "random"));
}

fn a_long_run_cut_short_is_compared(print: &str, got: &str) {
    let program = cut_short("long-compared", &format!("{}; sleep 600", print));
    let third = inputs::drawn(3)[2];
    let expected = format!("N = {}: expected {}, got {}", third, answer(third), got);
    assert_eq!(fail(short(LONG), &program).verdict, expected);
}

fn a_crash_is_not_slowness_though_a_child_holds_the_output() {
    let program = cut_short("long-crash", "sleep 600 & exit 3");
    let expected = "crashed (exit status: 3), with 2 of 20000 answers printed";
    assert_eq!(fail(short(LONG), &program).verdict, expected);
}
