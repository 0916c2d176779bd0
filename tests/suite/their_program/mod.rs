//! What `cargo bench -- PATH` says of a solution, through the entry that it calls. Scripts
//! in `sh` stand in for solvers' programs, and `hanoi` gives them their right answers.

mod leftovers;
mod starting;
mod verdicts;

use crate::checker;
use crate::support::binary::{HANOI, LIMITS};
use crate::support::folder_with;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For stand-ins that never end. It leaves a busy machine time to run what comes first.
const SHORT: Duration = Duration::from_secs(2);

/// The file `mine`, alone in `folder`. Each test has its own, to keep their files apart.
fn file(folder: &str, text: &str, mode: u32) -> PathBuf {
    let path = folder_with(folder, &[("mine", text.as_bytes())]).join("mine");
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    path
}

/// In `script`, `$input` is a copy of standard input, `hanoi` answers that copy, and
/// `on_input first|unordered|million` tells which of the checker's inputs it is.
fn stand_in(folder: &str, script: &str) -> PathBuf {
    let preamble = r#"
        input=$0.in
        cat >"$input"
        hanoi() { "$HANOI" <"$input"; }
        on_input() {
            case $1 in
                first) [ "$(head -n 1 "$input")" = 0 ] ;;
                unordered) [ "$(head -n 1 "$input")" = 10000 ] ;;
                million) [ $(wc -l <"$input") = 1000000 ] ;;
            esac
        }"#;
    let text = format!("#!/bin/sh\nHANOI='{}'{}\n{}\n", HANOI, preamble, script);
    file(folder, &text, 0o755)
}

/// The fault, or else whether the program finished 10^6 queries.
fn check_within(time: Duration, program: &Path) -> Result<bool, String> {
    let folder = program.parent().unwrap();
    let solution = checker::check(program.to_str().unwrap(), folder, time)?;
    Ok(solution.finishes_million)
}

fn check(program: &Path) -> Result<bool, String> {
    check_within(LIMITS.time, program)
}
