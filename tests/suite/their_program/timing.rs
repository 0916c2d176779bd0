//! The limits, the stopwatch and the ratio that users get. Nothing here asks for a run to be fast.

use super::entry::{pass, EACH_ALONE};
use super::stand_ins::stand_in;
use crate::checker::{checks::Settings, inputs, oracle::lines, program::Program};
use crate::checker::{scratch::Scratch, stopwatch};
use crate::measure;
use crate::support::binary::LIMITS;
use std::cell::RefCell;
use std::fs;
use std::time::{Duration, Instant};

#[test]
fn the_benchmark_has_the_limits_that_the_readme_states() {
    let bench = Settings::BENCH;
    let times = [
        bench.judge_time,
        bench.run_time,
        bench.alone_time,
        bench.lists_time,
        bench.search_time,
    ];
    assert_eq!(times, [3, 10, 3, 3, 30].map(Duration::from_secs));
    assert_eq!(bench.random_queries, 1_000_000);
}

#[test]
fn a_quick_program_gets_each_n_up_to_100_alone() {
    let script = r#"hanoi; { read only; read next || echo $only >>"$0.alone"; } <"$input""#;
    let program = stand_in("each-alone", script);
    assert!(pass(EACH_ALONE, &program));
    let tried = fs::read_to_string(program + ".alone").unwrap();
    assert_eq!(tried, lines(0..=100));
}

/// A longer one could fail a slow program that had time for every earlier check.
#[test]
fn the_random_run_that_must_be_finished_is_a_stretch_of_an_earlier_input() {
    let (earlier, short) = (inputs::unordered().queries, inputs::short_random().queries);
    assert_eq!(short.len(), 400);
    assert!(earlier.windows(short.len()).any(|stretch| stretch == short));
}

#[test]
fn the_stopwatch_reads_at_least_the_sleep_and_at_most_the_whole_call() {
    let (scratch, sleeper) = (Scratch::new(), stand_in("sleeper", "sleep $1"));
    for seconds in ["0", "0.05"] {
        let program = Program::new(sleeper.as_ref(), &[seconds]);
        let start = Instant::now();
        let run = stopwatch::run(&program, "/dev/null".as_ref(), &scratch, LIMITS).unwrap();
        let possible = Duration::from_secs_f64(seconds.parse().unwrap())..=start.elapsed();
        assert!(
            possible.contains(&run.took),
            "{:?} is not in {:?}",
            run.took,
            possible
        );
    }
}

/// The median is 3 wherever the cycle is cut, so a busy machine may take fewer samples.
#[test]
fn the_ratio_is_the_median_of_the_programs_time_over_the_copys() {
    let program_seconds = RefCell::new([6, 4, 200].iter().cycle());
    let program = || {
        let seconds = *program_seconds.borrow_mut().next().unwrap();
        Ok(Duration::from_secs(seconds))
    };
    let copy = || Ok(Duration::from_secs(2));
    assert_eq!(measure::ratio(program, copy).unwrap().median, 3.0);
}
