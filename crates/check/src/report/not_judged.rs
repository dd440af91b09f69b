//! The report on work that was not judged: why not, what may help, and which files were found.

use noughts_i18n::{Lang, excerpt, say};

use super::console;
use super::layout::{indented, paragraphs};

use crate::assess::{NotJudged, Reason};
use crate::messages;

const MAX_FILES_NAMED: usize = 20;

pub fn summary(NotJudged { reason, files }: &NotJudged, lang: Lang) -> String {
    let found = (!files.is_empty()).then(|| say!(lang, "files-found", files = list(files)));
    paragraphs([Some(explain(reason, lang)), found, Some(say!(lang, "no-score"))])
}

pub fn list(files: &[String]) -> String {
    let named = files.iter().take(MAX_FILES_NAMED).map(excerpt);
    let more = (files.len() > MAX_FILES_NAMED).then(|| "...".into());
    named.chain(more).collect::<Vec<_>>().join(", ")
}

fn explain(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::OtherExercise(exercise) => paragraphs([
            Some(say!(lang, "not-this-exercise", exercise = messages::title(exercise, lang))),
            Some(indented(exercise.own_members().map(|it| exercise.declaration(it.role)))),
        ]),

        Reason::NotJavaOrPython(_) | Reason::NotPython(_) => paragraphs([
            Some(messages::not_judged(reason, lang)),
            Some(say!(lang, "console-suggested")),
        ]),
        Reason::NotUnderstood { file, reason, seen, windows, .. } => paragraphs([
            (!windows.is_empty()).then(|| say!(lang, "windows-found", files = list(windows))),
            file.as_ref().map(|file| say!(lang, "file-tried", file = excerpt(file))),
            Some(console::not_understood(*reason, seen.as_ref(), lang)),
        ]),
        _ => messages::not_judged(reason, lang),
    }
}
