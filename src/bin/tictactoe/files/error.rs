//! The errors of loading and saving a game.

use std::path::{Path, PathBuf};
use std::{io, iter};

use noughts_formats::files::FormatError;
use noughts_i18n::{Lang, excerpt, files, printable, say};

/// Which operation on a game's file or link failed.
pub enum FileError {
    Load(PathBuf, FileErrorCause),
    Link(FormatError),
    Save(PathBuf, FileErrorCause),
    SaveWithoutName,
    HoldsAnotherGame(PathBuf),
    Autosave(FileErrorCause),
    /// The last game is over. These are the backups of unfinished games.
    NothingToResume(Vec<PathBuf>),
}

/// Why a file could not be read or written.
pub enum FileErrorCause {
    System(io::Error),
    /// The contents are not a valid game, or the game cannot be written in this format.
    Contents(FormatError),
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
            Self::Link(error) => error.localize(lang),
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
            Self::NothingToResume(backups) => {
                let offers = backups.iter().map(|path| backup_message(path, lang));
                Vec::from_iter(iter::once(say!(lang, "nothing-to-resume")).chain(offers)).join("\n")
            }
        }
    }
}

impl FileErrorCause {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::System(error) => files::cause(error, lang),
            Self::Contents(error) => error.localize(lang),
            Self::PathEndsLikeFolder => say!(lang, "names-a-folder"),
            Self::NotASavedGame => say!(lang, "would-replace"),
        }
    }
}

/// Says how to continue the unfinished game in `path`.
pub(super) fn backup_message(path: &Path, lang: Lang) -> String {
    say!(lang, "game-displaced", file = printable(path.display()))
}
