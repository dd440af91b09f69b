//! The pages about a whole class.

use std::io;

use super::Words;
use crate::run::Quota;
use crate::submission::Assessment;
use noughts_words::{files, say};

impl Words {
    pub fn stopped(self, error: &io::Error) -> String {
        let Some(quota) = Quota::behind(error) else {
            return say!(self, "stopped-by-error", cause = files::cause(error, self.0));
        };
        let most = quota.most();
        let quota = match quota {
            Quota::Files => say!(self, "quota-files", most),
            Quota::DiskMib => say!(self, "quota-disk", most),
            Quota::Processes => say!(self, "quota-processes", most),
            Quota::Threads => say!(self, "quota-threads", most),
            Quota::MemoryMib => say!(self, "quota-memory", most),
        };
        say!(self, "stopped-by-quota", quota)
    }

    /// In a word or two.
    pub fn assessment(self, assessment: &Assessment) -> String {
        match assessment {
            Assessment::Missing => say!(self, "is-missing"),
            Assessment::Unreadable(..) => say!(self, "is-unreadable"),
            Assessment::DoesNotCompile { .. } => say!(self, "is-uncompilable"),
            Assessment::NotRecognised => say!(self, "is-unrecognised"),
            Assessment::Stopped(_) => say!(self, "is-stopped"),
            Assessment::Lacks(_) => say!(self, "console-not-run"),
            Assessment::Console { verdicts, .. } if verdicts.is_empty() => {
                say!(self, "console-not-understood")
            }
            _ if assessment.has_passed() => say!(self, "passed"),
            Assessment::Judged { .. } | Assessment::Console { .. } => say!(self, "failed"),
        }
    }
}
