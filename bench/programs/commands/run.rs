//! One run of a command, in a new folder that holds its files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::timing::{self, Timing};

/// A quick command is repeated for this long, since Linux counts processor time in steps of 10 ms.
const MIN_TIME: Duration = Duration::from_millis(300);

/// A command with all that it reads.
pub struct Run {
    arguments: String,
    input: String,
    /// Each file's path and text.
    files: Vec<(String, String)>,
    is_on_a_terminal: bool,
}

impl Run {
    /// `arguments` are written as for a shell.
    pub fn new(arguments: impl Into<String>) -> Self {
        let arguments = arguments.into();
        Self { arguments, input: String::new(), files: Vec::new(), is_on_a_terminal: false }
    }

    pub fn with_input(self, input: impl Into<String>) -> Self {
        Self { input: input.into(), ..self }
    }

    pub fn with_file(mut self, path: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push((path.into(), text.into()));
        self
    }

    /// This needs the program `script` of util-linux.
    pub fn on_a_terminal(self) -> Self {
        Self { is_on_a_terminal: true, ..self }
    }

    /// The mean time of one run.
    pub fn time(&self, program: &Path) -> Result<Timing> {
        let processor_before = timing::processor_time_of_children()?;
        let mut clock = Duration::ZERO;
        let mut runs = 0;
        while clock < MIN_TIME {
            clock += self.run_once(program)?;
            runs += 1;
        }
        let processor = timing::processor_time_of_children()? - processor_before;
        Ok(Timing { clock: clock / runs, processor: processor / runs })
    }

    fn run_once(&self, program: &Path) -> Result<Duration> {
        let temporary = tempfile::tempdir()?;
        let folder = temporary.path();
        for (path, text) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        fs::write(folder.join("input"), &self.input)?;

        let mut command = self.command(program)?;
        command.current_dir(folder).env("XDG_STATE_HOME", folder).env("LC_ALL", "C.UTF-8");
        let start = Instant::now();
        let output = if self.is_on_a_terminal {
            self.type_once_started(command)?
        } else {
            command.stdin(File::open(folder.join("input"))?).stdout(Stdio::null()).output()?
        };
        let time = start.elapsed();
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "{}: {}",
            output.status,
            errors.lines().next().unwrap_or("")
        );
        Ok(time)
    }

    /// Keys that come before the full screen has set the terminal up may be lost, so this waits for
    /// the first output.
    fn type_once_started(&self, mut command: Command) -> Result<Output> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdout.as_mut().context("no output")?.read_exact(&mut [0])?;
        let mut keyboard = child.stdin.take().context("no input")?;
        keyboard.write_all(self.input.as_bytes())?;
        Ok(child.wait_with_output()?)
    }

    fn command(&self, program: &Path) -> Result<Command> {
        if !self.is_on_a_terminal {
            let mut command = Command::new(program);
            command.args(shlex::split(&self.arguments).context("a quote is not closed")?);
            return Ok(command);
        }
        let program = shlex::try_quote(program.to_str().context("the path is not UTF-8")?)?;
        // A terminal's input never ends, so a program that waits for more keys has to be stopped.
        let line = format!(
            "stty rows 40 cols 120 && timeout --foreground 10 {program} {}",
            self.arguments
        );
        let mut command = Command::new("script");
        command.args(["--quiet", "--return", "--command", &line, "/dev/null"]);
        command.env("TERM", "xterm-256color");
        Ok(command)
    }
}
