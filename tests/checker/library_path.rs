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
    let builds = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    entry == builds
        || entry == builds.join("deps")
        || entry.iter().any(|folder| folder == "rustlib")
        || env::var_os("RUSTUP_HOME").is_some_and(|rustup| entry.starts_with(rustup))
}
