//! What a program is doing, from the system call that each of its threads is in.

/// What a process is doing. If its threads differ, the earliest variant applies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum Activity {
    Running,
    /// It is blocked until something is typed.
    Reading,
    Unknown,
    /// It waits for a time, another thread or another process.
    Asleep,
}

#[cfg(target_os = "linux")]
pub use linux::{of, processor_time};

#[cfg(not(target_os = "linux"))]
pub fn processor_time(_: u32) -> std::time::Duration {
    std::time::Duration::ZERO
}

#[cfg(not(target_os = "linux"))]
pub fn of(_: u32, _: &std::path::Path) -> Activity {
    Activity::Unknown
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::Read;
    use std::os::unix::fs::FileExt;
    use std::path::Path;
    use std::time::Duration;

    use libc::c_long;
    use procfs::process::{FDTarget, Process, Syscall, Task};

    use super::Activity;

    /// An event loop that sleeps for longer than this waits for input, and not for a timer.
    const LONGEST_TIMER_MS: i32 = 4_000;

    /// Returns the activity of a process and its descendants. `terminal` is the device that it
    /// reads from.
    pub fn of(process: u32, terminal: &Path) -> Activity {
        let Ok(process) = Process::new(process as i32) else { return Activity::Unknown };
        let Ok(threads) = process.tasks() else { return Activity::Unknown };
        let mut activity = Activity::Asleep;
        for thread in threads.flatten() {
            let own = of_thread(&process, &thread, terminal);
            activity = activity.min(own);
            if activity == Activity::Running {
                break;
            } else if own != Activity::Reading {
                // The thread may be waiting for a child that reads.
                let Ok(children) = thread.children() else {
                    activity = activity.min(Activity::Unknown);
                    continue;
                };
                activity =
                    children.into_iter().map(|child| of(child, terminal)).fold(activity, Ord::min);
            }
        }
        activity
    }

    /// Returns the processor time that a process has used, or zero if it has ended.
    pub fn processor_time(process: u32) -> Duration {
        let ticks = Process::new(process as i32)
            .and_then(|it| it.stat())
            .map_or(0, |stat| stat.utime + stat.stime);
        Duration::from_millis(ticks * 1000 / procfs::ticks_per_second())
    }

    fn of_thread(process: &Process, thread: &Task, terminal: &Path) -> Activity {
        let (number, [first, second, third, fourth, fifth, _]) = match thread.syscall() {
            Ok(Syscall::Blocked { syscall_number, argument_registers, .. }) => {
                (syscall_number as c_long, argument_registers)
            }
            Ok(_) => return Activity::Running,
            // procfs cannot parse the short line of a thread that is blocked outside any call.
            Err(procfs::ProcError::Incomplete(_) | procfs::ProcError::InternalError(_)) => {
                return Activity::Asleep;
            }
            Err(_) => return Activity::Unknown,
        };
        let is_terminal = |descriptor: u64| {
            let file = process.fd_from_fd(descriptor as i32);
            file.is_ok_and(|file| matches!(file.target, FDTarget::Path(path) if path == terminal))
        };
        // Where the files are not known, only a lone thread that waits for one surely reads.
        let polls = |files: u64, is_for_ever: bool| match files as u32 {
            0 => Activity::Asleep,
            1 if is_for_ever && process.stat().is_ok_and(|stat| stat.num_threads == 1) => {
                Activity::Reading
            }
            _ => Activity::Unknown,
        };
        // The files that `poll` waits for are listed in the program's memory.
        let polls_list = |is_for_ever: bool| match polled_file(process, first)
            .filter(|_| second == 1)
            .map(is_terminal)
        {
            Some(true) if is_for_ever => Activity::Reading,
            Some(false) => Activity::Asleep,
            _ => polls(second, is_for_ever),
        };
        match number {
            libc::SYS_read | libc::SYS_readv if is_terminal(first) => Activity::Reading,
            _ if is_epoll(number) && watched(process, first).any(is_terminal) => {
                let has_timer = (0..LONGEST_TIMER_MS).contains(&(fourth as i32));
                if has_timer { Activity::Unknown } else { Activity::Reading }
            }
            libc::SYS_ppoll => polls_list(third == 0),
            libc::SYS_pselect6 => polls(first, fifth == 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => polls_list((third as i32) < 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => polls(first, fifth == 0),
            // A write goes on as soon as we have read.
            libc::SYS_write | libc::SYS_writev | libc::SYS_ioctl => Activity::Running,
            _ => Activity::Asleep,
        }
    }

    /// Returns the descriptor with which the `struct pollfd` at this address starts.
    fn polled_file(process: &Process, address: u64) -> Option<u64> {
        let mut bytes = [0; size_of::<i32>()];
        process.mem().ok()?.read_exact_at(&mut bytes, address).ok()?;
        i32::from_ne_bytes(bytes).try_into().ok()
    }

    fn is_epoll(number: c_long) -> bool {
        #[cfg(target_arch = "x86_64")]
        if number == libc::SYS_epoll_wait {
            return true;
        }
        number == libc::SYS_epoll_pwait
    }

    /// Returns the files that an `epoll` waits for. procfs has no parser for this list.
    fn watched(process: &Process, epoll: u64) -> impl Iterator<Item = u64> {
        let mut about = String::new();
        if let Ok(mut file) = process.open_relative(format!("fdinfo/{epoll}")) {
            // A process that has just ended watches nothing.
            let _ = file.read_to_string(&mut about);
        }
        let file = |line: &str| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok();
        about.lines().filter_map(file).collect::<Vec<_>>().into_iter()
    }
}
