//! A process group that is killed when it is dropped, or when we die.
//!
//! Ctrl-C does not reach a group of its own, and safe Rust cannot catch the signal to pass
//! it on. So a shell leads the group and waits on a pipe that only we hold. However that
//! pipe comes to close, the shell kills the group.

use std::io::Read;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// The trap keeps the leader at its post when the whole group is signalled, as it is when
/// a member runs `kill 0` or reads the terminal. The `echo` says that the trap is set.
const LEADER: &str = "trap '' HUP INT TERM TTIN TTOU; echo; read _; kill -KILL 0";

pub struct Group {
    leader: Child,
}

impl Group {
    /// A new group, which `member` will join when it is spawned.
    pub fn around(member: &mut Command) -> Group {
        let mut shell = Command::new("sh");
        shell.args(["-c", LEADER]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut leader = shell.spawn().expect("sh does not start");
        leader.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        member.process_group(leader.id() as i32);
        Group { leader }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // `wait` closes the pipe first. The leader then dies with the rest.
        let _ = self.leader.wait();
    }
}
