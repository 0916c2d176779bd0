//! Programs for the checker to run. Each has a folder of its own, to keep their files apart.

use crate::checker::{inputs::LARGEST_N, oracle, shell_words::quote};
use crate::support::folder_with;
use std::collections::hash_map::DefaultHasher;
use std::fs::{self, Permissions};
use std::hash::{Hash, Hasher};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::OnceLock;

/// The name of the input on each run of a right program, in order: the checks, and then the
/// one timed run that the suite makes. A replay's file name starts with its input's name.
pub const RUNS: [&str; 8] = [
    "each",
    "sample",
    "unordered",
    "random",
    "alone",
    "list",
    "random",
    "sample",
];
pub const TIMED_RUN: usize = RUNS.len() - 1;

/// The path of the file `mine`, alone in `folder`.
pub fn file(folder: &str, text: &str, mode: u32) -> String {
    let path = folder_with(folder, &[("mine", text.as_bytes())]).join("mine");
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    path.to_str().unwrap().to_owned()
}

/// In `script`, `$input` is a copy of standard input. `hanoi` answers that copy, and `answer` the
/// queries that are piped to it. `asks_for N...` tells whether the input holds every such N, and
/// `on_input first|unordered|longest` which input it is.
pub fn stand_in(folder: &str, script: &str) -> String {
    let preamble = r#"
        input=$0.in
        answer() {
            awk '{ while (known <= $1) getline f[known++] <ENVIRON["TABLE"]; print f[$1] }'
        }
        hanoi() { answer <"$input"; }
        cat >"$input"
        asks_for() {
            queries=" $(tr '\n' ' ' <"$input")"
            for asked; do
                case $queries in *" $asked "*) ;; *) return 1 ;; esac
            done
        }
        on_input() {
            read opening <"$input"
            case $1 in
                first) [ $opening = 0 ] ;;
                unordered) [ $opening = 10000 ] ;;
                longest) [ $(wc -l <"$input") -gt 10001 ] ;;
            esac
        }"#;
    let table = quote(table_of_answers().to_str().unwrap());
    let text = format!(
        "#!/bin/sh\nexport TABLE={}{}\n{}\n",
        table, preamble, script
    );
    // The cases of one test may run at once, so each script gets a folder of its own.
    let mut hasher = DefaultHasher::new();
    script.hash(&mut hasher);
    file(&format!("{}-{:x}", folder, hasher.finish()), &text, 0o755)
}

/// A file of f(N) for each N. Stand-ins are run hundreds of times, mostly on small N, and
/// reading the start of this is quicker than starting the unoptimised binary.
fn table_of_answers() -> &'static Path {
    static TABLE: OnceLock<PathBuf> = OnceLock::new();
    TABLE.get_or_init(|| {
        let table = Path::new(env!("CARGO_TARGET_TMPDIR")).join("answers");
        // A second copy of the suite must not empty the file while the first reads it.
        let draft = table.with_extension(process::id().to_string());
        fs::write(&draft, oracle::answers(0..=LARGEST_N)).unwrap();
        fs::rename(draft, &table).unwrap();
        table
    })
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
    let script = r#"on_input longest || { hanoi; exit; }; head -n 2 "$input" | answer"#;
    stand_in(folder, &format!("{}; {}", script, then))
}
