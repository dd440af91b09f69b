//! The checker's report.

use crate::sandbox::Ending;
use noughts_i18n::{Lang, say};

/// Describes how a program ended, or returns `None` if it exited with status 0.
pub fn ending(ending: Ending, lang: Lang) -> Option<String> {
    match ending {
        Ending::TimedOut => Some(say!(lang, "timed-out")),
        Ending::EndlessOutput => Some(say!(lang, "endless-output")),
        Ending::Exited(0) => None,
        Ending::Exited(code) => Some(say!(lang, "exit-status", code)),
        Ending::Crashed(status) => Some(say!(lang, "crashed", signal = status)),
    }
}
