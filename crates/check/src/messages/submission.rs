//! The report on a student's files.

use super::console::{missing_tool, not_understood};
use crate::assess::Reason;
use crate::exercise::{CodeLanguage, Exercise};
use crate::submission::files::{MAX_ENTRIES, ReadError};
use crate::submission::unsupported::Unsupported;
use crate::verdict::{Finding, Unknown, Verdict};
use noughts_i18n::files;
use noughts_i18n::{Lang, excerpt, say};

pub fn verdict(verdict: &Verdict, lang: Lang) -> String {
    if verdict.has_failed() {
        say!(lang, "failed")
    } else if verdict.is_skipped() {
        say!(lang, "skipped")
    } else {
        say!(lang, "passed")
    }
}

/// Explains why a criterion was not tested in full, or returns `None` if it was.
pub fn skip(criterion: &str, verdict: &Verdict, exercise: &Exercise, lang: Lang) -> Option<String> {
    Some(match verdict {
        Verdict::Passed { is_vacuous: false } => return None,
        Verdict::Passed { is_vacuous: true } => say!(lang, "console-winner-never-named"),
        Verdict::NotJudged(Unknown::Unseen) => say!(lang, "console-unseen", criterion),
        Verdict::NotJudged(Unknown::UnreadableBoard) => say!(lang, "unreadable-board", criterion),
        Verdict::NotJudged(Unknown::Stopped) => match exercise.language {
            CodeLanguage::Java => say!(lang, "java-stopped", criterion),
            CodeLanguage::Python => say!(lang, "python-stopped", criterion),
        },
        Verdict::NotJudged(Unknown::NotImported) => say!(lang, "not-imported", criterion),
        Verdict::NotJudged(Unknown::OutOfTime) => say!(lang, "too-few-positions", criterion),
        Verdict::Failed(_) => match verdict.finding()? {
            Finding::Wrong { .. } => return None,
            Finding::Blocked { by, .. } => {
                say!(
                    lang,
                    "waits-for",
                    criterion,
                    other = super::exercise::label(exercise, *by, lang)
                )
            }
            Finding::NoMain => say!(lang, "no-main", criterion),
        },
    })
}

/// Explains why work was not judged, in a sentence or two.
pub fn not_judged(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::Unsupported(kind) => unsupported(kind, lang),
        Reason::NoSource => say!(lang, "no-source"),
        Reason::NotJavaOrPython(language) => {
            say!(lang, "not-java-or-python", language = language.name())
        }
        Reason::NotPython(language) => say!(lang, "not-python", language = language.name()),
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
        Unsupported::Library => say!(lang, "is-library"),
        Unsupported::Language(language) => say!(lang, "is-other-language", language),
        Unsupported::NewerVersion(language) => say!(lang, "needs-newer-version", language),
        Unsupported::Python2 => say!(lang, "is-python-2"),
        Unsupported::MissingPackage(name) => say!(lang, "needs-package", name = excerpt(name)),
        Unsupported::Dependency(name) => say!(lang, "needs-dependency", name = excerpt(name)),
        Unsupported::NeedsWindows => say!(lang, "needs-windows"),
        Unsupported::NeedsAccess => say!(lang, "needs-access"),
    }
}

pub fn refusal(name: &str, refusal: &ReadError, lang: Lang) -> String {
    let cause = match refusal {
        ReadError::Unreadable(error) => files::cause(error, lang),
        ReadError::Damaged(detail) => say!(lang, "bad-zip", detail = excerpt(detail)),
        ReadError::NotAPythonNotebook => say!(lang, "bad-notebook"),
        ReadError::TooManyEntries => say!(lang, "too-many-files", most = MAX_ENTRIES),
        ReadError::TooLarge { max_mib } => say!(lang, "too-large", most = max_mib),
        ReadError::Escapes(path) => say!(lang, "path-escapes", path = excerpt(path)),
    };
    say!(lang, "cannot-read", file = excerpt(name), cause)
}
