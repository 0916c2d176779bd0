//! What a run of the benchmark shares with others: the environment, `target`, the terminal.

use super::entry::{call, fail, pass, time_once, QUICK};
use super::stand_ins::stand_in;
use crate::checker::shell_words::quote;
use crate::support::binary::{self, HANOI};
use std::path::Path;
use std::{env, fs};

/// This test runs a second copy of itself, to give the checker an environment.
#[test]
fn a_program_gets_the_users_environment_without_cargos_libraries() {
    const OWN_LIBRARIES: &str = "HANOI_TEST_LIBRARIES";
    if let Ok(own) = env::var(OWN_LIBRARIES) {
        let script = format!(
            r#"[ "${}" = {1} ] && [ "$LD_LIBRARY_PATH" = {1} ] && hanoi"#,
            OWN_LIBRARIES,
            quote(&own)
        );
        assert!(pass(QUICK, &stand_in("environment", &script)));
        return;
    }

    let builds = Path::new(HANOI).parent().unwrap().display();
    let cargos = format!("{0}:{0}/deps:/usr/lib/rustlib/x/lib:/rustup/x/lib", builds);
    let own = format!("{}/mine:/opt/rustlib", builds);
    let mut copy = binary::this_suite("a_program_gets_the_users_environment");
    copy.env("RUSTUP_HOME", "/rustup").env(OWN_LIBRARIES, &own);
    copy.env("LD_LIBRARY_PATH", format!("{}:{}", cargos, own));
    let printed = binary::feed(&mut copy, "").stdout;
    assert!(printed.contains("ok. 1 passed"), "{}", printed);
}

#[test]
fn a_second_benchmark_leaves_the_files_of_the_first_alone() {
    let program = stand_in("two-at-once", "hanoi");
    let mut own_file = None;
    let first = call([&program, "--bench"], QUICK, false, |checker, solutions| {
        let file = own_file.insert(checker.scratch.fresh("of-the-first"));
        fs::write(&file, "").unwrap();
        fail(QUICK, "echo 7");
        assert!(file.exists());
        time_once(checker, solutions)
    });
    assert_eq!(first.status, Some(0));
    assert!(!own_file.unwrap().exists());
}

#[test]
fn a_terminal_is_shown_each_run_and_is_wiped_for_the_verdict() {
    let program = stand_in("terminal", "on_input unordered || hanoi");
    let shown = call([&program, "--bench"], QUICK, true, time_once).stderr;
    let lines: Vec<&str> = shown.split('\r').filter(|line| !line.is_empty()).collect();
    for (pair, input) in lines
        .chunks(2)
        .zip(["each N once", "the sample", "unordered N"])
    {
        assert!(pair[0].starts_with(&format!("running on {}: \"", input)));
        assert_eq!(pair[1], " ".repeat(pair[0].chars().count()));
    }
    assert!(lines[6].starts_with(&format!("{}: output stops", program)));
}
