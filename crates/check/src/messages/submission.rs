//! The report on a student's files.

use super::console::{missing_tool, not_understood};
use crate::assess::Reason;
use crate::exercise::Exercise;
use crate::submission::files::{MAX_ENTRIES, ReadError};
use crate::submission::unsupported::Unsupported;
use crate::verdict::{Skip, Verdict};
use noughts_i18n::files;
use noughts_i18n::{Lang, excerpt, say};

pub fn verdict(verdict: &Verdict, lang: Lang) -> String {
    match verdict {
        Verdict::Passed => say!(lang, "passed"),
        Verdict::Failed { .. } | Verdict::Slipped { .. } => say!(lang, "failed"),
        Verdict::Skipped { .. } => say!(lang, "skipped"),
    }
}

pub fn skip(criterion: &str, reason: Skip, exercise: &Exercise, lang: Lang) -> String {
    match reason {
        Skip::Because(other) => {
            say!(lang, "waits-for", criterion, other = exercise.name_of(other))
        }
        Skip::NothingToJudge => say!(lang, "console-winner-never-named"),
        Skip::Unseen => say!(lang, "console-unseen", criterion),
        Skip::NoMain => say!(lang, "no-main", criterion),
        Skip::UnreadableBoard => say!(lang, "unreadable-board", criterion),
        Skip::Stopped => say!(lang, "java-stopped", criterion),
    }
}

/// Explains why work was not judged, in a sentence or two.
pub fn not_judged(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::Unsupported(kind) => unsupported(kind, lang),
        Reason::NoSource => say!(lang, "no-source"),
        Reason::NotJava(language) => say!(lang, "not-java", language = language.name()),
        Reason::OtherExercise(_) => say!(lang, "too-few-methods"),
        Reason::NotUnderstood { reason: why, .. } => not_understood(*why, lang),
        Reason::NoTool(language, _) => missing_tool(*language, lang),
        Reason::Unreadable(name, why) => refusal(name, why, lang),
        Reason::CompilerStopped => say!(lang, "stopped-compiling"),
        Reason::SystemError(error) => {
            say!(lang, "stopped-by-error", cause = files::cause(error, lang))
        }
    }
}

fn unsupported(kind: &Unsupported, lang: Lang) -> String {
    match kind {
        Unsupported::Window => say!(lang, "is-window"),
        Unsupported::WebPage => say!(lang, "is-web-page"),
        Unsupported::PhoneApp => say!(lang, "is-phone-app"),
        Unsupported::Language(language) => say!(lang, "is-other-language", language),
        Unsupported::Python2 => say!(lang, "is-python-2"),
        Unsupported::MissingPackage(name) => say!(lang, "needs-package", name = excerpt(name)),
        Unsupported::NeedsAccess => say!(lang, "needs-access"),
    }
}

pub fn refusal(name: &str, refusal: &ReadError, lang: Lang) -> String {
    let cause = match refusal {
        ReadError::Unreadable(error) => files::cause(error, lang),
        ReadError::Damaged(detail) => say!(lang, "bad-zip", detail = excerpt(detail)),
        ReadError::TooManyEntries => say!(lang, "too-many-files", most = MAX_ENTRIES),
        ReadError::TooLarge { max_mib } => say!(lang, "too-large", most = max_mib),
        ReadError::Escapes(path) => say!(lang, "path-escapes", path = excerpt(path)),
    };
    say!(lang, "cannot-read", file = excerpt(name), cause)
}
