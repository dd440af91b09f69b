//! Translates the operating system's errors about files.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::{Lang, excerpt};

/// Describes an I/O error. The common kinds are translated, and the rest keep the system's wording.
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
