//! The `save` command, which never replaces another game without the player's consent.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use noughts_app::reading::BoardChoice;
use noughts_app::saved::{self, FileText, Format};
use noughts_app::seat::SeatedGame;
use noughts_words::{Lang, excerpt, say};

use super::error::{Cause, FileError};
use super::games::{continues, parse, read, write};

#[derive(Default)]
pub struct Saver {
    /// The files that this run has loaded or saved, by their real path, with what they then held.
    /// One that has changed since is somebody else's work.
    own_files: HashMap<PathBuf, Vec<u8>>,
}

pub enum SaveOutcome {
    /// The game is saved, or cannot be. The sentence says which.
    Finished(String),
    /// The file holds another game. [`Saver::replace`] saves over it.
    NeedsConsent(PathBuf),
}

impl Saver {
    /// For a run that has started from this file or link.
    pub fn after_loading(source: &Path) -> Self {
        let mut saver = Self::default();
        // A pipe or a device could not be read again, and is never replaced.
        if source.is_file()
            && let Ok(contents) = read(source)
        {
            saver.own_files.insert(real_path(source), contents);
        }
        saver
    }

    /// Saves under a name that the player typed.
    pub fn save(&mut self, name: &str, seated: &SeatedGame, lang: Lang) -> SaveOutcome {
        match path_as_typed(name) {
            None => SaveOutcome::Finished(FileError::SaveWithoutName.in_words(lang)),
            Some(path) if self.holds_another_game(&path, seated) => SaveOutcome::NeedsConsent(path),
            Some(path) => SaveOutcome::Finished(self.replace(&path, seated, lang)),
        }
    }

    /// Saves over whatever saved game `path` holds, and says what came of it.
    pub fn replace(&mut self, path: &Path, seated: &SeatedGame, lang: Lang) -> String {
        match save_to(path, seated) {
            Ok(contents) => {
                self.own_files.insert(real_path(path), contents.into_bytes());
                say!(lang, "saved", file = excerpt(path.display()))
            }
            Err(cause) => FileError::Save(path.into(), cause).in_words(lang),
        }
    }

    fn holds_another_game(&self, path: &Path, seated: &SeatedGame) -> bool {
        let target = real_path(path);
        let Ok(Some(old)) = replaceable_contents(&target) else { return false };
        let is_own = self.own_files.get(&target) == Some(&old);
        let is_earlier_state =
            parse(&old, BoardChoice::default()).is_ok_and(|old| continues(seated, &old.seated));
        !is_own && !is_earlier_state
    }
}

/// Returns what it has written.
fn save_to(path: &Path, seated: &SeatedGame) -> Result<String, Cause> {
    let (target, format) = (real_path(path), Format::of_name(&path.to_string_lossy()));
    let old = replaceable_contents(&target)?.unwrap_or_default();
    let comments = match format {
        Format::Toml => saved::comments(&FileText::decode(&old).text),
        Format::Psq | Format::Sgf => String::new(),
    };
    let contents = comments + &format.write(seated).map_err(Cause::Contents)?;
    write(&target, &contents).map_err(Cause::System)?;
    Ok(contents)
}

/// What the file holds, or `None` if there is no such file. Fails unless a game may replace it.
fn replaceable_contents(target: &Path) -> Result<Option<Vec<u8>>, Cause> {
    match fs::symlink_metadata(target) {
        Ok(old) if old.is_dir() => Err(Cause::System(ErrorKind::IsADirectory.into())),
        _ if names_a_folder(target) => Err(Cause::NamesAFolder),
        Ok(old) if !old.is_file() => Err(Cause::WouldReplace),
        Ok(old) => match read(target) {
            Ok(contents) if !saved::is_replaceable(&FileText::decode(&contents).text) => {
                Err(Cause::WouldReplace)
            }
            Ok(_) if old.permissions().readonly() => {
                Err(Cause::System(ErrorKind::PermissionDenied.into()))
            }
            contents => contents.map(Some).map_err(Cause::System),
        },
        Err(_) => Ok(None),
    }
}

/// Through a symbolic link it is the file behind it that is replaced, not the link.
fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or(path.into())
}

/// `Path` itself takes `games/` and `games/.` for `games`.
fn names_a_folder(path: &Path) -> bool {
    matches!(path.to_string_lossy().rsplit(path::is_separator).next(), Some("" | "." | ".."))
}

/// No shell has seen this name, so quotes and `~` are still in it.
fn path_as_typed(name: &str) -> Option<PathBuf> {
    let name = name.trim();
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let name = Some(unquoted.unwrap_or(name)).filter(|name| !name.is_empty())?;
    let in_home = name
        .strip_prefix('~')
        .filter(|rest| rest.is_empty() || rest.starts_with(path::is_separator))
        .and_then(|rest| {
            Some(etcetera::home_dir().ok()?.join(rest.trim_start_matches(path::is_separator)))
        });
    Some(in_home.unwrap_or_else(|| name.into()))
}
