//! Ends the programs that are still running when the checker dies, as it does from `kill -9`.
//!
//! The checker cannot act then, so something else has to. On Unix that is a shell which waits for
//! the end of a pipe. A parent-death signal would not do: it reaches no grandchild, it needs
//! `unsafe`, and it comes as soon as the thread that started the program ends.

#[cfg(unix)]
pub use system::WatchedGroup;
pub use system::start;

#[cfg(unix)]
mod system {
    use std::collections::BTreeSet;
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::sync::{Mutex, PoisonError};

    use crate::sandbox::orphans::ProcessTree;

    static WATCHDOG: Mutex<Option<Watchdog>> = Mutex::new(None);

    struct Watchdog {
        shell: Child,
        groups: BTreeSet<u32>,
    }

    pub fn start() -> io::Result<()> {
        let shell = Command::new("/bin/sh")
            .args(["-c", include_str!("watchdog.sh"), "watchdog", &ProcessTree::common_prefix()])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal for the checker's whole group must not reach it.
            .process_group(0)
            .spawn()?;
        let watchdog = Watchdog { shell, groups: BTreeSet::new() };
        *WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner) = Some(watchdog);
        Ok(())
    }

    /// A process group that is killed if the checker dies before this is dropped.
    pub struct WatchedGroup(u32);

    impl WatchedGroup {
        pub fn new(leader: u32) -> Self {
            update(|groups| groups.insert(leader));
            Self(leader)
        }
    }

    impl Drop for WatchedGroup {
        fn drop(&mut self) {
            update(|groups| groups.remove(&self.0));
        }
    }

    fn update(change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
        let mut watchdog = WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(Watchdog { shell, groups }) = &mut *watchdog else { return };
        change(groups);
        let line: String = groups.iter().map(|group| format!("{group} ")).collect();
        if let Some(pipe) = &mut shell.stdin {
            // This fails only if someone has killed the shell, and the check can go on without it.
            let _ = pipe.write_all(format!("{line}\n").as_bytes());
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;

    use win32job::{ExtendedLimitInfo, Job};

    /// Puts the checker, and so all that it starts, in a job that Windows ends when the last
    /// handle to it is closed. That handle stays open for as long as the checker lives.
    pub fn start() -> io::Result<()> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        job.into_handle();
        Ok(())
    }
}
