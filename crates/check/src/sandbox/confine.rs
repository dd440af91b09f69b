//! Confines an untrusted program to a folder of its own, with Landlock and seccomp.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::orphans::ProcessTree;
use super::quota::Meter;

/// The files that a confined program may access.
#[derive(Clone)]
pub struct Sandbox {
    /// Its working folder, and the only one in which it may write.
    pub folder: PathBuf,
    /// The other paths that it may read, or `None` if it runs unconfined.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub readable: Option<Vec<PathBuf>>,
    /// The environment variables that its language needs.
    pub variables: Vec<(&'static str, OsString)>,
}

impl Sandbox {
    pub fn new(folder: PathBuf, readable: Option<Vec<PathBuf>>) -> Self {
        Self { folder, readable, variables: Vec::new() }
    }

    /// Sets the working folder and clears the environment, which may hold secrets or options for
    /// Java.
    pub(super) fn prepare(&self, command: &mut Command) {
        command.current_dir(&self.folder).env_clear().env("LC_ALL", "C.UTF-8");
        command.env("TMPDIR", &self.folder).env("HOME", &self.folder);
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.envs(self.variables.iter().cloned());
    }

    /// Puts a process that has just started under the quotas.
    pub(super) fn meter<'a>(&'a self, process: u32, tree: &'a ProcessTree) -> Meter<'a> {
        #[cfg(target_os = "linux")]
        limit(process);
        Meter::new(&self.folder, tree, process)
    }
}

/// Limits file sizes and core dumps, so that the disk cannot fill between two measurements. This
/// only fails if the process has ended.
#[cfg(target_os = "linux")]
fn limit(process: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    const LARGEST_FILE: u64 = 64 << 20;

    let Some(process) = Pid::from_raw(process as i32) else { return };
    for (resource, most) in [(Resource::Fsize, Some(LARGEST_FILE)), (Resource::Core, Some(0))] {
        let _ = prlimit(Some(process), resource, Rlimit { current: most, maximum: most });
    }
}

pub use system::is_available;

/// Landlock alone leaves too much open, so a processor without our seccomp filter belongs here too.
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    use super::*;

    pub fn is_available() -> bool {
        false
    }

    impl Sandbox {
        pub(in super::super) fn start<T>(
            &self,
            spawn: impl FnOnce() -> io::Result<T>,
        ) -> io::Result<T> {
            spawn()
        }
    }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system {
    use std::path::Path;
    use std::{env, panic, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

    use super::*;
    use crate::sandbox::seccomp::{self, Signals};

    /// The newest version of Landlock whose meaning this code knows.
    pub(super) const NEWEST_ABI: ABI = ABI::V10;

    /// The system paths that any program needs to start. They hold no user data.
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

    pub fn is_available() -> bool {
        Sandbox::new(env::temp_dir(), Some(Vec::new())).start(|| Ok(())).is_ok()
    }

    impl Sandbox {
        pub(in super::super) fn start<T: Send>(
            &self,
            spawn: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            self.start_with(NEWEST_ABI, spawn)
        }

        /// Uses Landlock up to version `max_abi`, as far as the kernel has it. Confinement binds a
        /// thread and the processes that it starts, so `spawn` gets a thread of its own.
        pub(super) fn start_with<T: Send>(
            &self,
            max_abi: ABI,
            spawn: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            let Some(readable) = &self.readable else { return spawn() };
            let confined = || {
                let abi = restrict(&self.folder, readable, max_abi).map_err(io::Error::other)?;
                drop_privileges()?;
                let limits_signals = Scope::from_all(abi).contains(Scope::Signal);
                seccomp::restrict(if limits_signals { Signals::Allow } else { Signals::Refuse })?;
                spawn()
            };
            thread::scope(|scope| {
                let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
        }
    }

    /// Root keeps only its right to read, since a JDK may be in a user's home. Landlock bounds that.
    fn drop_privileges() -> io::Result<()> {
        let kept = capabilities(None)?.effective & CapabilitySet::DAC_READ_SEARCH;
        let inheritable = CapabilitySet::empty();
        Ok(set_capabilities(
            None,
            CapabilitySets { effective: kept, permitted: kept, inheritable },
        )?)
    }

    /// Applies Landlock to this thread, and returns the version that is in force. The first
    /// version is enough, since seccomp refuses what only later ones can limit.
    fn restrict(folder: &Path, readable: &[PathBuf], max_abi: ABI) -> Result<ABI, RulesetError> {
        let readable = readable.iter().map(PathBuf::as_path).chain(SYSTEM.map(Path::new));
        // The checker uses the folder too, and must not follow a link out of it or block on a pipe.
        let special = AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeSock;
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let own = AccessFs::from_all(max_abi) & !(special | devices | AccessFs::Execute);
        let mut ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(ABI::V1))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(max_abi))?;
        // The crate takes an empty set of rights for an error.
        let (network, scopes) = (AccessNet::from_all(max_abi), Scope::from_all(max_abi));
        if !network.is_empty() {
            ruleset = ruleset.handle_access(network)?;
        }
        if !scopes.is_empty() {
            ruleset = ruleset.scope(scopes)?;
        }
        let status = ruleset
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(max_abi)))?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], own))?
            .restrict_self()?;
        Ok(ABI::from(status.landlock).min(max_abi))
    }
}

#[cfg(test)]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod tests {
    use std::fs::{self, File, Permissions};
    use std::net::{TcpListener, TcpStream, UdpSocket};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, fchown, lchown, symlink};
    use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};
    use std::path::Path;
    use std::process::Stdio;
    use std::time::SystemTime;

    use landlock::{ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat, openat2};
    use rustix::process::{self, Pid, PidfdFlags, Signal};

    use super::*;

    type Try<'a> = (&'a str, &'a (dyn Fn() -> io::Result<()> + Sync));

    /// Asks the kernel, and not the code under test. In CI, a kernel without Landlock is a failure.
    fn must_confine() -> bool {
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        ruleset.handle_access(AccessFs::Execute).is_ok() || std::env::var_os("CI").is_some()
    }

    #[test]
    fn what_works_outside_is_refused_inside_with_every_version_of_landlock() -> io::Result<()> {
        if !must_confine() {
            assert!(!is_available());
            return Ok(());
        }
        assert!(is_available());
        let (own, teachers) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let [file, secret, socket] =
            ["file", "secret", "socket"].map(|it| teachers.path().join(it));
        fs::write(&file, "text")?;
        fs::write(&secret, "text")?;
        let (owner, mode) = (Some(file.metadata()?.uid()), || Permissions::from_mode(0o644));
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0")?, UdpSocket::bind("127.0.0.1:0")?);
        let _listener = UnixListener::bind(&socket)?;
        // It ends when its input is closed.
        let mut other_process = Command::new("cat").stdin(Stdio::piped()).spawn()?;
        let other = Pid::from_child(&other_process);
        let (link, new) = (own.path().join("link"), own.path().join("new"));
        let open = |path: &Path, flags| Ok(openat(CWD, path, flags, Mode::empty()).map(drop)?);
        let refused: &[Try] = &[
            ("read", &|| fs::read(&secret).map(drop)),
            ("write", &|| open(&file, OFlags::WRONLY)),
            ("create", &|| fs::write(teachers.path().join("new"), "")),
            ("truncate", &|| Ok(nix::unistd::truncate(&secret, 0)?)),
            ("ftruncate", &|| File::options().write(true).open(&file)?.set_len(0)),
            ("O_TRUNC when reading", &|| open(&file, OFlags::RDONLY | OFlags::TRUNC)),
            ("O_TRUNC in open", &|| {
                Ok(rustix::fs::open(&file, OFlags::TRUNC, Mode::empty()).map(drop)?)
            }),
            ("O_TRUNC in openat2", &|| {
                Ok(openat2(CWD, &file, OFlags::TRUNC, Mode::empty(), ResolveFlags::empty())
                    .map(drop)?)
            }),
            ("O_TRUNC without access", &|| {
                open(&secret, OFlags::RDWR | OFlags::WRONLY | OFlags::TRUNC)
            }),
            ("open for ioctl", &|| open(&secret, OFlags::RDWR | OFlags::WRONLY)),
            ("hard link", &|| fs::hard_link(&file, &link).and_then(|()| fs::remove_file(&link))),
            ("move", &|| fs::rename(&file, &link).and_then(|()| fs::rename(&link, &file))),
            ("chmod", &|| fs::set_permissions(&file, mode())),
            ("fchmod", &|| File::open(&file)?.set_permissions(mode())),
            ("chown", &|| chown(&file, owner, None)),
            ("lchown", &|| lchown(&file, owner, None)),
            ("fchown", &|| fchown(File::open(&file)?, owner, None)),
            ("times", &|| File::open(&file)?.set_modified(SystemTime::UNIX_EPOCH)),
            ("link", &|| symlink(&file, &link).and_then(|()| fs::remove_file(&link))),
            ("tcp", &|| TcpStream::connect(tcp.local_addr()?).map(drop)),
            ("udp", &|| UdpSocket::bind("127.0.0.1:0")?.connect(udp.local_addr()?)),
            ("unix", &|| UnixStream::connect(&socket).map(drop)),
            ("datagram pair", &|| UnixDatagram::pair().map(drop)),
            ("kill", &|| Ok(process::kill_process(other, Signal::CONT)?)),
            ("pidfd", &|| {
                let handle = process::pidfd_open(other, PidfdFlags::empty())?;
                Ok(process::pidfd_send_signal(handle, Signal::CONT)?)
            }),
            ("priority", &|| Ok(process::setpriority_process(Some(other), 19)?)),
        ];
        let allowed: &[Try] = &[
            ("read what is listed", &|| fs::read(&file).map(drop)),
            ("write its own", &|| fs::write(&new, "text")),
            ("truncate its own", &|| File::options().write(true).open(&new)?.set_len(1)),
            ("rename its own", &|| fs::rename(&new, own.path().join("renamed"))),
            ("stream pair", &|| UnixStream::pair().map(drop)),
        ];
        let names = |tries: &[Try]| Vec::from_iter(tries.iter().map(|(name, _)| name.to_string()));
        let all = [refused, allowed].concat();
        let done = || {
            let done = all.iter().copied().filter(|(_, work)| work().is_ok());
            Ok(names(&Vec::from_iter(done)))
        };
        let sandbox = Sandbox::new(own.path().into(), Some(vec![file.clone()]));
        assert_eq!(sandbox.start(done)?, names(allowed));
        for abi in (1..=system::NEWEST_ABI as i32).map(ABI::from) {
            assert_eq!(sandbox.start_with(abi, done)?, names(allowed), "{abi:?}");
        }
        assert_eq!([fs::read(&file)?, fs::read(&secret)?], [b"text"; 2]);
        assert_eq!(done()?, names(&all));
        other_process.wait().map(drop)
    }
}
