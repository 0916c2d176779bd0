//! Programs for the checker to run. Each has a folder of its own, to keep their files apart.

use crate::checker::shell_words::quote;
use crate::support::{binary::HANOI, folder_with};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// The name of the input on each run of a right program, in order: five checks, and then the
/// one timed run that the suite makes. A replay's file name starts with its input's name.
pub const RUNS: [&str; 6] = ["each", "sample", "unordered", "random", "random", "sample"];
pub const TIMED_RUN: usize = RUNS.len() - 1;

/// The path of the file `mine`, alone in `folder`.
pub fn file(folder: &str, text: &str, mode: u32) -> String {
    let path = folder_with(folder, &[("mine", text.as_bytes())]).join("mine");
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    path.to_str().unwrap().to_owned()
}

/// In `script`, `$input` is a copy of standard input, and `hanoi` answers that copy.
/// `asks_for N...` tells whether it holds every such N, and `on_input first|unordered|longest`
/// which input it is.
pub fn stand_in(folder: &str, script: &str) -> String {
    let preamble = r#"
        input=$0.in
        cat >"$input"
        hanoi() { "$HANOI" <"$input"; }
        asks_for() { for asked; do grep -qx $asked "$input" || return; done; }
        on_input() {
            read opening <"$input"
            case $1 in
                first) [ $opening = 0 ] ;;
                unordered) [ $opening = 10000 ] ;;
                longest) [ $(wc -l <"$input") -gt 10001 ] ;;
            esac
        }"#;
    let hanoi = quote(HANOI);
    let text = format!("#!/bin/sh\nHANOI={}{}\n{}\n", hanoi, preamble, script);
    file(folder, &text, 0o755)
}

/// A stand-in whose `script` also has `$run`, the number of runs before this one.
pub fn counting(folder: &str, script: &str) -> String {
    let count = r#"printf x >>"$0.runs"; read runs <"$0.runs"; run=$((${#runs} - 1))"#;
    stand_in(folder, &format!("{}\n{}", count, script))
}

/// How often a `counting` program has been started.
pub fn run_count(program: &str) -> usize {
    fs::read(format!("{}.runs", program)).unwrap().len()
}

/// Runs `script` on the run at `index`, and `otherwise` on the rest.
pub fn on_one_run(folder: &str, index: usize, script: &str, otherwise: &str) -> String {
    let script = format!(
        "if [ $run = {} ]; then {}; else {}; fi",
        index, script, otherwise
    );
    counting(folder, &script)
}

/// Right on every run but the one at `index` in `RUNS`, where it runs `script`.
pub fn failing_once(folder: &str, index: usize, script: &str) -> String {
    on_one_run(folder, index, script, "hanoi")
}

/// Right on the smaller inputs. Of the longest it answers two, and then runs `then`.
pub fn cut_short(folder: &str, then: &str) -> String {
    let script = r#"on_input longest || { hanoi; exit; }; head -n 2 "$input" | "$HANOI""#;
    stand_in(folder, &format!("{}; {}", script, then))
}
