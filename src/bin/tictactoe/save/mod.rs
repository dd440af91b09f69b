//! Saved games on disk. Every error is a sentence for the player.

mod auto;
mod format;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use noughts::Game;

use crate::input;
use crate::output::printable;
use crate::seat::Seats;
use crate::session::Session;
use crate::text::Text;
pub use auto::{Autosave, resume};

const LARGEST_FILE: usize = 1 << 20;

pub struct Saved {
    pub game: Game,
    pub seats: Seats,
}

pub fn load(path: &Path, text: Text) -> Result<Saved, String> {
    let loaded = match read(path) {
        Ok(Some(bytes)) => format::parse(&bytes, text),
        Ok(None) => Err(text.lang.file_too_large()),
        Err(error) => Err(text.io_error(&error)),
    };
    loaded.map_err(|cause| text.lang.cannot_load(printable(path.display()), cause))
}

/// Saves under a name that a person typed. Either way, the answer is a sentence to show.
pub fn save_as_typed(name: &str, session: &Session, text: Text) -> String {
    let Some(path) = path_as_typed(name) else { return text.lang.save_needs_a_name() };
    let shown = printable(path.display());
    // Through a link it is the file behind it that is replaced, not the link.
    let target = fs::canonicalize(&path).unwrap_or(path);
    let saved = match fs::symlink_metadata(&target) {
        Ok(old) if old.is_dir() => Err(text.lang.is_a_folder()),
        Ok(old) if !old.is_file() || load(&target, text).is_err() => Err(text.lang.would_replace()),
        Ok(old) if old.permissions().readonly() => Err(text.lang.permission_denied()),
        _ => write_whole(&target, &format::write(session)).map_err(|error| text.io_error(&error)),
    };
    match saved {
        Ok(()) => text.lang.saved(shown),
        Err(cause) => text.lang.cannot_write(shown, cause),
    }
}

/// Afterwards the file is the old one or the new one, never a mixture.
pub fn write_whole(path: &Path, contents: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents.as_bytes())?;
    file.commit()
}

/// The file as UTF-8, or `None` if it is too large.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let (mut raw, mut decoded) = (Vec::new(), Vec::new());
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut raw)?;
    input::decoded(&raw[..])?.read_to_end(&mut decoded)?;
    Ok((raw.len() <= LARGEST_FILE).then_some(decoded))
}

/// No shell has seen this name, so quotes and `~` are still in it.
fn path_as_typed(name: &str) -> Option<PathBuf> {
    let name = name.trim();
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let name = Some(unquoted.unwrap_or(name)).filter(|name| !name.is_empty())?;
    let in_home =
        name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    Some(in_home.unwrap_or_else(|| name.into()))
}
