//! A program in a pseudo-terminal, where it behaves as it does for a person.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::{pty, termios};

use super::activity::{self, Activity};
use super::confine::Sandbox;
use super::folder::{Folder, copy_folder};
use super::hangs::{HangDetector, ReplyTime};
use super::orphans::ProcessTree;
use super::process::{Ending, Program};
use super::stopwatch::Stopwatch;
use super::watchdog::WatchedGroup;
use super::{COLUMNS, ROWS};
use super::{quota, signals};

/// The most bytes of output that are accepted in reply to one line.
const MAX_OUTPUT: usize = 96 << 10;

const CURSOR_REQUEST: &[u8] = b"\x1b[6n";

/// Where the system cannot tell, a program that has been silent for this long is taken to read.
const QUIET: Duration = Duration::from_millis(250);
const QUIET_AT_START: Duration = Duration::from_secs(2);

/// A program that is starting, sleeping or still printing gets this many times the time-out.
const TIMEOUT_FACTOR: u32 = 2;

/// Where in its sandbox a game runs. One that appends `\log.txt` to the name of its folder, as on
/// Windows, writes beside that folder, so there has to be room for that.
const PROJECT_FOLDER: &str = "game";

/// Programs and files that games use to clear the screen or to pause. They are confined like the
/// game.
const HELPERS: [&str; 10] = [
    "/bin/true",
    "/bin/sh",
    "/bin/bash",
    "/bin/sleep",
    "/bin/stty",
    "/usr/bin/clear",
    "/usr/bin/tput",
    "/usr/bin/tset",
    "/usr/share/terminfo",
    "/etc/terminfo",
];

/// Commands that games written on Windows start, each with the program that stands in for it.
const WINDOWS_COMMANDS: [(&str, &str); 7] = [
    ("cls", "/usr/bin/clear"),
    ("pause", "/bin/true"),
    ("color", "/bin/true"),
    ("title", "/bin/true"),
    ("mode", "/bin/true"),
    ("chcp", "/bin/true"),
    ("cmd", "/bin/true"),
];

/// A running program, with the pseudo-terminal that is its keyboard and screen.
pub struct Terminal {
    /// The checker's end of the terminal, which is the keyboard and the screen.
    master: File,
    /// The program's end, which tells what it has yet to read.
    slave: File,
    device: PathBuf,
    child: Box<dyn ChildWrapper>,
    _watched: WatchedGroup,
    tree: ProcessTree,
    /// The sandbox of this run, with the temporary folder that it uses.
    sandbox: Option<(Sandbox, Folder)>,
    /// The folder with the stand-ins for Windows commands.
    _commands: Option<Folder>,
    timeout: Duration,
    /// All output so far, from which the cursor's position follows.
    printed: Vec<u8>,
    has_input: bool,
    asleep: Duration,
    /// When the quotas were last checked at the end of a reply.
    measured: Instant,
}

impl Terminal {
    /// A program with a sandbox runs in a copy of its folder, so that no game sees another's files.
    pub fn start(program: &Program) -> io::Result<Self> {
        signals::check()?;
        let (master, slave, device) = open()?;
        let sandbox = program.sandbox.as_ref().map(fresh).transpose()?;
        let (own, tree) = (sandbox.as_ref().map(|(sandbox, _)| sandbox), ProcessTree::new());
        let mut command = program.prepared(own, &tree);
        command.stdin(slave.try_clone()?).stdout(slave.try_clone()?).stderr(slave.try_clone()?);
        command.env("TERM", "xterm");
        if let Some(sandbox) = own {
            command.current_dir(sandbox.folder.join(PROJECT_FOLDER));
        }
        let commands = own.map(|_| windows_commands()).transpose()?;
        if let Some(commands) = &commands {
            command.env("PATH", format!("/usr/bin:/bin:{}", commands.path().display()));
        }
        // In a session of its own it cannot reach the user's terminal.
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessSession);
        let child = match own {
            Some(sandbox) => sandbox.start(|| command.spawn())?,
            None => command.spawn()?,
        };
        let (timeout, asleep) = (program.timeout, Duration::ZERO);
        Ok(Self {
            master,
            slave,
            device,
            _watched: WatchedGroup::new(child.id()),
            child,
            tree,
            sandbox,
            _commands: commands,
            timeout,
            printed: Vec::new(),
            has_input: false,
            asleep,
            measured: Instant::now(),
        })
    }

    pub fn press(&mut self, keys: &str) -> io::Result<()> {
        self.has_input = true;
        self.master.write_all(keys.as_bytes())
    }

    /// Whether the program gets each key at once, and not a line at a time.
    pub fn reads_keys(&self) -> bool {
        termios::tcgetattr(&self.slave)
            .is_ok_and(|settings| !settings.local_modes.contains(termios::LocalModes::ICANON))
    }

    pub fn asleep(&self) -> Duration {
        self.asleep
    }

    /// Collects `output` until the program wants more input, or else returns how it has ended.
    pub fn wait(
        &mut self,
        output: &mut Vec<u8>,
        hangs: &HangDetector,
    ) -> io::Result<Option<Ending>> {
        let (process, sandbox) = (self.child.id(), self.sandbox.as_ref());
        let mut meter = sandbox.map(|(sandbox, _)| sandbox.meter(process, &self.tree));
        let mut stopwatch = Stopwatch::start();
        let is_starting = !self.has_input;
        let processor_time_before = activity::processor_time(process);
        let timeout = self.timeout.saturating_add(hangs.extra_time());
        let mut time = ReplyTime::default();
        // Both count from the last output.
        let (mut silent, mut busy) = (Duration::ZERO, Duration::ZERO);
        let ending = loop {
            signals::check()?;
            meter.as_mut().map_or(Ok(()), |meter| meter.check())?;
            // Check the input first: once the program has consumed it, a blocked read is a new
            // request.
            let has_input_left = is_ready(&self.slave, Duration::ZERO)?;
            let activity = activity::of(process, &self.device);
            let status = self.child.inner_mut().try_wait()?;
            let has_printed = receive(&self.master, &mut self.printed, output)?;
            let gap = stopwatch.tick();
            // Silence only suggests reading while the program is not known to do something else.
            if activity == Activity::Unknown {
                silent += gap;
            }
            if activity == Activity::Asleep {
                self.asleep += gap;
                time.sleeping += gap;
            } else {
                busy += gap;
            }
            if stopwatch.elapsed() > QUIET / 10 {
                time.computing =
                    activity::processor_time(process).saturating_sub(processor_time_before);
            }
            if has_printed {
                silent = Duration::ZERO;
                busy = Duration::ZERO;
            }
            let has_spoken = !self.printed.is_empty();
            let quiet = if has_spoken { QUIET } else { QUIET_AT_START };
            let is_reading =
                activity == Activity::Reading || activity == Activity::Unknown && silent > quiet;
            if output.len() >= MAX_OUTPUT {
                break Some(Ending::EndlessOutput);
            } else if let Some(status) = status {
                break Some(status.code().map_or(Ending::Crashed(status), Ending::Exited));
            } else if is_reading && !has_input_left && !has_printed {
                break None;
            } else if has_spoken && busy > timeout
                || stopwatch.elapsed() > timeout.saturating_mul(TIMEOUT_FACTOR)
            {
                hangs.record_hang(time);
                break Some(Ending::TimedOut);
            } else if !is_starting && hangs.hangs_again(time) {
                break Some(Ending::TimedOut);
            } else if !has_printed {
                let pause = stopwatch.elapsed() / 6;
                is_ready(&self.master, pause.clamp(Duration::from_micros(200), QUIET / 10))?;
            }
        };
        if !is_starting && ending.is_none() {
            hangs.record_reply(time);
        }
        // Measuring costs more than most replies do, so it is not done after each.
        if let Some(meter) = meter
            && (ending.is_some() || self.measured.elapsed() > quota::INTERVAL)
        {
            meter.finish()?;
            self.measured = Instant::now();
        }
        Ok(ending)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // These fail only if the whole group has gone already.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        self.tree.kill_orphans(self.child.id());
    }
}

/// Opens a pseudo-terminal, and returns its master, its slave and the slave's path.
fn open() -> io::Result<(File, File, PathBuf)> {
    // Opening it as a file sets close-on-exec on every system, which `openpt` does not.
    let open = |path: &Path| {
        rustix::fs::open(path, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty())
    };
    let master = open(Path::new("/dev/ptmx"))?;
    pty::grantpt(&master)?;
    pty::unlockpt(&master)?;
    let name = pty::ptsname(&master, Vec::new())?;
    let device = PathBuf::from(std::ffi::OsStr::from_bytes(name.as_bytes()));
    let slave = open(&device)?;
    let [ws_row, ws_col] = [ROWS, COLUMNS].map(NonZero::get);
    termios::tcsetwinsize(&slave, termios::Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 })?;
    Ok((master.into(), slave.into(), device))
}

fn windows_commands() -> io::Result<Folder> {
    let folder = Folder::new()?;
    for (name, program) in WINDOWS_COMMANDS {
        std::os::unix::fs::symlink(program, folder.path().join(name))?;
        // This fails only where file names ignore case, and then the first link serves for both.
        let _ = std::os::unix::fs::symlink(program, folder.path().join(name.to_uppercase()));
    }
    Ok(folder)
}

/// Copies the sandbox's folder, and returns a sandbox for the copy.
fn fresh(sandbox: &Sandbox) -> io::Result<(Sandbox, Folder)> {
    let folder = Folder::new()?;
    copy_folder(&sandbox.folder, &folder.path().join(PROJECT_FOLDER))?;
    let mut readable = sandbox.readable.clone();
    readable.iter_mut().for_each(|readable| readable.extend(HELPERS.map(PathBuf::from)));
    Ok((
        Sandbox { folder: folder.path().into(), readable, variables: sandbox.variables.clone() },
        folder,
    ))
}

/// Adds what the program has printed to `printed` and `output`, and says whether there was anything. A
/// request for the cursor's position is answered, since .NET waits for that.
fn receive(mut master: &File, printed: &mut Vec<u8>, output: &mut Vec<u8>) -> io::Result<bool> {
    let before = output.len();
    drain(master, output)?;
    let has_printed = output.len() > before;
    printed.extend(&output[before..]);
    if has_printed && printed.ends_with(CURSOR_REQUEST) {
        let mut emulator = vt100::Parser::new(ROWS, COLUMNS, 0);
        emulator.process(printed);
        let (row, column) = emulator.screen().cursor_position();
        master.write_all(format!("\x1b[{};{}R", row + 1, column + 1).as_bytes())?;
    }
    Ok(has_printed)
}

/// Reads what is there, without waiting for more.
fn drain(mut master: &File, output: &mut Vec<u8>) -> io::Result<()> {
    let mut buffer = [0; 4096];
    while output.len() < MAX_OUTPUT && is_ready(master, Duration::ZERO)? {
        match master.read(&mut buffer)? {
            0 => break,
            count => output.extend(&buffer[..count]),
        }
    }
    Ok(())
}

fn is_ready(end: &File, max_wait: Duration) -> io::Result<bool> {
    let max_wait = Timespec::try_from(max_wait).map_err(io::Error::other)?;
    let mut ends = [PollFd::new(end, PollFlags::IN)];
    rustix::io::retry_on_intr(|| poll(&mut ends, Some(&max_wait)))?;
    Ok(ends[0].revents().contains(PollFlags::IN))
}
