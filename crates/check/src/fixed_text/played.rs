//! One game that was piped to a program, compared with the expected text.

use std::sync::Arc;
use std::time::Duration;

use super::diff::{self, Difference};
use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::games::script::Script;
use crate::sandbox::{Ending, Run};

/// One script, with the program's output and where that first differs from the expected text.
#[derive(Clone)]
pub struct PlayedGame {
    pub exercise: Arc<Exercise>,
    pub script: Script,
    pub ending: Ending,
    pub read_input: bool,
    pub is_utf8: bool,
    /// The program's real output, trimmed and with `\n` for line ends. Reports only quote this.
    pub printed: String,
    /// The text that is compared: `printed`, or a normalised version of it.
    pub output: String,
    pub stderr: String,
    pub difference: Option<Difference>,
    pub time: Duration,
}

impl PlayedGame {
    pub fn new(exercise: &Arc<Exercise>, script: &Script, run: Run) -> Self {
        let Run { ending, stdout, stderr, read_input, time } = run;
        // Output that was cut off may end in half a character.
        let is_utf8 =
            str::from_utf8(&stdout).map_or_else(|error| error.error_len().is_none(), |_| true);
        let printed = String::from_utf8_lossy(&stdout).replace("\r\n", "\n").replace('\r', "\n");
        let printed = printed.trim().to_owned();
        Self {
            difference: diff::first_difference(exercise, script, &printed),
            exercise: exercise.clone(),
            script: script.clone(),
            output: printed.clone(),
            printed,
            ending,
            read_input,
            is_utf8,
            stderr,
            time,
        }
    }

    /// Returns this game as if the program had printed `text`.
    pub fn with_output(&self, text: &str) -> Self {
        let output = text.trim().to_owned();
        let difference = diff::first_difference(&self.exercise, &self.script, &output);
        Self { difference, output, ..self.clone() }
    }

    /// The lines that were typed.
    pub fn moves(&self) -> Vec<String> {
        self.script.input(&self.exercise).lines().map(String::from).collect()
    }

    /// Whether an exception is the fault itself, and not just what came of an earlier one.
    pub fn stops_where_it_differs(&self) -> bool {
        self.difference.is_none_or(|seen| seen.fault == Some(Fault::OutputEnds))
    }

    pub fn expected(&self) -> String {
        self.script.transcript(&self.exercise).trim().to_owned()
    }

    pub fn passed(&self) -> bool {
        self.difference.is_none() && self.ending == Ending::Exited(0)
    }

    /// Whether the program only wrote an error and exited, as a launcher does that cannot find its
    /// class.
    pub fn never_started(&self) -> bool {
        let has_failed = matches!(self.ending, Ending::Exited(status) if status != 0);
        has_failed && self.output.is_empty() && !self.read_input && !self.stderr.trim().is_empty()
    }

    /// Whether the first difference is at `step`, and is one of `faults`.
    pub fn shows(&self, step: usize, faults: &[Fault]) -> bool {
        self.difference.is_some_and(|seen| {
            seen.step == step && seen.fault.is_some_and(|s| faults.contains(&s))
        })
    }

    pub fn timed_out(&self) -> bool {
        self.ending == Ending::TimedOut
    }
}
