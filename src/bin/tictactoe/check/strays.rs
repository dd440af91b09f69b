//! Processes that left their group, as `setsid` and `timeout` do, and so escaped its end.
//! Linux can hand those to this process. On Windows nothing leaves a job.

#[cfg(target_os = "linux")]
pub use linux::{adopt, kill};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn kill() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Without this the check still works, so a refusal is no error.
    pub fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Each death may hand over more orphans, so this goes on until none is left.
    pub fn kill() {
        let end = |&child: &Pid| {
            process::kill_process(child, Signal::KILL).is_ok()
                && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
        };
        while children().filter(end).count() > 0 {}
    }

    fn children() -> impl Iterator<Item = Pid> {
        fs::read_dir("/proc").into_iter().flatten().filter_map(|entry| {
            let entry = entry.ok()?;
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The fields are: pid (name) state parent.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            let parent = stat.rsplit_once(") ")?.1.split(' ').nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(pid)
        })
    }
}
