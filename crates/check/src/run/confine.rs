//! Keeps a stranger's program to a folder of its own, with Landlock.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a program may reach.
#[derive(Clone)]
pub struct Sandbox {
    /// Its working folder, and the only one in which it may write.
    pub folder: PathBuf,
    /// All that it may read besides; `None` if it runs unconfined.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub readable: Option<Vec<PathBuf>>,
}

impl Sandbox {
    /// The user's own variables may hold secrets, or options that change how Java runs.
    pub(super) fn prepare(&self, command: &mut Command) {
        command.current_dir(&self.folder).env_clear().env("LC_ALL", "C.UTF-8");
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
    }
}

#[cfg(not(target_os = "linux"))]
pub use elsewhere::is_available;
#[cfg(target_os = "linux")]
pub use linux::is_available;

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::*;

    pub fn is_available(_: &Path) -> bool {
        false
    }

    impl Sandbox {
        pub(in super::super) fn start<T>(
            &self,
            spawn: impl FnOnce() -> io::Result<T>,
        ) -> io::Result<T> {
            spawn()
        }

        pub(in super::super) fn limit(&self, _: u32) {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{panic, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    use super::*;

    /// The first version that covers both files and TCP. Less than this is not called confined.
    const NEEDED: ABI = ABI::V4;
    /// The newest whose meaning this code knows. It adds signals, other sockets and devices.
    const WANTED: ABI = ABI::V10;

    const LARGEST_FILE: u64 = 64 << 20;

    /// What any program needs to start. None of it is a user's own.
    const SYSTEM: [&str; 10] = [
        "/lib",
        "/lib64",
        "/usr/lib",
        "/usr/lib64",
        "/etc/ld.so.cache",
        "/dev/urandom",
        "/dev/random",
        "/proc",
        "/sys/devices/system/cpu",
        "/sys/fs/cgroup",
    ];

    /// `folder` is any that exists.
    pub fn is_available(folder: &Path) -> bool {
        Sandbox { folder: folder.into(), readable: Some(Vec::new()) }.start(|| Ok(())).is_ok()
    }

    impl Sandbox {
        /// Landlock binds a thread and the processes that it starts, so `spawn` gets a thread of its own.
        pub(in super::super) fn start<T: Send>(
            &self,
            spawn: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            let Some(readable) = &self.readable else { return spawn() };
            let confined = || {
                restrict(&self.folder, readable).map_err(io::Error::other).and_then(|()| spawn())
            };
            thread::scope(|scope| {
                let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
        }

        /// So that no one file can fill the disk. This fails only if the process has gone.
        pub(in super::super) fn limit(&self, process: u32) {
            if let Some(process) = process.try_into().ok().and_then(Pid::from_raw) {
                let limit = Rlimit { current: Some(LARGEST_FILE), maximum: Some(LARGEST_FILE) };
                let _ = prlimit(Some(process), Resource::Fsize, limit);
            }
        }
    }

    fn restrict(folder: &Path, readable: &[PathBuf]) -> Result<(), RulesetError> {
        let readable = readable.iter().map(PathBuf::as_path).chain(SYSTEM.map(Path::new));
        let own = AccessFs::from_all(WANTED)
            & !(AccessFs::Execute | AccessFs::MakeChar | AccessFs::MakeBlock);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(NEEDED))?
            .handle_access(AccessNet::from_all(NEEDED))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(WANTED))?
            .handle_access(AccessNet::from_all(WANTED))?
            .scope(Scope::from_all(WANTED))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(WANTED)))?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], own))?
            .restrict_self()
            .map(drop)
    }
}
