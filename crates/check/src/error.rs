//! The errors that stop `check` or `grade`.

use std::io;
use std::path::{Path, PathBuf};

use noughts_i18n::files::{cannot_write, cause};
use noughts_i18n::{Lang, excerpt, say};

use crate::exercise::catalogue;
use crate::java::OLDEST_VERSION;
use crate::messages;
use crate::submission::export::ExportError;
use crate::submission::files::ReadError;
use crate::submission::language::Language;

/// An error that keeps `check` or `grade` from finishing.
pub enum CheckError {
    Unreadable(PathBuf, ReadError),
    Export(PathBuf, ExportError),
    /// The overrides or the gradebook cannot be used. The problems are in the user's language.
    BadSheet {
        path: PathBuf,
        problems: Vec<String>,
    },
    /// The gradebook would be filled in by an exercise that is only a guess.
    GradebookNeedsExercise,
    /// The results in the folder are of an exercise that was named, and this run would pick another.
    ExerciseLeftOut {
        earlier: String,
    },
    HintsWithoutConsole,
    StarterWithoutHandout,
    NoJavaStarter,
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
    /// A report or a grade could not be written.
    CannotSave(WriteError),
    /// The files for another judge could not be written.
    CannotEmit(WriteError),
    System(io::Error),
}

/// Why an output file was not written.
pub enum WriteError {
    Failed(PathBuf, io::Error),
    /// A file that the checker did not write already has this name.
    NameTaken(PathBuf),
}

impl CheckError {
    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(path, refusal) => {
                messages::refusal(&path.to_string_lossy(), refusal, lang)
            }
            Self::Export(path, unclear) => {
                say!(
                    lang,
                    "export-unclear",
                    export = excerpt(path.display()),
                    why = unclear.in_words(lang)
                )
            }
            Self::BadSheet { path, problems } => {
                let heading = say!(lang, "sheet-refused", file = excerpt(path.display()));
                format!("{heading}\n{}", problems.join("\n"))
            }
            Self::GradebookNeedsExercise => {
                say!(lang, "gradebook-needs-exercise", names = catalogue::NAMES.join(", "))
            }
            Self::ExerciseLeftOut { earlier } => {
                say!(lang, "choice-left-out", earlier = excerpt(earlier))
            }
            Self::StarterWithoutHandout => say!(lang, "starter-needs-handout"),
            Self::NoJavaStarter => say!(lang, "starter-not-java"),
            Self::HintsWithoutConsole => say!(lang, "console-hints-need-exercise"),
            Self::BadExercise(path, error) => messages::exercise_error(path, error, lang),
            Self::NoFixedGame => say!(lang, "no-fixed-game"),
            Self::NoClass => say!(lang, "no-class"),
            Self::NoTool(language) => messages::missing_tool(*language, lang),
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
            Self::CannotSave(write_error) | Self::CannotEmit(write_error) => {
                write_error.in_words(lang)
            }
            Self::System(error) => cause(error, lang),
        }
    }
}

impl WriteError {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Failed(path.into(), error)
    }

    fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Failed(path, error) => cannot_write(path, error, lang),
            Self::NameTaken(path) => {
                let cause = say!(lang, "other-file-in-the-way");
                say!(lang, "cannot-write", file = excerpt(path.display()), cause)
            }
        }
    }
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
