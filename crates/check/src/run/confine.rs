//! Keeps a stranger's program to a folder of its own, with Landlock and seccomp.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::orphans::ProcessTree;
use super::quota::Meter;

/// What a program may reach.
#[derive(Clone)]
pub struct Sandbox {
    /// Its working folder, and the only one in which it may write.
    pub folder: PathBuf,
    /// All that it may read besides; `None` if it runs unconfined.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub readable: Option<Vec<PathBuf>>,
}

impl Sandbox {
    /// The user's own variables may hold secrets, or options that change how Java runs.
    pub(super) fn prepare(&self, command: &mut Command) {
        command.current_dir(&self.folder).env_clear().env("LC_ALL", "C.UTF-8");
        command.env("TMPDIR", &self.folder);
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
    }

    /// Puts a process that has just started under the quotas.
    pub(super) fn meter<'a>(&'a self, process: u32, tree: &'a ProcessTree) -> Meter<'a> {
        #[cfg(target_os = "linux")]
        linux::limit(process);
        Meter::new(&self.folder, tree, process)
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
    use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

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
        /// Confinement binds a thread and the processes that it starts, so `spawn` gets a thread of its own.
        pub(in super::super) fn start<T: Send>(
            &self,
            spawn: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            let Some(readable) = &self.readable else { return spawn() };
            let confined = || {
                restrict(&self.folder, readable).map_err(io::Error::other)?;
                drop_privileges()?;
                #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
                crate::run::seccomp::restrict()?;
                spawn()
            };
            thread::scope(|scope| {
                let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
                thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
        }
    }

    /// No file or dump of memory fills the disk between two measurements. This fails only if the
    /// process has gone.
    pub fn limit(process: u32) {
        let Some(process) = Pid::from_raw(process as i32) else { return };
        for (resource, most) in [(Resource::Fsize, Some(LARGEST_FILE)), (Resource::Core, Some(0))] {
            let _ = prlimit(Some(process), resource, Rlimit { current: most, maximum: most });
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

    fn restrict(folder: &Path, readable: &[PathBuf]) -> Result<(), RulesetError> {
        let readable = readable.iter().map(PathBuf::as_path).chain(SYSTEM.map(Path::new));
        // The checker uses the folder too, and a link would lead it astray, or a pipe stall it.
        let special = AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeSock;
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let own = AccessFs::from_all(WANTED) & !(special | devices | AccessFs::Execute);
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

#[cfg(all(test, target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod tests {
    use std::fs::{self, File, Permissions};
    use std::net::{TcpListener, TcpStream, UdpSocket};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, fchown, lchown, symlink};
    use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};
    use std::time::SystemTime;

    use super::*;

    type Try<'a> = (&'a str, &'a (dyn Fn() -> io::Result<()> + Sync));

    #[test]
    fn what_works_outside_is_refused_inside() -> io::Result<()> {
        let (own, teachers) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let (file, socket) = (teachers.path().join("file"), teachers.path().join("socket"));
        fs::write(&file, "")?;
        let (owner, mode) = (Some(file.metadata()?.uid()), || Permissions::from_mode(0o444));
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0")?, UdpSocket::bind("127.0.0.1:0")?);
        let _listener = UnixListener::bind(&socket)?;
        let link = own.path().join("link");
        let refused: [Try; 11] = [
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
        ];
        let allowed: [Try; 3] = [
            ("read", &|| fs::read(&file).map(drop)),
            ("write", &|| fs::write(own.path().join("new"), "")),
            ("stream pair", &|| UnixStream::pair().map(drop)),
        ];
        let done = || {
            let done = refused.iter().chain(&allowed).filter(|(_, work)| work().is_ok());
            Ok(done.map(|(name, _)| *name).collect::<Vec<_>>())
        };
        if is_available(own.path()) {
            let sandbox = Sandbox { folder: own.path().into(), readable: Some(vec![file.clone()]) };
            assert_eq!(sandbox.start(done)?, allowed.map(|(name, _)| name));
        }
        assert_eq!(done()?.len(), refused.len() + allowed.len());
        Ok(())
    }
}
