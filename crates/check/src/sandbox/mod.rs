//! Runs untrusted programs: starts, confines, measures and stops them.

#[cfg(unix)]
mod activity;
mod capture;
mod confine;
mod folder;
#[cfg_attr(not(unix), expect(dead_code))]
mod hangs;
mod orphans;
pub mod parallel;
mod process;
mod quota;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod seccomp;
mod signals;
mod stopwatch;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod watchdog;

use std::io;
use std::num::NonZero;

pub use confine::{Sandbox, is_available as can_confine};
pub use folder::{Folder, copy_folder};
pub use hangs::HangDetector;
pub use process::{CompilerStopped, Ending, Program, Run};
pub use quota::Quota;
pub use terminal::Terminal;

/// The size of the terminal that a program gets, which is large enough for any banner.
pub const ROWS: NonZero<u16> = NonZero::new(60).unwrap();
pub const COLUMNS: NonZero<u16> = NonZero::new(200).unwrap();

/// Does `work`, in which programs are run, and leaves no process behind, even after `kill -9`.
pub fn with_cleanup<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    signals::watch()?;
    orphans::adopt();
    watchdog::start()?;
    let done = work();
    orphans::kill_all();
    signals::pass_on().map(|()| done)
}
