//! One run of a program.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{error, fmt, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::Capture;
use super::confine::Sandbox;
use super::orphans::ProcessTree;
use super::quota::{Meter, Quota};
use super::signals;
use super::stopwatch::Stopwatch;

/// How long to wait for a stream to close. Only a stray process that holds it open uses this up.
const GRACE: Duration = Duration::from_secs(1);

/// What a compiler says when the machine has failed it, in lower case. The sandbox's locale keeps
/// these in English.
const SYSTEM_ERRORS: [&str; 7] = [
    "no space left on device",
    "disk quota exceeded",
    "input/output error",
    "cannot allocate memory",
    "resource temporarily unavailable",
    "too many open files",
    "killed signal terminated program",
];

/// Each run holds this lock for reading, except one that must have the machine to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// How a run of a program ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(i32),
    Crashed(ExitStatus),
    TimedOut,
    EndlessOutput,
}

/// The output of a finished run through pipes.
#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub read_input: bool,
    pub time: Duration,
}

/// A compiler crashed, or ran out of time, memory or disk space. That shows no fault in the source.
#[derive(Debug)]
pub struct CompilerStopped;

impl CompilerStopped {
    pub fn caused(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|inner| inner.is::<Self>())
    }
}

impl fmt::Display for CompilerStopped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the compiler did not finish")
    }
}

impl error::Error for CompilerStopped {}

/// A command to run, with its limits.
pub struct Program {
    pub command: Vec<OsString>,
    pub timeout: Duration,
    /// `None` for a command of the user's own, which runs as from their shell.
    pub sandbox: Option<Sandbox>,
}

impl Program {
    pub fn run(&self, input: &str) -> io::Result<Run> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        self.run_now(input)
    }

    /// Runs a compiler. The inner error is what it said of the source.
    pub fn compile(&self) -> io::Result<Result<(), String>> {
        let stopped = || Err(io::Error::other(CompilerStopped));
        let run = match self.run("") {
            Err(error) if Quota::from_error(&error).is_some() => return stopped(),
            run => run?,
        };
        // The C# compiler writes its errors to standard output.
        let said = String::from_utf8_lossy(&run.stdout).into_owned() + &run.stderr;
        let reports_source_error = !said.trim().is_empty()
            && !SYSTEM_ERRORS.iter().any(|error| said.to_lowercase().contains(error));
        match run.ending {
            Ending::Exited(0) => Ok(Ok(())),
            // Every compiler here has status 1 for an error in the source.
            Ending::Exited(1) if reports_source_error => Ok(Err(said)),
            _ => stopped(),
        }
    }

    /// Waits until no other program runs, and lets none start.
    pub fn run_alone(&self, input: &str) -> io::Result<Run> {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.run_now(input)
    }

    fn run_now(&self, input: &str) -> io::Result<Run> {
        signals::check()?;
        // The input is far smaller than a pipe. Keeping its other end shows what was left unread.
        let (mut unread, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        let (tree, started) = (ProcessTree::new(), Instant::now());
        let mut child = self.spawn(unread.try_clone()?.into(), &tree)?;
        #[cfg(unix)]
        let _watched = super::watchdog::WatchedGroup::new(child.id());
        let mut meter = self.sandbox.as_ref().map(|sandbox| sandbox.meter(child.id(), &tree));
        let watched = self.watch(&mut *child, started, &mut meter);
        let time = started.elapsed();
        // This fails only if the whole group has gone already.
        let _ = child.start_kill();
        child.wait()?;
        tree.kill_orphans(child.id());

        let (ending, mut streams) = watched?;
        meter.map_or(Ok(()), Meter::finish)?;
        let deadline = Instant::now() + GRACE;
        streams.iter_mut().for_each(|stream| stream.finish(deadline));
        let [stdout, stderr] = streams;
        Ok(Run {
            ending: if stdout.is_full() { Ending::EndlessOutput } else { ending },
            stdout: stdout.bytes,
            stderr: String::from_utf8_lossy(&stderr.bytes).into_owned(),
            read_input: unread.read_to_end(&mut Vec::new())? < input.len(),
            time,
        })
    }

    pub(super) fn prepared(&self, sandbox: Option<&Sandbox>, tree: &ProcessTree) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        sandbox.iter().for_each(|sandbox| sandbox.prepare(&mut command));
        tree.tag_command(&mut command);
        command
    }

    fn spawn(&self, stdin: Stdio, tree: &ProcessTree) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = self.prepared(self.sandbox.as_ref(), tree);
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let Some(sandbox) = &self.sandbox else { return command.spawn() };
        sandbox.start(|| command.spawn())
    }

    /// Waits for an ending, and returns it with standard output and standard error.
    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        started: Instant,
        meter: &mut Option<Meter>,
    ) -> io::Result<(Ending, [Capture; 2])> {
        let mut stdout = Capture::start(child.stdout().take())?;
        let stderr = Capture::start(child.stderr().take())?;
        let mut stopwatch = Stopwatch::start();
        let ending = loop {
            stopwatch.tick();
            stdout.catch_up();
            signals::check()?;
            meter.as_mut().map_or(Ok(()), Meter::check)?;
            if stdout.is_full() {
                break Ending::EndlessOutput;
            } else if let Some(status) = child.inner_mut().try_wait()? {
                break status.code().map_or(Ending::Crashed(status), Ending::Exited);
            } else if stopwatch.elapsed() > self.timeout {
                break Ending::TimedOut;
            }
            // Poll often at first, so that a quick program is not kept waiting.
            thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        Ok((ending, [stdout, stderr]))
    }
}
