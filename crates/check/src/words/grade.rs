//! The pages about a whole class.

use std::io;

use crate::run::Quota;
use crate::submission::Assessment;
use noughts_words::{Lang, files, say};

pub fn stopped(error: &io::Error, lang: Lang) -> String {
    if error.kind() == io::ErrorKind::TimedOut {
        return say!(lang, "stopped-compiling");
    }
    let Some(quota) = Quota::behind(error) else {
        return say!(lang, "stopped-by-error", cause = files::cause(error, lang));
    };
    let most = quota.most();
    let quota = match quota {
        Quota::Files => say!(lang, "quota-files", most),
        Quota::DiskMib => say!(lang, "quota-disk", most),
        Quota::Processes => say!(lang, "quota-processes", most),
        Quota::Threads => say!(lang, "quota-threads", most),
        Quota::MemoryMib => say!(lang, "quota-memory", most),
    };
    say!(lang, "stopped-by-quota", quota)
}

/// In a word or two.
pub fn assessment(assessment: &Assessment, lang: Lang) -> String {
    match assessment {
        Assessment::Missing => say!(lang, "is-missing"),
        Assessment::Unreadable(..) => say!(lang, "is-unreadable"),
        Assessment::DoesNotCompile { .. } => say!(lang, "is-uncompilable"),
        Assessment::NotRecognised(_) => say!(lang, "is-unrecognised"),
        Assessment::Stopped(_) => say!(lang, "is-stopped"),
        Assessment::Lacks(..) => say!(lang, "console-not-run"),
        Assessment::Console { verdicts, .. } if verdicts.is_empty() => {
            say!(lang, "console-not-understood")
        }
        _ if assessment.has_passed() => say!(lang, "passed"),
        Assessment::Judged { .. } | Assessment::Console { .. } => say!(lang, "failed"),
    }
}
