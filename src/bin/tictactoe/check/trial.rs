//! One game put to a program, and whether it passed.

use super::process::{Ending, Run};
use super::script::Script;
use super::symptom::{self, Difference};

#[derive(Clone)]
pub struct Trial {
    pub script: Script,
    pub ending: Ending,
    pub read_input: bool,
    pub is_utf8: bool,
    /// As it is judged: with plain line ends, and trimmed.
    pub actual: String,
    pub stderr: String,
    pub difference: Option<Difference>,
}

impl Trial {
    pub fn new(script: Script, Run { ending, stdout, stderr, read_input }: Run) -> Self {
        // Output that was cut off may end in half a character.
        let is_utf8 =
            str::from_utf8(&stdout).map_or_else(|error| error.error_len().is_none(), |_| true);
        let actual = String::from_utf8_lossy(&stdout).replace("\r\n", "\n").replace('\r', "\n");
        let actual = actual.trim().to_owned();
        let difference = symptom::first_difference(&script, &actual);
        Self { script, ending, read_input, is_utf8, actual, stderr, difference }
    }

    pub fn expected(&self) -> String {
        self.script.transcript().trim().to_owned()
    }

    pub fn passed(&self) -> bool {
        self.difference.is_none()
            && matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn timed_out(&self) -> bool {
        self.ending == Ending::TimedOut
    }
}
