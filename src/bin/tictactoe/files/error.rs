//! Why a game was not loaded or saved.

use std::io;
use std::path::PathBuf;

use noughts_app::saved::SavedError;
use noughts_words::{Lang, excerpt, files, say};

pub enum FileError {
    Load(PathBuf, Cause),
    Link(SavedError),
    Save(PathBuf, Cause),
    SaveWithoutName,
    HoldsAnotherGame(PathBuf),
    Autosave(Cause),
    NothingToResume,
}

pub enum Cause {
    System(io::Error),
    Contents(SavedError),
    NamesAFolder,
    WouldReplace,
}

impl FileError {
    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Load(path, cause) => {
                say!(
                    lang,
                    "cannot-load",
                    file = excerpt(path.display()),
                    cause = cause.in_words(lang)
                )
            }
            Self::Link(error) => error.in_words(lang),
            Self::Save(path, cause) => {
                say!(
                    lang,
                    "cannot-write",
                    file = excerpt(path.display()),
                    cause = cause.in_words(lang)
                )
            }
            Self::HoldsAnotherGame(path) => {
                let cause = say!(lang, "holds-another-game");
                say!(lang, "cannot-write", file = excerpt(path.display()), cause)
            }
            Self::SaveWithoutName => say!(lang, "save-needs-a-name"),
            Self::Autosave(cause) => say!(lang, "cannot-autosave", cause = cause.in_words(lang)),
            Self::NothingToResume => say!(lang, "nothing-to-resume"),
        }
    }
}

impl Cause {
    fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::System(error) => files::cause(error, lang),
            Self::Contents(error) => error.in_words(lang),
            Self::NamesAFolder => say!(lang, "names-a-folder"),
            Self::WouldReplace => say!(lang, "would-replace"),
        }
    }
}
