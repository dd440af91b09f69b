//! The system's errors about files, in the user's language.

use crate::{Lang, excerpt, say};
use std::io::{self, ErrorKind};
use std::path::Path;

/// The usual causes are translated; for the rest the system has the words.
pub fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(lang, "not-found"),
        ErrorKind::PermissionDenied => say!(lang, "permission-denied"),
        ErrorKind::IsADirectory => say!(lang, "is-a-folder"),
        _ => format!("{error}."),
    }
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    say!(lang, "cannot-write", file = excerpt(path.display()), cause = cause(error, lang))
}
