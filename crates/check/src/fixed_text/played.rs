//! One game that was piped to a program, compared with the expected text.

use std::sync::Arc;
use std::time::Duration;

use super::diff::{self, Difference};
use super::rules::{self, RuleCheck};
use super::screens;
use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::games::script::Script;
use crate::grid::Grid;
use crate::sandbox::{Ending, Run};

/// The faults of a program that stops where it should have printed something.
pub const STOPS: [Fault; 5] = [
    Fault::OutputEnds,
    Fault::CrashAtMove,
    Fault::StopsAtTakenCell,
    Fault::CrashAtWin,
    Fault::CrashAtDraw,
];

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
    /// The text that is judged, untrimmed. Boards that the student's class draws wrongly may have been
    /// replaced in it.
    pub output: String,
    pub stderr: String,
    pub difference: Option<Difference>,
    pub time: Duration,
    rules: RuleCheck,
}

impl PlayedGame {
    pub fn new(exercise: &Arc<Exercise>, script: &Script, run: Run) -> Self {
        let Run { ending, stdout, stderr, read_input, time } = run;
        // Output that was cut off may end in half a character.
        let is_utf8 =
            str::from_utf8(&stdout).map_or_else(|error| error.error_len().is_none(), |_| true);
        let output = String::from_utf8_lossy(&stdout).replace("\r\n", "\n").replace('\r', "\n");
        let unjudged = Self {
            exercise: exercise.clone(),
            script: script.clone(),
            printed: output.trim().to_owned(),
            output: String::new(),
            difference: None,
            rules: RuleCheck::Kept,
            ending,
            read_input,
            is_utf8,
            stderr,
            time,
        };
        unjudged.with_output(output)
    }

    /// Returns this game as if the program had printed `output`.
    pub fn with_output(self, output: String) -> Self {
        let Some(mut difference) =
            diff::first_difference(&self.exercise, &self.script, output.trim())
        else {
            return Self { output, difference: None, rules: RuleCheck::Kept, ..self };
        };
        let rules = rules::check(&self.exercise, &self.script, &output, self.ending, &self.stderr);
        if let RuleCheck::Broken { step, fault: Some(fault) } = rules
            && step == difference.step
            && matches!(difference.fault, None | Some(Fault::OutputEnds))
        {
            difference.fault = Some(fault);
        }
        Self { output, difference: Some(difference), rules, ..self }
    }

    /// Returns this game with its frame and words disregarded, or `None` if no board can be read.
    pub fn by_rules(&self) -> Option<Self> {
        let difference = match self.rules {
            RuleCheck::NoBoard => return None,
            RuleCheck::Kept => None,
            RuleCheck::Broken { step, fault } => {
                let same = self.difference.filter(|seen| (seen.step, seen.fault) == (step, fault));
                Some(Difference { line: same.and_then(|seen| seen.line), step, fault })
            }
        };
        Some(Self { difference, ..self.clone() })
    }

    /// Returns every board in the output.
    pub fn boards(&self) -> Vec<Grid> {
        let screens = screens::split(&self.output, &self.exercise).into_iter();
        let replies =
            screens.flat_map(|screens| screens.complete.into_iter().chain([screens.rest]));
        replies.flat_map(|reply| reply.boards).collect()
    }

    /// Returns the lines that the program printed after `step` lines of input. If there are none, it
    /// returns the last that it printed.
    pub fn printed_at(&self, step: usize) -> Vec<String> {
        let Some(screens) = screens::split(&self.printed, &self.exercise) else {
            return self.printed.lines().map(String::from).collect();
        };
        let mut all: Vec<_> =
            screens.complete.into_iter().map(|reply| reply.excerpt.screen).collect();
        let rest = screens.rest.excerpt.screen;
        match all.last_mut() {
            Some(last) if !screens.has_prompt || rest.is_empty() => last.extend(rest),
            _ => all.push(rest),
        }
        all.swap_remove(step.min(all.len() - 1))
    }

    /// The lines that were typed.
    pub fn moves(&self) -> Vec<String> {
        self.script.input(&self.exercise).lines().map(String::from).collect()
    }

    /// Whether an exception is the fault itself, and not just what came of an earlier one.
    pub fn stops_where_it_differs(&self) -> bool {
        self.difference.is_none_or(|seen| seen.fault.is_some_and(|it| STOPS.contains(&it)))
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
