//! Checks someone's solution against the recurrence: the work of `cargo bench -- PATH`.
//! The benchmark and the suite both include this folder.

mod capture;
pub mod comparison;
mod excerpt;
#[cfg(unix)]
mod group;
pub mod inputs;
mod obstacles;
pub mod oracle;
pub mod process;
pub mod program;
pub mod random;
mod verdict;

use program::Program;
use std::path::Path;
use std::time::Duration;
use verdict::Fault;

/// A program that passed.
pub struct Solution {
    pub program: Program,
    /// A right solution may still run out of time on 10^6 queries.
    pub finishes_million: bool,
}

/// What the user typed after `--`, or `None` under `cargo test --all-targets`, which
/// passes test filters and no `--bench`.
pub fn requested(arguments: impl Iterator<Item = String>) -> Option<Vec<String>> {
    let (flags, typed): (Vec<_>, Vec<_>) = arguments.partition(|word| word == "--bench");
    (!flags.is_empty()).then_some(typed)
}

/// Runs the path or command in `argument` afresh on each input, for at most `time`, and
/// words the first fault. The inputs are written to `folder`.
pub fn check(argument: &str, folder: &Path, time: Duration) -> Result<Solution, String> {
    let program = Program::from_argument(argument);
    let run = |queries: Vec<usize>| verdict::judge(&program, &queries, folder, time);

    // Each N once comes first, so that the first wrong N is also the smallest.
    run(inputs::each_n()).map_err(|fault| with_advice(&fault, &program))?;
    run(inputs::sample()).map_err(|fault| format!("on the sample, {}", fault))?;
    run(inputs::unordered()).map_err(|fault| {
        let input = "unordered N that open with 10000 and repeat";
        format!("right in ascending order, but on {}, {}", input, fault)
    })?;
    let finishes_million = match run(inputs::million()) {
        Ok(()) => true,
        Err(fault) if fault.is_only_slow() => false,
        Err(fault) => return Err(format!("on 10^6 random N, {}", fault)),
    };
    Ok(Solution {
        program,
        finishes_million,
    })
}

/// A program that is silent on its first input may not have started, or not found it.
fn with_advice(fault: &Fault, program: &Program) -> String {
    if !fault.is_silence() {
        return fault.to_string();
    }
    // `#!/usr/bin/env python3` with CRLF ends up here: `env` starts, and then fails.
    let advice = obstacles::in_file(program).unwrap_or_else(|| {
        "the input comes on standard input, one N a line, with no leading count".to_owned()
    });
    format!("{}\n  hint: {}", fault, advice)
}
