//! The checker's report.

use crate::sandbox::Ending;
use crate::verdict::Verdict;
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

/// Returns the word beside a criterion's points. One that earns any is not called skipped.
pub fn criterion_result(verdict: &Verdict, weight: u32, lang: Lang) -> String {
    if !verdict.is_skipped() || verdict.seen_points(weight) == 0 {
        super::submission::verdict(verdict, lang)
    } else if verdict.costs_nothing() {
        say!(lang, "no-fault-seen")
    } else {
        say!(lang, "partly-passed")
    }
}
