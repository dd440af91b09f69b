//! Processes that left their group, as `setsid` and `timeout` do, and so escaped its end.
//! Linux can hand those to this process. On Windows nothing leaves a job.

use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const VARIABLE: &str = "NOUGHTS_RUN";

/// The processes of one run. They inherit a variable, which tells them from those of other runs.
pub struct ProcessTree(String);

impl ProcessTree {
    pub fn new() -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        Self(RUNS.fetch_add(1, Relaxed).to_string())
    }

    pub fn enrol(&self, command: &mut Command) {
        command.env(VARIABLE, &self.0);
    }

    /// Any that dropped the variable, or came after the numbers wrapped round, is left for `kill_all`.
    pub fn kill_orphans(&self, first_process: u32) {
        let mark = format!("{VARIABLE}={}", self.0);
        system::kill_children(first_process, |environment| {
            environment.split(|&byte| byte == 0).any(|setting| setting == mark.as_bytes())
        });
    }
}

pub use system::adopt;

/// Only for when no program is running.
pub fn kill_all() {
    system::kill_children(0, |_| true);
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub fn adopt() {}

    pub fn kill_children(_: u32, _: impl Fn(&[u8]) -> bool) {}
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Without this the check still works, so a refusal is no error.
    pub fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Kills the children numbered above `first` whose environment `is_meant`.
    /// Each death may hand over more orphans, so this goes on until none is left.
    pub fn kill_children(first: u32, is_meant: impl Fn(&[u8]) -> bool) {
        let end = |&child: &Pid| {
            is_meant(
                &fs::read(format!("/proc/{}/environ", child.as_raw_nonzero())).unwrap_or_default(),
            ) && process::kill_process(child, Signal::KILL).is_ok()
                && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
        };
        while children(first).filter(end).count() > 0 {}
    }

    fn children(first: u32) -> impl Iterator<Item = Pid> {
        fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
            let entry = entry.ok()?;
            let number =
                entry.file_name().to_str()?.parse().ok().filter(|&number: &u32| number > first)?;
            // The fields are: pid (name) state parent.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            let parent = stat.rsplit_once(") ")?.1.split(' ').nth(1)?;
            Pid::from_raw(number.try_into().ok()?)
                .filter(|_| parent.parse() == Ok(std::process::id()))
        })
    }
}
