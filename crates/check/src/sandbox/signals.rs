//! Delays a termination signal until the running programs have been stopped.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

/// The signal that asked the check to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn watch() -> io::Result<()> {
    #[cfg(unix)]
    let numbers = &[TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let numbers = TERM_SIGNALS;
    for &number in numbers.iter().filter(|&&number| !is_ignored(number)) {
        signal_hook::flag::register_usize(number, Arc::clone(&SIGNAL), number as usize)?;
    }
    Ok(())
}

/// Fails once a signal has come.
pub fn check() -> io::Result<()> {
    if SIGNAL.load(Relaxed) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
}

/// Ends the check as the signal would have, if there was one.
pub fn pass_on() -> io::Result<()> {
    match SIGNAL.load(Relaxed) {
        0 => Ok(()),
        number => signal_hook::low_level::emulate_default_handler(number as i32),
    }
}

/// Whoever started the check may have asked it to ignore a signal, as `nohup` does.
#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let status = procfs::process::Process::myself().and_then(|process| process.status());
    status.is_ok_and(|status| status.sigign >> (signal - 1) & 1 == 1)
}

/// Only `unsafe` code can ask here. But `nohup` always takes the terminal away.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    signal == signal_hook::consts::SIGHUP && !io::stderr().is_terminal()
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
