//! Why nothing could be judged or written.

use std::io;
use std::path::{Path, PathBuf};

use noughts_words::files::{cannot_write, cause};
use noughts_words::{Lang, excerpt, say};

use crate::exercise::catalogue;
use crate::handin::export::Unclear;
use crate::handin::files::Refusal;
use crate::handin::language::Language;
use crate::java::OLDEST_VERSION;
use crate::words;

pub enum Failure {
    Unreadable(PathBuf, Refusal),
    UnclearExport(PathBuf, Unclear),
    HintsWithoutConsole,
    BadExercise(PathBuf, catalogue::Error),
    /// The exercise lacks what a command or a format needs.
    NoFixedGame,
    NoClass,
    /// This machine has nothing that runs the language.
    NoTool(Language),
    OldJdk {
        found: u32,
    },
    /// Students' code would run with the user's own rights: all of it, or that in one language.
    CannotConfine(Option<Language>),
    CannotStart {
        program: String,
        error: io::Error,
    },
    /// A report or a grade.
    CannotSave(Unwritten),
    /// The files for another judge.
    CannotEmit(Unwritten),
    System(io::Error),
}

pub enum Unwritten {
    Failed(PathBuf, io::Error),
    /// A file that is not ours has the name.
    InTheWay(PathBuf),
}

impl Failure {
    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(path, refusal) => {
                words::refusal(&path.to_string_lossy(), refusal, lang)
            }
            Self::UnclearExport(path, unclear) => {
                say!(
                    lang,
                    "export-unclear",
                    export = excerpt(path.display()),
                    why = unclear.in_words(lang)
                )
            }
            Self::HintsWithoutConsole => say!(lang, "console-hints-need-exercise"),
            Self::BadExercise(path, error) => words::exercise_error(path, error, lang),
            Self::NoFixedGame => say!(lang, "no-fixed-game"),
            Self::NoClass => say!(lang, "no-class"),
            Self::NoTool(language) => words::lacking(*language, lang),
            Self::OldJdk { found } => say!(lang, "old-jdk", found, version = OLDEST_VERSION),
            Self::CannotConfine(language) => {
                let why = match language {
                    Some(language) => say!(lang, "cannot-confine-tool", language = language.name()),
                    None => say!(lang, "cannot-confine"),
                };
                format!("{why}\n\n{}", say!(lang, "use-a-container"))
            }
            Self::CannotStart { program, error } => {
                say!(lang, "cannot-start", program = excerpt(program), cause = cause(error, lang))
            }
            Self::CannotSave(unwritten) | Self::CannotEmit(unwritten) => unwritten.in_words(lang),
            Self::System(error) => cause(error, lang),
        }
    }
}

impl Unwritten {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Failed(path.into(), error)
    }

    fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Failed(path, error) => cannot_write(path, error, lang),
            Self::InTheWay(path) => {
                let cause = say!(lang, "other-file-in-the-way");
                say!(lang, "cannot-write", file = excerpt(path.display()), cause)
            }
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
