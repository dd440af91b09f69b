//! Refuses the system calls that Landlock lets through, in any version or only in older ones:
//!
//! | Before ABI | Landlock | So this filter refuses |
//! |---|---|---|
//! | 2 | refuses all moves and links between folders | nothing more |
//! | 3 | allows truncation | each way to truncate a file that is not open for writing |
//! | 4, 9 and 10 | allows TCP, Unix and UDP sockets | all sockets |
//! | 5 | allows `ioctl` on devices | opening a file only for `ioctl`, which needs no right |
//! | 6 | allows signals to any process | all signals |

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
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
    // Truncating by path, and the ways to open a file that `open_rules` does not cover.
    &[libc::SYS_truncate, libc::SYS_openat2, libc::SYS_open_by_handle_at],
    // The user's keys, shared memory, semaphores and message queues, which are not files.
    &[libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key],
    &[libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl],
    &[libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl],
    &[libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl],
    &[libc::SYS_mq_open, libc::SYS_mq_unlink],
    // Lowering the priority of the checker or of another student's program.
    &[libc::SYS_setpriority, libc::SYS_ioprio_set],
];

/// These change the process in their first argument, where 0 is the caller.
const ONLY_FOR_ITSELF: [c_long; 5] = [
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];

const SENDING_SIGNALS: [c_long; 6] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal,
];

/// With these commands of `fcntl` and `ioctl`, a file sends signals to a process of one's choice.
const F_SETOWN_EX: u64 = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;

const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;
/// The rest of a socket's type is flags.
const SOCKET_KIND: u64 = 0xf;

/// On x86-64, a kernel may answer each call under a second number, meant for 32-bit pointers.
const X32: c_long = 0x4000_0000;
/// There, `ioctl`, `rt_sigqueueinfo` and `rt_tgsigqueueinfo` have numbers of their own.
const X32_ONLY: [c_long; 3] = [X32 | 514, X32 | 524, X32 | 536];

/// A filter cannot tell a program's own processes from others, so it allows all signals or none.
#[derive(Clone, Copy, PartialEq)]
pub enum Signals {
    Allow,
    Refuse,
}

/// Binds this thread, and the processes that it starts. A refused call fails as "not permitted".
pub fn restrict(signals: Signals) -> io::Result<()> {
    let filter = filter(signals).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn filter(signals: Signals) -> Result<BpfProgram, BackendError> {
    // A call without rules is always refused, and any other if one of its rules matches.
    let mut refused: BTreeMap<_, _> =
        REFUSED.concat().into_iter().map(|call| (call, Vec::new())).collect();
    // Java and Node use two streams joined to each other as a pipe. Datagrams can go anywhere.
    let pairs = vec![
        when(0, Ne, libc::AF_UNIX as u64)?,
        when(1, MaskedEq(SOCKET_KIND), libc::SOCK_DGRAM as u64)?,
        when(1, MaskedEq(SOCKET_KIND), libc::SOCK_RAW as u64)?,
    ];
    let mut ioctls =
        vec![when(1, Eq, libc::FS_IOC_SETFLAGS as _)?, when(1, Eq, FS_IOC_FSSETXATTR)?];
    if signals == Signals::Refuse {
        refused.extend(SENDING_SIGNALS.map(|call| (call, Vec::new())));
        let owners = vec![when(1, Eq, libc::F_SETOWN as u64)?, when(1, Eq, F_SETOWN_EX)?];
        refused.insert(libc::SYS_fcntl, owners);
        ioctls.extend([when(1, Eq, FIOSETOWN)?, when(1, Eq, SIOCSPGRP)?]);
    }
    for call in ONLY_FOR_ITSELF {
        refused.insert(call, vec![when(0, Ne, 0)?]);
    }
    refused.extend([
        (libc::SYS_socketpair, pairs),
        (libc::SYS_ioctl, ioctls),
        (libc::SYS_openat, open_rules(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, open_rules(1)?),
        // Room on the disk that does not show in a file's size.
        (libc::SYS_fallocate, vec![when(1, Ne, 0)?]),
    ]);
    if cfg!(target_arch = "x86_64") {
        let twins: Vec<_> = refused.keys().map(|call| call | X32).chain(X32_ONLY).collect();
        refused.extend(twins.into_iter().map(|call| (call, Vec::new())));
    }
    let (refusal, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH);
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor.try_into()?)?.try_into()
}

/// The flags, in this argument, with which opening a file does more than Landlock checks. Linux
/// truncates even a file that is opened for reading. With both access bits set, a file is opened
/// for `ioctl` alone, and Landlock asks for no right at all.
fn open_rules(argument: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let [access, truncate] = [libc::O_WRONLY | libc::O_RDWR, libc::O_TRUNC].map(|it| it as u64);
    Ok(vec![
        when(argument, MaskedEq(access | truncate), truncate)?,
        when(argument, MaskedEq(access), access)?,
    ])
}

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule, BackendError> {
    let size = SeccompCmpArgLen::Dword;
    SeccompRule::new(vec![SeccompCondition::new(argument, size, comparison, value)?])
}
