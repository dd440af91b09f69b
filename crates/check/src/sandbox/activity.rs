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
    use std::fs;
    use std::path::Path;

    use std::time::Duration;

    use libc::c_long;
    use procfs::process::Process;

    use super::Activity;

    /// An event loop that sleeps for longer than this waits for input, and not for a timer.
    const LONGEST_TIMER_MS: i32 = 4_000;

    /// Returns the activity of a process and its descendants. `terminal` is the device that it
    /// reads from.
    pub fn of(process: u32, terminal: &Path) -> Activity {
        let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else {
            return Activity::Unknown;
        };
        let mut activity = Activity::Asleep;
        for thread in threads.flatten().map(|thread| thread.path()) {
            let (own, has_children) = of_thread(&thread, terminal);
            activity = activity.min(own);
            if activity == Activity::Running {
                break;
            } else if has_children {
                let Ok(children) = fs::read_to_string(thread.join("children")) else {
                    activity = activity.min(Activity::Unknown);
                    continue;
                };
                let children = children.split_whitespace().filter_map(|child| child.parse().ok());
                activity = children.map(|child| of(child, terminal)).fold(activity, Ord::min);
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

    /// Returns a thread's activity, and whether it may be waiting for a child.
    fn of_thread(thread: &Path, terminal: &Path) -> (Activity, bool) {
        let Ok(call) = fs::read_to_string(thread.join("syscall")) else {
            return (Activity::Unknown, true);
        };
        // procfs has no reader for this file.
        // The number of the call, then its arguments in hexadecimal. Or else the word "running".
        let mut words = call.split_whitespace();
        let Some(number) = words.next().and_then(|number| number.parse::<c_long>().ok()) else {
            return (Activity::Running, false);
        };
        let arguments: Vec<u64> =
            words.filter_map(|word| u64::from_str_radix(word.get(2..)?, 16).ok()).collect();
        let [first, second, third, fourth, fifth, ..] = arguments[..] else {
            return (Activity::Asleep, true);
        };
        let is_terminal = |descriptor: u64| {
            fs::read_link(thread.join(format!("fd/{descriptor}")))
                .is_ok_and(|file| file == terminal)
        };
        // Which files `poll` and `select` wait for is hidden in the program's memory.
        let polls = |files: u64, is_for_ever: bool| match files as u32 {
            0 => Activity::Asleep,
            1 if is_for_ever && number_of_threads(thread) == 1 => Activity::Reading,
            _ => Activity::Unknown,
        };
        let activity = match number {
            libc::SYS_read | libc::SYS_readv if is_terminal(first) => Activity::Reading,
            _ if is_epoll(number) && watched(thread, first).any(is_terminal) => {
                let has_timer = (0..LONGEST_TIMER_MS).contains(&(fourth as i32));
                if has_timer { Activity::Unknown } else { Activity::Reading }
            }
            libc::SYS_ppoll => polls(second, third == 0),
            libc::SYS_pselect6 => polls(first, fifth == 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => polls(second, (third as i32) < 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => polls(first, fifth == 0),
            // A write goes on as soon as we have read.
            libc::SYS_write | libc::SYS_writev | libc::SYS_ioctl => Activity::Running,
            _ => Activity::Asleep,
        };
        (activity, activity != Activity::Reading)
    }

    fn number_of_threads(thread: &Path) -> usize {
        thread.parent().and_then(|all| fs::read_dir(all).ok()).map_or(0, Iterator::count)
    }

    fn is_epoll(number: c_long) -> bool {
        #[cfg(target_arch = "x86_64")]
        if number == libc::SYS_epoll_wait {
            return true;
        }
        number == libc::SYS_epoll_pwait
    }

    /// The files that an `epoll` waits for.
    fn watched(thread: &Path, epoll: u64) -> impl Iterator<Item = u64> {
        let about = fs::read_to_string(thread.join(format!("fdinfo/{epoll}"))).unwrap_or_default();
        let file = |line: &str| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok();
        about.lines().filter_map(file).collect::<Vec<_>>().into_iter()
    }
}
