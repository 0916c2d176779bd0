//! Our own programs to time.

use crate::checker::{program::Program, scratch::Scratch};
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

/// `hanoi` as Cargo built it.
pub fn cargo(arguments: &[&str]) -> Program {
    Program::new(env!("CARGO_BIN_EXE_hanoi").as_ref(), arguments)
}

/// Builds `source` as a judge would, with no Cargo profile.
pub fn rustc(source: &str, name: &str, opt_level: u8, scratch: &Scratch) -> Program {
    let program = scratch.fresh(&format!("{}{}", name, EXE_SUFFIX));
    let mut command = Command::new("rustc");
    command.arg(format!("-Copt-level={}", opt_level));
    let status = command.arg(source).arg("-o").arg(&program).status();
    assert!(status.unwrap().success(), "rustc cannot build {}", source);
    Program::new(&program, &[])
}
