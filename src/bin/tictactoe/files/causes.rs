//! The system's errors, in the player's language.

use std::io::{self, ErrorKind};
use std::path::Path;

use noughts_app::text::{Lang, excerpt};

/// The usual causes are translated; for the rest the system has the words.
pub fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => lang.not_found(),
        ErrorKind::PermissionDenied => lang.permission_denied(),
        ErrorKind::IsADirectory => lang.is_a_folder(),
        _ => format!("{error}."),
    }
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    lang.cannot_write(excerpt(path.display()), cause(error, lang))
}
