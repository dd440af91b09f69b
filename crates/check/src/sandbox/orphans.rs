//! Tracks and kills the processes of a run, including those that left its process group, as
//! `setsid` does. On Linux this process adopts them. On Windows none can leave its job object.

use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const VARIABLE: &str = "NOUGHTS_RUN";

/// The processes of one run. They inherit a variable, which tells them from those of other runs.
pub struct ProcessTree(String);

/// The resources that a run's processes use together. They are only measured on Linux.
#[derive(Default)]
pub struct Usage {
    pub processes: u64,
    pub threads: u64,
    /// In bytes.
    pub memory: u64,
    /// The bytes of files that are open, and no longer in any folder.
    pub removed_files: u64,
}

impl ProcessTree {
    pub fn new() -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        Self(format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed)))
    }

    /// How the variable and its value start in every run of this checker, and of no other.
    #[cfg(unix)]
    pub fn common_prefix() -> String {
        format!("{VARIABLE}={}-", std::process::id())
    }

    pub fn tag_command(&self, command: &mut Command) {
        command.env(VARIABLE, &self.0);
    }
}

pub use system::{adopt, kill_all};

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{ProcessTree, Usage};

    pub fn adopt() {}

    pub fn kill_all() {}

    impl ProcessTree {
        pub fn kill_orphans(&self, _: u32) {}

        pub fn usage(&self, _: u32) -> Usage {
            Usage::default()
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::collections::HashMap;
    use std::ffi::OsStr;
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    use procfs::{Current, LoadAverage};
    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{ProcessTree, Usage, VARIABLE};

    /// Makes this process the parent of orphaned descendants. The check works without that, so a
    /// failure is ignored.
    pub fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Kills every child of this process. Call it only when no program is being checked.
    pub fn kill_all() {
        kill(|| Process::since(0).into_iter().filter(Process::is_our_child).collect());
    }

    impl ProcessTree {
        /// Kills what is left of a run. A process that left the group and also cleared its
        /// environment is left for `kill_all`.
        pub fn kill_orphans(&self, first_process: u32) {
            kill(|| self.members(first_process));
        }

        pub fn usage(&self, first_process: u32) -> Usage {
            let members = self.members(first_process);
            let removed: HashMap<_, _> = members.iter().flat_map(Process::removed_files).collect();
            let pages: u64 = members.iter().map(|member| member.pages).sum();
            Usage {
                processes: members.len() as u64,
                threads: members.iter().map(|member| member.threads).sum(),
                memory: pages * rustix::param::page_size() as u64,
                removed_files: removed.into_values().fold(0, u64::saturating_add),
            }
        }

        /// Returns the run's processes, parents before their children.
        fn members(&self, first: u32) -> Vec<Process> {
            let (mut members, mut others): (Vec<_>, Vec<_>) =
                Process::since(first).into_iter().partition(|process| {
                    process.is_our_child() && (process.group == first || process.belongs_to(self))
                });
            let mut next = 0;
            while let Some(parent) = members.get(next).map(|member| member.id) {
                members.extend(others.extract_if(.., |other| other.parent == parent));
                next += 1;
            }
            members
        }
    }

    /// Kills processes until none is `found`, since each death may leave new orphans.
    fn kill(found: impl Fn() -> Vec<Process>) {
        loop {
            let ids = found().into_iter().filter_map(|process| Pid::from_raw(process.id as i32));
            // All are stopped before any is waited for, or the rest would go on multiplying.
            let killed: Vec<_> =
                ids.filter(|&id| process::kill_process(id, Signal::KILL).is_ok()).collect();
            let reap = |id: &&Pid| process::waitpid(Some(**id), WaitOptions::empty()).is_ok();
            if killed.iter().filter(reap).count() == 0 {
                break;
            }
        }
    }

    struct Process {
        id: u32,
        parent: u32,
        group: u32,
        threads: u64,
        pages: u64,
    }

    impl Process {
        /// Returns process `first` and all that were started after it, allowing for ids that wrap
        /// around.
        fn since(first: u32) -> Vec<Self> {
            // Listing the ids first is much cheaper than procfs's `all_processes`, which opens each one.
            let names = fs::read_dir("/proc").into_iter().flatten().flatten();
            let ids: Vec<u32> =
                names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
            let newest = LoadAverage::current().map(|load| load.latest_pid).ok();
            let is_since = |&id: &u32| {
                id >= first || newest.is_some_and(|newest| newest < first && id <= newest)
            };
            ids.into_iter().filter(is_since).filter_map(Self::read).collect()
        }

        fn read(id: u32) -> Option<Self> {
            let stat = procfs::process::Process::new(id as i32).ok()?.stat().ok()?;
            Some(Self {
                id,
                parent: stat.ppid as u32,
                group: stat.pgrp as u32,
                threads: stat.num_threads as u64,
                pages: stat.rss,
            })
        }

        fn is_our_child(&self) -> bool {
            self.parent == std::process::id()
        }

        fn belongs_to(&self, tree: &ProcessTree) -> bool {
            let environment =
                procfs::process::Process::new(self.id as i32).and_then(|it| it.environ());
            environment
                .is_ok_and(|all| all.get(OsStr::new(VARIABLE)).is_some_and(|run| *run == *tree.0))
        }

        /// Returns the inode and the size of each deleted file that the process holds open.
        fn removed_files(&self) -> impl Iterator<Item = (u64, u64)> {
            let open = fs::read_dir(format!("/proc/{}/fd", self.id)).into_iter().flatten();
            open.filter_map(|link| link.ok()?.path().metadata().ok())
                .filter(|file| file.is_file() && file.nlink() == 0)
                .map(|file| (file.ino(), file.len()))
        }
    }
}
