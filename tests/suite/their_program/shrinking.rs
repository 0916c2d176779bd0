//! A failing input is cut down, and kept where the replay line finds it.

use super::entry::{fail, Report, SEARCHING};
use super::stand_ins::{failing_once, stand_in, TIMED_RUN};
use crate::checker::{checks::Settings, oracle::answer, shrink::shortest};
use crate::support::seeded;
use proptest::prelude::*;
use std::time::Duration;

#[track_caller]
fn assert_shrinks(folder: &str, script: &str, verdict: &str, input: &str) -> Report {
    let report = fail(SEARCHING, &stand_in(folder, script));
    assert_eq!(report.verdict, verdict);
    assert_eq!(report.input.as_deref(), Some(input));
    assert_eq!(report.failed_check, None);
    report
}

#[test]
fn a_crash_that_loses_buffered_output() {
    for (disks, lost) in [(10_000, 3), (100, 200)] {
        let script = format!(
            r#"asks_for {} || {{ hanoi; exit; }}
            awk 'NR > {1} {{ print held[NR - {1}] }} {{ held[NR] = $1 }} $1 == {0} {{ exit }}' \
                "$input" | "$HANOI"
            exit 3"#,
            disks, lost
        );
        let verdict = "crashed (exit status: 3), with no answer printed";
        let report = assert_shrinks("crash", &script, verdict, &disks.to_string());
        assert_eq!(report.hint, None);
        assert_eq!(report.run_replay().status, Some(3));
    }
}

#[test]
fn a_running_list_that_is_never_reset() {
    // It answers the largest N so far.
    let script = r#"awk '$1 > top { top = $1 } { print top + 0 }' "$input" | "$HANOI""#;
    let (right, stale) = (answer(99), answer(10_000));
    let verdict = format!("N = 99: expected {}, got {}", right, stale);
    let report = assert_shrinks("running-list", script, &verdict, "10000 99");
    assert_eq!(report.output, None);
    assert_eq!(report.run_replay().stdout, format!("{0}\n{0}\n", stale));
}

#[test]
fn room_for_too_few_queries() {
    // The first input is let through, so that a small array can fail on a later one.
    let script = r#"
        on_input first && { hanoi; exit; }
        head -n 20 "$input" | "$HANOI"
        [ $(wc -l <"$input") -le 20 ]"#;
    let verdict = "crashed (exit status: 1), with 20 of 21 answers printed";
    let report = assert_shrinks("array", script, verdict, "21 queries");
    assert_eq!(report.run_replay().status, Some(1));
}

#[test]
fn the_length_of_the_output_is_that_of_the_shorter_input() {
    let verdict = "N = 1: expected 1, got 3";
    let report = assert_shrinks("lost-line", "hanoi | sed 2d", verdict, "0 1 2");
    assert_eq!(report.output.as_deref(), Some("2 lines"));
    assert_eq!(report.hint, None);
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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_search_finds_the_part_that_a_fault_needs(
        (before, needed, after) in (0..500_000usize, 1..500_000usize, 0..1000usize),
        scale in 0..20usize,
        right in 0..1_000_000usize,
    ) {
        let (start, right) = (before >> scale, right >> scale);
        let culprit = start..start + (needed >> scale).max(1);
        let mut trials = 0;
        let found = shortest(culprit.end + after, right, |part| {
            trials += 1;
            part.start <= culprit.start && culprit.end <= part.end
        });
        prop_assert_eq!(found, culprit);
        // A guess, then two searches that each double and halve over at most 2^20.
        prop_assert!(trials <= 1 + 2 * (20 + 20));
    }

    #[test]
    fn the_search_keeps_the_last_and_shortest_part_that_failed(
        length in 1..1000usize,
        right in 0..1000usize,
        outcomes in prop::collection::vec(any::<bool>(), 0..30),
    ) {
        let (mut outcomes, mut best) = (outcomes.into_iter(), 0..length);
        let found = shortest(length, right, |part| {
            assert!(!part.is_empty() && part.len() < best.len() && part.end <= length);
            let fails = outcomes.next().unwrap_or(false);
            if fails {
                best = part;
            }
            fails
        });
        prop_assert_eq!(found, best);
    }

    #[test]
    fn a_good_guess_settles_the_start_in_two_trials(right in 1..10_000usize) {
        let mut starts = 0;
        shortest(10_001, right, |part| {
            starts += usize::from(part.start == 0);
            part.contains(&right)
        });
        prop_assert!(starts <= 2);
    }
}
