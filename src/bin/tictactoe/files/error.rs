//! The errors of loading and saving a game.

use std::io;
use std::path::PathBuf;

use noughts_app::saved::SavedError;
use noughts_words::{Lang, excerpt, files, say};

/// Which operation on a game's file or link failed.
pub enum FileError {
    Load(PathBuf, FileErrorCause),
    Link(SavedError),
    Save(PathBuf, FileErrorCause),
    SaveWithoutName,
    HoldsAnotherGame(PathBuf),
    Autosave(FileErrorCause),
    NothingToResume,
}

/// Why a file could not be read or written.
pub enum FileErrorCause {
    System(io::Error),
    /// The contents are not a valid game, or the game cannot be written in this format.
    Contents(SavedError),
    /// The path ends in a separator, `.` or `..`.
    PathEndsLikeFolder,
    /// The path holds something other than a saved game, which saving would destroy.
    NotASavedGame,
}

impl FileError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Load(path, cause) => {
                say!(
                    lang,
                    "cannot-load",
                    file = excerpt(path.display()),
                    cause = cause.message(lang)
                )
            }
            Self::Link(error) => error.in_words(lang),
            Self::Save(path, cause) => {
                say!(
                    lang,
                    "cannot-write",
                    file = excerpt(path.display()),
                    cause = cause.message(lang)
                )
            }
            Self::HoldsAnotherGame(path) => {
                let cause = say!(lang, "holds-another-game");
                say!(lang, "cannot-write", file = excerpt(path.display()), cause)
            }
            Self::SaveWithoutName => say!(lang, "save-needs-a-name"),
            Self::Autosave(cause) => say!(lang, "cannot-autosave", cause = cause.message(lang)),
            Self::NothingToResume => say!(lang, "nothing-to-resume"),
        }
    }
}

impl FileErrorCause {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::System(error) => files::cause(error, lang),
            Self::Contents(error) => error.in_words(lang),
            Self::PathEndsLikeFolder => say!(lang, "names-a-folder"),
            Self::NotASavedGame => say!(lang, "would-replace"),
        }
    }
}
