//! The report on a student's files.

use super::Words;
use crate::criterion::{Criterion, Exercise};
use crate::handin::files::{MOST_ENTRIES, Refusal};
use crate::verdict::{Skip, Verdict};
use noughts_words::files;
use noughts_words::{excerpt, say};

impl Words {
    pub fn exercise(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Dutch => say!(self, "dutch"),
            Exercise::Norwegian => say!(self, "norwegian"),
            Exercise::Console => say!(self, "console-game"),
        }
    }

    pub fn verdict(self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Passed => say!(self, "passed"),
            Verdict::Failed { .. } => say!(self, "failed"),
            Verdict::Skipped { .. } => say!(self, "skipped"),
        }
    }

    pub fn skip(self, criterion: Criterion, reason: Skip) -> String {
        match reason {
            Skip::Because(other) => {
                say!(self, "waits-for", criterion = criterion.id(), other = other.id())
            }
            Skip::NothingToJudge => say!(self, "console-winner-never-named"),
            Skip::Unseen => say!(self, "console-unseen", criterion = criterion.id()),
            Skip::NoMain => say!(self, "no-main", criterion = criterion.id()),
            Skip::UnreadableBoard => say!(self, "unreadable-board", criterion = criterion.id()),
            Skip::Stopped => say!(self, "java-stopped", criterion = criterion.id()),
        }
    }

    pub fn refusal(self, name: &str, refusal: &Refusal) -> String {
        let cause = match refusal {
            Refusal::Unreadable(error) => files::cause(error, self.0),
            Refusal::Damaged(detail) => say!(self, "bad-zip", detail = excerpt(detail)),
            Refusal::TooManyEntries => say!(self, "too-many-files", most = MOST_ENTRIES),
            Refusal::TooLarge { most_mib } => say!(self, "too-large", most = most_mib),
            Refusal::Escapes(path) => say!(self, "path-escapes", path = excerpt(path)),
        };
        say!(self, "cannot-read", file = excerpt(name), cause)
    }
}
