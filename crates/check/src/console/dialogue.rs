//! One run of a program: each line that is typed, and the screen that follows it.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::screen::Screen;
use crate::judge::transcript::Excerpt;
use crate::sandbox::{Ending, HangDetector, Program, Terminal};

/// Text that identifies a stack trace.
const TRACES: [&str; 8] = [
    "Traceback (most recent call last)", // Python
    "Exception in thread",               // Java and Kotlin
    " panicked at ",                     // Rust
    "Node.js v",                         // JavaScript
    "Unhandled exception.",              // C#
    "panic: ",                           // Go
    ":in `",                             // Ruby before 3.4
    ":in '",                             // Ruby
];

/// A crash with one of these texts may be caused by the sandbox, or by something that is not
/// installed.
const OUTSIDE_ERRORS: [&str; 20] = [
    "LoadError",
    "pry' for",
    "PlatformNotSupported",
    "UnauthorizedAccess",
    "NotFoundException",
    "permission denied",
    "no such file",
    "executable file not found",
    "ImportError",
    "Cannot find ",
    "Cannot run program",
    "is not defined in ES",
    "Permission",
    "AccessDenied",
    "not permitted",
    "EACCES",
    "No such file",
    "NoSuchFile",
    "ENOENT",
    "No module named",
];

/// Errors that input in the wrong form causes, even in a program that is right.
const INPUT_ERRORS: [&str; 19] = [
    "ValueError",
    "IndexError",
    "KeyError",
    "InputMismatch",
    "NumberFormat",
    "OutOfBounds",
    "NoSuchElement",
    "UnboundLocalError",
    "NoneType",
    "FormatException",
    "OutOfRange",
    "out of range",
    "out of bounds",
    "ParseIntError",
    "subtract with overflow",
    "on a `None` value",
    "strconv.",
    " nil",
    "invalid value for Integer",
];

/// One typed line, and what the program showed in reply.
#[derive(Clone)]
pub struct Step {
    /// The line that was typed, or `None` for the program's first output.
    pub typed: Option<String>,
    /// The output, without the echo of what was typed.
    pub lines: Vec<String>,
    /// How the program ended, or `None` if it is waiting for more input.
    pub ending: Option<Ending>,
    pub has_colour: bool,
}

impl Step {
    /// If the program crashed, returns the index of the first line of its stack trace, or the
    /// number of lines if a signal killed it without one.
    pub fn crash(&self) -> Option<usize> {
        let is_trace = |line: &String| TRACES.iter().any(|start| line.contains(start));
        let trace = || self.lines.iter().position(is_trace);
        match self.ending? {
            Ending::Crashed(_) => Some(trace().unwrap_or(self.lines.len())),
            Ending::Exited(1..) => {
                let found = trace()?;
                // Node's trace starts with the file and line, and only ends with Node's name.
                let place = self.lines.iter().position(|line| line.contains(".js:"));
                Some(place.map_or(found, |place| place.min(found)))
            }
            _ => None,
        }
    }

    /// Whether a signal killed the program without a stack trace, as for a segmentation fault.
    pub fn was_killed(&self) -> bool {
        matches!(self.ending, Some(Ending::Crashed(_))) && self.crash() == Some(self.lines.len())
    }

    /// Whether it shows a stack trace that neither our input nor our sandbox can have caused.
    pub fn has_own_crash(&self) -> bool {
        let is_input_error = |line: &String| INPUT_ERRORS.iter().any(|error| line.contains(error));
        let trace = self.crash().map_or(&[][..], |start| &self.lines[start..]);
        // An installed package may fail for reasons that lie in the sandbox.
        let is_in_package = trace.iter().any(|line| line.contains("-packages/"));
        !is_in_package
            && !trace.is_empty()
            && !self.has_outside_error()
            && !trace.iter().any(is_input_error)
    }

    /// Whether the output has an error that the sandbox or this machine may have caused.
    pub fn has_outside_error(&self) -> bool {
        self.lines.iter().any(|line| OUTSIDE_ERRORS.iter().any(|words| line.contains(words)))
    }
}

/// A program that is run many times, with what those runs have shown about its speed.
pub struct Runner<'a> {
    pub program: &'a Program,
    /// How many copies may be busy at once.
    pub jobs: usize,
    hangs: HangDetector,
    /// Counts the runs on standard error, if that is a terminal.
    progress: ProgressBar,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, jobs: usize) -> Self {
        // `grade` gives each student one job, and shows its own progress.
        let progress = if jobs > 1 { ProgressBar::new_spinner() } else { ProgressBar::hidden() };
        let style = ProgressStyle::with_template("{spinner} {pos}").expect("the template is valid");
        let progress = progress.with_style(style).with_finish(ProgressFinish::AndClear);
        Self { program, jobs, hangs: HangDetector::default(), progress }
    }
}

/// One run of a program in a terminal.
pub struct Dialogue<'a> {
    hangs: &'a HangDetector,
    terminal: Terminal,
    screen: Screen,
    pub steps: Vec<Step>,
}

impl<'a> Dialogue<'a> {
    /// Starts the program and types the `answers`, stopping early if it ends.
    pub fn start(runner: &'a Runner, answers: &[String]) -> io::Result<Self> {
        runner.progress.inc(1);
        let terminal = Terminal::start(runner.program)?;
        let mut dialogue =
            Self { hangs: &runner.hangs, terminal, screen: Screen::default(), steps: Vec::new() };
        let mut output = Vec::new();
        let ending = dialogue.terminal.wait(&mut output, dialogue.hangs)?;
        dialogue.record_step(None, &output, ending);
        answers.iter().try_for_each(|answer| dialogue.type_line(answer))?;
        Ok(dialogue)
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub fn is_over(&self) -> bool {
        self.last().ending.is_some()
    }

    /// How long the program has slept while it was waited for.
    pub fn asleep(&self) -> Duration {
        self.terminal.asleep()
    }

    /// Types a line, unless the program has ended.
    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let (mut output, mut keys) = (Vec::new(), line);
        // A program that reads single keys only gets Enter if the keys alone had no effect.
        if !line.is_empty() && self.terminal.reads_keys() {
            self.terminal.press(line)?;
            let ending = self.terminal.wait(&mut output, self.hangs)?;
            let shown = anstream::adapter::strip_bytes(&output).into_vec();
            let is_echo = shown.is_empty() || shown.ends_with(line.as_bytes());
            if ending.is_some() || !is_echo || shown.contains(&b'\n') {
                self.record_step(Some(line), &output, ending);
                return Ok(());
            }
            keys = "";
        }
        self.terminal.press(&format!("{keys}\r"))?;
        let ending = self.terminal.wait(&mut output, self.hangs)?;
        self.record_step(Some(line), &output, ending);
        Ok(())
    }

    fn record_step(&mut self, typed: Option<&str>, output: &[u8], ending: Option<Ending>) {
        let mut lines = self.screen.show(output, ending == Some(Ending::EndlessOutput));
        if lines.first().is_some_and(|first| Some(first.trim()) == typed.map(str::trim)) {
            lines.remove(0);
        }
        let sets_colour =
            |code: &[u8]| code.iter().find(|byte| byte.is_ascii_alphabetic()) == Some(&b'm');
        let has_colour = output.split(|&byte| byte == 0x1b).skip(1).any(sets_colour);
        self.steps.push(Step { typed: typed.map(String::from), lines, ending, has_colour });
    }
}

/// Returns all typed lines, with the screen as a person would have seen it from step `first` on.
pub fn excerpt(steps: &[Step], first: usize) -> Excerpt {
    let mut screen: Vec<String> = Vec::new();
    for (number, step) in steps.iter().enumerate().skip(first) {
        if let Some(typed) = step.typed.as_ref().filter(|_| number > first) {
            match screen.last_mut().filter(|last| last.ends_with([':', '?', '>'])) {
                Some(prompt) => *prompt = format!("{prompt} {typed}"),
                None => screen.push(typed.clone()),
            }
        }
        screen.extend(step.lines.iter().cloned());
    }
    Excerpt { typed: steps.iter().filter_map(|step| step.typed.clone()).collect(), screen }
}
