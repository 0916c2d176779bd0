//! Cleaning up that happens on a drop, and also when we die.
//!
//! Safe Rust cannot catch Ctrl-C. So a shell, in a process group that the signal does not
//! reach, waits on a pipe that only we hold. However that pipe comes to close, it cleans up.

use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The trap keeps the shell alive when its whole group is signalled, as it is when a member
/// runs `kill 0` or reads the terminal. The `echo` says that the trap is set. In bash, a
/// `TMOUT` from the user's environment would end the `read` early.
const WAIT: &str = "trap '' HUP INT TERM TTIN TTOU; unset TMOUT; echo; read _";

pub struct Cleanup {
    shell: Child,
}

impl Cleanup {
    /// Kills a new process group, which `member` will join when it is spawned.
    pub fn of_group(member: &mut Command) -> Cleanup {
        let cleanup = Cleanup::new("kill -KILL 0", &[]);
        member.process_group(cleanup.shell.id() as i32);
        cleanup
    }

    pub fn of_folder(folder: &Path) -> Cleanup {
        Cleanup::new(r#"rm -rf -- "$1""#, &[folder])
    }

    fn new(script: &str, arguments: &[&Path]) -> Cleanup {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{}; {}", WAIT, script), "sh"]);
        command.args(arguments).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut shell = command.spawn().expect("sh does not start");
        shell.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        Cleanup { shell }
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // `wait` closes the pipe first.
        let _ = self.shell.wait();
    }
}
