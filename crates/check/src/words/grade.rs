//! The pages about a whole class.

use super::Words;
use crate::submission::Assessment;
use noughts_words::say;

impl Words {
    /// In a word or two.
    pub fn assessment(self, assessment: &Assessment) -> String {
        match assessment {
            Assessment::Missing => say!(self, "is-missing"),
            Assessment::Unreadable(..) => say!(self, "is-unreadable"),
            Assessment::DoesNotCompile { .. } => say!(self, "is-uncompilable"),
            Assessment::NotRecognised => say!(self, "is-unrecognised"),
            Assessment::Lacks(_) => say!(self, "console-not-run"),
            Assessment::Console { verdicts, .. } if verdicts.is_empty() => {
                say!(self, "console-not-understood")
            }
            _ if assessment.has_passed() => say!(self, "passed"),
            Assessment::Judged { .. } | Assessment::Console { .. } => say!(self, "failed"),
        }
    }
}
