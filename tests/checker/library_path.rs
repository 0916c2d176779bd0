//! Cargo and rustup put their folders at the front of `LD_LIBRARY_PATH`. Those would send
//! the loader on a search that no judge pays for.

use std::env;
use std::path::Path;
use std::process::Command;

const VARIABLE: &str = "LD_LIBRARY_PATH";

/// Leaves `command` with only the user's own entries.
pub fn restore(command: &mut Command) {
    let inherited = env::var_os(VARIABLE).unwrap_or_default();
    let entries = env::split_paths(&inherited).skip_while(|entry| is_cargos(entry));
    let own = env::join_paths(entries).unwrap();
    if own.is_empty() {
        command.env_remove(VARIABLE);
    } else {
        command.env(VARIABLE, own);
    }
}

fn is_cargos(entry: &Path) -> bool {
    let binaries = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    // This is `target`, unless Cargo's `build.build-dir` moves `deps` and `tmp` elsewhere.
    let build_dir = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    entry == binaries
        || (entry.starts_with(build_dir) && entry.ends_with("deps"))
        || entry.iter().any(|folder| folder == "rustlib")
        || env::var_os("RUSTUP_HOME").is_some_and(|rustup| entry.starts_with(rustup))
}
