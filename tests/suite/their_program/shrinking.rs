//! A failing input is cut down, and kept where the replay line finds it.

use super::entry::{fail, Report, SEARCHING};
use super::stand_ins::{failing_once, stand_in, TIMED_RUN};
use crate::checker::{checks::Settings, oracle::answer};
use crate::support::at_once;
use std::time::Duration;

#[track_caller]
fn assert_shrinks(folder: &str, script: &str, verdict: &str, input: &str) -> Report {
    let report = fail(SEARCHING, &stand_in(folder, script));
    assert_eq!(report.verdict, verdict);
    assert_eq!(report.input.as_deref(), Some(input));
    assert_eq!((&report.failed_check, &report.search), (&None, &None));
    report
}

#[test]
fn a_crash_that_loses_buffered_output() {
    let cases = [(10_000, 3), (100, 200)];
    at_once(cases, |(disks, lost)| {
        let script = format!(
            r#"asks_for {} || {{ hanoi; exit; }}
            awk 'NR > {1} {{ print held[NR - {1}] }} {{ held[NR] = $1 }} $1 == {0} {{ exit }}' \
                "$input" | answer
            exit 3"#,
            disks, lost
        );
        let verdict = "crashed (exit status: 3), with no answer printed";
        let report = assert_shrinks("crash", &script, verdict, &disks.to_string());
        assert_eq!(report.hint, None);
        assert_eq!(report.run_replay().status, Some(3));
    });
}

#[test]
fn a_running_list_that_is_never_reset() {
    // It answers the largest N so far.
    let script = r#"awk '$1 > top { top = $1 } { print top + 0 }' "$input" | answer"#;
    let (right, stale) = (answer(99), answer(10_000));
    let verdict = format!("N = 99: expected {}, got {}", right, stale);
    let report = assert_shrinks("running-list", script, &verdict, "10000 99");
    assert_eq!(report.output, None);
    assert_eq!(report.run_replay().stdout, format!("{0}\n{0}\n", stale));
}

#[test]
fn a_table_that_printing_spoils() {
    // It answers 46 backwards, once it has answered it before.
    let script = r#"hanoi | awk '$1 == "4609" && seen++ { $1 = 9064 } 1'"#;
    let verdict = "N = 46: expected 4609, got 9064";
    let report = assert_shrinks("reverses", script, verdict, "46 46");
    assert_eq!(report.output, None);
    assert_eq!(report.run_replay().stdout, "4609\n9064\n");
}

#[test]
fn a_wrong_answer_that_needs_three_distant_queries() {
    let script = "asks_for 5 28 || { hanoi; exit; }; hanoi | sed s/^18433$/7/";
    let verdict = "N = 64: expected 18433, got 7";
    let report = assert_shrinks("three-queries", script, verdict, "5 28 64");
    assert_eq!(report.run_replay().stdout, "13\n769\n7\n");
}

#[test]
fn a_crash_that_needs_ten_distant_queries() {
    let needed = "0 3 4 9 20 21 22 40 70 99";
    let script = format!(
        "asks_for {} || {{ hanoi; exit; }}; hanoi | sed '/^{}$/,$d'; exit 3",
        needed,
        answer(99)
    );
    let verdict = "crashed (exit status: 3), with 9 of 10 answers printed";
    let report = assert_shrinks("ten-queries", &script, verdict, needed);
    assert_eq!(report.run_replay().status, Some(3));
}

#[test]
fn room_for_too_few_queries() {
    // The first input is let through, so that a small array can fail on a later one.
    let script = r#"
        on_input first && { hanoi; exit; }
        head -n 20 "$input" | answer
        [ $(wc -l <"$input") -le 20 ]"#;
    let verdict = "crashed (exit status: 1), with 20 of 21 answers printed";
    let report = assert_shrinks("array", script, verdict, "21 queries");
    assert_eq!(report.run_replay().status, Some(1));
}

#[test]
fn the_length_of_the_output_is_that_of_the_shorter_input() {
    let lost = "N = 1: expected 1, got 3";
    let blank = r#"N = 1: expected 1, got """#;
    let heading = r#"N = 0: expected 0, got "Moves""#;
    let cases = [
        ("hanoi | sed 2d", lost, "0 1 2", "2 lines for 3 queries"),
        ("hanoi | sed G", blank, "0 1", "4 lines for 2 queries"),
        ("echo Moves; hanoi", heading, "0", "2 lines for 1 query"),
    ];
    at_once(cases, |(script, verdict, input, output)| {
        let report = assert_shrinks("out-of-step", script, verdict, input);
        assert_eq!(report.output.as_deref(), Some(output));
        assert_eq!(report.hint, None);
    });
}

#[test]
fn a_fault_at_the_end_of_every_input_blames_no_n() {
    let verdict = "line 1 has no newline (LF or CRLF) after 0";
    let report = assert_shrinks("no-line-end", r#"printf %s "$(hanoi)""#, verdict, "0");
    assert_eq!(report.hint, None);
}

#[test]
fn a_bad_status_on_every_input_is_not_called_a_crash() {
    let verdict = "printed every answer, but did not exit with status 0 (exit status: 255)";
    let report = assert_shrinks("void-main", "hanoi; exit 255", verdict, "0");
    assert_eq!(report.hint, None);
}

#[test]
fn a_trial_that_fails_in_another_way_does_not_count() {
    let wrong = "N = 28: expected 769, got 770";
    let extra_line = "hanoi | sed s/^769$/770/; echo";
    assert_shrinks("two-faults", extra_line, wrong, "28");
    let wrong_last_line = "hanoi | sed -e 's/^769$/770/;t' -e '$s/$/0/'";
    assert_shrinks("two-faults", wrong_last_line, wrong, "28");

    let silent_on_one = r#"[ $(wc -l <"$input") = 1 ] && exit; hanoi; ! asks_for 5"#;
    let bad_status = "printed every answer, but did not exit with status 0 (exit status: 1)";
    assert_shrinks("two-faults", silent_on_one, bad_status, "4 5");

    let silent_on_two = r#"[ $(wc -l <"$input") = 2 ] && exit; hanoi; ! asks_for 2 9"#;
    assert_shrinks("two-faults", silent_on_two, bad_status, "2 8 9");
}

#[test]
fn a_wrong_answer_is_shrunk_though_it_comes_after_the_judges_limit() {
    let settings = Settings {
        judge_time: Duration::ZERO,
        ..SEARCHING
    };
    let report = fail(settings, &stand_in("slow-and-wrong", "sleep 0.02; echo 7"));
    assert_eq!(report.input.unwrap(), "0");
}

#[test]
fn a_fault_that_does_not_recur_keeps_its_whole_input() {
    let report = fail(SEARCHING, &failing_once("once", TIMED_RUN, "echo 7"));
    assert_eq!(report.verdict, "N = 1: expected 1, got 7");
    assert_eq!(report.input.unwrap(), "1 2 28 64");
}
