//! What the tests share: two ways to run the solution, and what to expect of it.

pub mod binary;
pub mod comparison;
pub mod in_memory;
pub mod refusal;

use crate::checker::process::spawn_lock;
use proptest::test_runner::{Config, RngSeed};
use proptest::{strategy::Strategy, string::string_regex};
use std::fs;
use std::panic::{self, RefUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The problem's answers for 1, 2, 28 and 64.
pub const SAMPLE_OUTPUT: &str = "1\n3\n769\n18433\n";

/// A folder under `target` that holds only `files`.
pub fn folder_with(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // A child spawned now would hold the file open, and Linux would refuse to run it.
        let _lock = spawn_lock();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The result of `work` on each case. Their threads use a core that a waiting test leaves idle.
#[cfg(unix)]
pub fn at_once<Case: Send, Done: Send>(
    cases: impl IntoIterator<Item = Case>,
    work: impl Fn(Case) -> Done + Sync,
) -> Vec<Done> {
    std::thread::scope(|scope| {
        let start = |case| scope.spawn(|| work(case));
        let threads: Vec<_> = cases.into_iter().map(start).collect();
        threads.into_iter().map(|one| one.join().unwrap()).collect()
    })
}

/// Runs a `case` that needs some work done in time, and whose limits are multiples of the time
/// that it is given. A busy machine can miss them, so only a failure with the longest counts.
pub fn patiently(case: impl Fn(Duration) + RefUnwindSafe) {
    let [shorter @ .., longest] = [1, 3, 9, 27].map(Duration::from_secs);
    let passes = |&unit: &Duration| panic::catch_unwind(|| case(unit)).is_ok();
    if !shorter.iter().any(passes) {
        case(longest);
    }
}

/// The same cases on every run, so a failure needs no saved file to recur.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(10254),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Text that fits `pattern`. A bare `&str` would do, but is parsed again for each value.
pub fn matching(pattern: &str) -> impl Strategy<Value = String> {
    string_regex(pattern).unwrap()
}

/// All that is ignored around a number, besides ASCII white space.
pub fn invisibles() -> Vec<char> {
    // The rest of Unicode's White_Space property.
    let spaces = "\u{85}\u{a0}\u{1680}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}".chars();
    // Default_Ignorable_Code_Point in the basic plane.
    let ignorable = vec![
        0x00AD..=0x00AD,
        0x034F..=0x034F,
        0x061C..=0x061C,
        0x115F..=0x1160,
        0x17B4..=0x17B5,
        0x180B..=0x180F,
        0x200B..=0x200F,
        0x202A..=0x202E,
        0x2060..=0x206F,
        0x3164..=0x3164,
        0xFE00..=0xFE0F,
        0xFEFF..=0xFEFF,
        0xFFA0..=0xFFA0,
        0xFFF0..=0xFFF8,
    ];
    spaces
        .chain('\u{2000}'..='\u{200a}')
        .chain(ignorable.into_iter().flatten().filter_map(char::from_u32))
        .chain(['\x1a'])
        .collect()
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// `text` after a byte-order mark: in UTF-8, and in UTF-16 of either order.
pub fn marked_files(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{}", text);
    let little = utf16(&marked, u16::to_le_bytes);
    let big = utf16(&marked, u16::to_be_bytes);
    [marked.into_bytes(), little, big]
}
