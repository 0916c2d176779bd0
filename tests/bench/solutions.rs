//! The programs to time: our own builds, and others once they have been checked.

use crate::measure::command;
use crate::process::Limits;
use crate::verdict::{self, Fault};
use crate::workloads::{scratch, Standard, Workload};
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Over three times the judge's limit, and twice the largest right output.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    bytes: 64 << 20,
};

pub struct Solution {
    pub name: String,
    pub program: PathBuf,
    /// A right solution may still need more than `LIMITS.time` for 10^6 queries.
    pub finishes_million: bool,
}

impl Solution {
    pub fn checked(path: &str, workloads: &Standard) -> Result<Solution, String> {
        // A bare name means a file here, not a command on the search path.
        let program = Path::new(".").join(path);
        let check = |workload: &Workload| {
            let Workload { input, answers } = workload;
            verdict::check(&mut command(&program), input, answers, LIMITS)
        };

        // Each N once comes first, so that the first wrong N is also the smallest.
        check(&workloads.each_n).map_err(|fault| fault.to_string())?;
        check(&workloads.sample).map_err(|fault| format!("on the sample, {}", fault))?;
        let finishes_million = match check(&workloads.million) {
            Ok(()) => true,
            Err(Fault::Hung(_)) => false,
            Err(fault) => return Err(format!("on 10^6 random N, {}", fault)),
        };
        Ok(Solution {
            name: path.to_owned(),
            program,
            finishes_million,
        })
    }
}

/// Builds `source` as a judge would, with no Cargo profile.
pub fn rustc(source: &str, name: &str, opt_level: u8) -> PathBuf {
    let program = scratch(name).with_extension(EXE_EXTENSION);
    let mut command = Command::new("rustc");
    command.arg(format!("-Copt-level={}", opt_level));
    let status = command.arg(source).arg("-o").arg(&program).status();
    assert!(status.unwrap().success(), "rustc cannot build {}", source);
    program
}
