//! A folder under `target` that no other run of the benchmark shares.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Removed when dropped and, on Unix, after Ctrl-C: it can hold hundreds of megabytes.
pub struct Scratch {
    folder: PathBuf,
    #[cfg(unix)]
    _cleanup: super::cleanup::Cleanup,
}

impl Scratch {
    pub fn new() -> Scratch {
        let folder = claim_folder();
        let _lock = super::process::spawn_lock();
        Scratch {
            #[cfg(unix)]
            _cleanup: super::cleanup::Cleanup::of_folder(&folder),
            folder,
        }
    }

    /// A path with no file at it yet: ext4 would flush one that was truncated and rewritten.
    pub fn fresh(&self, name: &str) -> PathBuf {
        let path = self.folder.join(name);
        let _ = fs::remove_file(&path);
        path
    }
}

#[cfg(not(unix))]
impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Of two runs that try to create one folder, only one can succeed.
fn claim_folder() -> PathBuf {
    let parent = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(parent).unwrap();
    let mut folders = (1u32..).map(|number| parent.join(format!("bench-{}", number)));
    let claimed = folders.find(|folder| match fs::create_dir(folder) {
        Ok(()) => true,
        Err(error) if error.kind() == ErrorKind::AlreadyExists => false,
        Err(error) => panic!("cannot create {:?}: {}", folder, error),
    });
    claimed.unwrap()
}
