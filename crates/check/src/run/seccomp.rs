//! Refuses the system calls that Landlock lets through.

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Too new for `libc` on some processors. New calls have the same number on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

const REFUSED: &[&[c_long]] = &[
    // A file's mode, owner and times.
    &[libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2],
    &[libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat],
    // Its attributes, of which an access list is one.
    &[libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, SETXATTRAT, FILE_SETATTR],
    &[libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, REMOVEXATTRAT],
    &[libc::SYS_socket, libc::SYS_bind, libc::SYS_connect],
    // A ring does the work of other calls, unseen by the filter.
    &[libc::SYS_io_uring_setup],
];

const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;
/// The rest of a socket's type is flags.
const SOCKET_KIND: u64 = 0xf;

/// On x86-64, a kernel may answer each call under a second number, meant for 32-bit pointers.
const X32: c_long = 0x4000_0000;
const X32_IOCTL: c_long = X32 | 514;

/// Binds this thread, and the processes that it starts. A refused call fails as "not permitted".
pub fn restrict() -> io::Result<()> {
    let filter = filter().map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn filter() -> Result<BpfProgram, BackendError> {
    let when = |argument, comparison, value| {
        let size = SeccompCmpArgLen::Dword;
        SeccompRule::new(vec![SeccompCondition::new(argument, size, comparison, value)?])
    };
    let mut refused: BTreeMap<_, _> =
        REFUSED.concat().into_iter().map(|call| (call, Vec::new())).collect();
    // Java and Node use two streams joined to each other as a pipe. Datagrams can go anywhere.
    let pairs = vec![
        when(0, Ne, libc::AF_UNIX as u64)?,
        when(1, MaskedEq(SOCKET_KIND), libc::SOCK_DGRAM as u64)?,
        when(1, MaskedEq(SOCKET_KIND), libc::SOCK_RAW as u64)?,
    ];
    let attributes =
        vec![when(1, Eq, libc::FS_IOC_SETFLAGS as _)?, when(1, Eq, FS_IOC_FSSETXATTR)?];
    refused.extend([
        (libc::SYS_socketpair, pairs),
        (libc::SYS_ioctl, attributes),
        // The limits of another process, such as the checker.
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?]),
        // Room on the disk that does not show in a file's size.
        (libc::SYS_fallocate, vec![when(1, Ne, 0)?]),
    ]);
    if cfg!(target_arch = "x86_64") {
        let twins: Vec<_> = refused.keys().map(|call| call | X32).chain([X32_IOCTL]).collect();
        refused.extend(twins.into_iter().map(|call| (call, Vec::new())));
    }
    let (refusal, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH);
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor.try_into()?)?.try_into()
}
