//! The checker's report.

use super::Words;
use crate::run::Ending;
use noughts_words::say;

impl Words {
    /// `None` if the program ended as it should.
    pub fn ending(self, ending: Ending) -> Option<String> {
        match ending {
            Ending::TimedOut => Some(say!(self, "timed-out")),
            Ending::EndlessOutput => Some(say!(self, "endless-output")),
            Ending::Exited(0) => None,
            Ending::Exited(code) => Some(say!(self, "exit-status", code)),
            Ending::Crashed(status) => Some(say!(self, "crashed", signal = status)),
        }
    }
}
