//! Runs somebody's program once, however it misbehaves.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::TERM_SIGNALS;

/// Several times the longest transcript. Of standard error, this much is kept.
const MOST_OUTPUT: usize = 32 << 10;

/// How long to wait for the last output, which a stray process may be holding open.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    EndlessOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub read_input: bool,
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    /// The signal that asked the check to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Program<'a> {
    /// From here on, Ctrl-C stops the program first and the check second.
    pub fn new(command: &'a [OsString], timeout: Duration) -> io::Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        let numbers = &[TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
        #[cfg(not(unix))]
        let numbers = TERM_SIGNALS;
        for &number in numbers {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { command, timeout, signal })
    }

    /// Ends the check as the signal would have, if there was one.
    pub fn pass_on_signal(&self) -> io::Result<()> {
        match self.signal.load(Relaxed) {
            0 => Ok(()),
            number => signal_hook::low_level::emulate_default_handler(number as i32),
        }
    }

    pub fn run(&self, input: &str) -> io::Result<Run> {
        // The input is far smaller than a pipe. Keeping its other end shows what was left unread.
        let (mut unread, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        let mut child = self.spawn(unread.try_clone()?.into())?;
        let mut stdout = Capture::start(child.stdout().take());
        let mut stderr = Capture::start(child.stderr().take());

        let ending = self.watch(&mut *child, &mut stdout);
        // This fails only if the whole group has gone already.
        let _ = child.start_kill();
        child.wait()?;
        let ending = ending?;
        stdout.finish();
        stderr.finish();
        Ok(Run {
            ending: if stdout.is_full() { Ending::EndlessOutput } else { ending },
            stdout: stdout.bytes,
            stderr: String::from_utf8_lossy(&stderr.bytes).into_owned(),
            read_input: unread.read_to_end(&mut Vec::new())? < input.len(),
        })
    }

    fn spawn(&self, stdin: Stdio) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn watch(&self, child: &mut dyn ChildWrapper, stdout: &mut Capture) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            stdout.bytes.extend(stdout.chunks.try_iter().flatten());
            if self.signal.load(Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            } else if stdout.is_full() {
                return Ok(Ending::EndlessOutput);
            } else if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(Ending::Exited(status));
            } else if started.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
            // A quick program is noticed quickly, and a slow one is left in peace.
            thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }
}

/// The start of a stream, read on a thread so that the program never waits for room.
struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    fn start(stream: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut start = stream?.take(MOST_OUTPUT as u64);
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = start.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok()?;
            }
            io::copy(&mut start.into_inner(), &mut io::sink()).ok()
        });
        Self { chunks, bytes: Vec::new() }
    }

    fn finish(&mut self) {
        while let Ok(chunk) = self.chunks.recv_timeout(GRACE) {
            self.bytes.extend(chunk);
        }
    }

    fn is_full(&self) -> bool {
        self.bytes.len() >= MOST_OUTPUT
    }
}
