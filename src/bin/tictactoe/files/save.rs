//! The `save` command, which never replaces another game without the player's consent.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use noughts_formats::files::{self as formats, FileText, Format};
use noughts_formats::parse::BoardOptions;
use noughts_formats::seat::SeatedGame;
use noughts_i18n::{Lang, excerpt, say};

use super::error::{FileError, FileErrorCause};
use super::game_file::{is_continuation_of, parse, read, write};

/// Saves games under the names that the player gives, and remembers which files it may overwrite.
#[derive(Default)]
pub struct Saver {
    /// The contents of each file when this process last loaded or saved it, by canonical path. If a
    /// file has changed since then, another program has written it.
    known_files: HashMap<PathBuf, Vec<u8>>,
}

/// The result of asking to save a game.
pub enum SaveOutcome {
    /// Saving has succeeded or failed, and the message says which.
    Finished(String),
    /// The file holds another game. [`Saver::replace`] saves over it.
    NeedsConfirmation(PathBuf),
}

impl Saver {
    /// Creates a saver that may overwrite `source`, from which the current game was loaded.
    pub fn after_loading(source: &Path) -> Self {
        let mut saver = Self::default();
        // A pipe or a device could not be read again, and is never replaced.
        if source.is_file()
            && let Ok(contents) = read(source)
        {
            saver.known_files.insert(canonical_path(source), contents);
        }
        saver
    }

    /// Saves under a name that the player typed.
    pub fn save(&mut self, name: &str, seated: &SeatedGame, lang: Lang) -> SaveOutcome {
        match expand_path(name) {
            None => SaveOutcome::Finished(FileError::SaveWithoutName.message(lang)),
            Some(path) if self.holds_another_game(&path, seated) => {
                SaveOutcome::NeedsConfirmation(path)
            }
            Some(path) => SaveOutcome::Finished(self.replace(&path, seated, lang)),
        }
    }

    /// Saves over any saved game in `path`, and returns a message that reports the result.
    pub fn replace(&mut self, path: &Path, seated: &SeatedGame, lang: Lang) -> String {
        match save_to(path, seated) {
            Ok(contents) => {
                self.known_files.insert(canonical_path(path), contents.into_bytes());
                say!(lang, "saved", file = excerpt(path.display()))
            }
            Err(cause) => FileError::Save(path.into(), cause).message(lang),
        }
    }

    fn holds_another_game(&self, path: &Path, seated: &SeatedGame) -> bool {
        let target = canonical_path(path);
        let Ok(Some(old)) = replaceable_contents(&target) else { return false };
        let is_unchanged = self.known_files.get(&target) == Some(&old);
        let is_earlier_state = parse(&old, BoardOptions::default())
            .is_ok_and(|old| is_continuation_of(seated, &old.seated));
        !is_unchanged && !is_earlier_state
    }
}

/// Saves the game in the format that the extension names, and returns the text that it wrote.
fn save_to(path: &Path, seated: &SeatedGame) -> Result<String, FileErrorCause> {
    let target = canonical_path(path);
    let format = Format::from_file_name(&path.to_string_lossy());
    let old = replaceable_contents(&target)?.unwrap_or_default();
    let comments = match format {
        Format::Toml => formats::comments(&FileText::decode(&old).text),
        Format::Psq | Format::Sgf => String::new(),
    };
    let contents =
        comments + &format.write(&seated.clone().into()).map_err(FileErrorCause::Contents)?;
    write(&target, &contents).map_err(FileErrorCause::System)?;
    Ok(contents)
}

/// Returns the file's contents, or `None` if it does not exist. Fails if a game may not replace it.
fn replaceable_contents(target: &Path) -> Result<Option<Vec<u8>>, FileErrorCause> {
    match fs::symlink_metadata(target) {
        Ok(old) if old.is_dir() => Err(FileErrorCause::System(ErrorKind::IsADirectory.into())),
        _ if ends_like_folder(target) => Err(FileErrorCause::PathEndsLikeFolder),
        Ok(old) if !old.is_file() => Err(FileErrorCause::NotASavedGame),
        Ok(old) => match read(target) {
            Ok(contents) if !formats::is_replaceable(&FileText::decode(&contents).text) => {
                Err(FileErrorCause::NotASavedGame)
            }
            Ok(_) if old.permissions().readonly() => {
                Err(FileErrorCause::System(ErrorKind::PermissionDenied.into()))
            }
            contents => contents.map(Some).map_err(FileErrorCause::System),
        },
        Err(_) => Ok(None),
    }
}

/// Resolves symbolic links, so that saving replaces the target of a link and not the link.
fn canonical_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or(path.into())
}

/// Returns whether the path ends like `games/` or `games/.`, which `Path` treats as `games`.
fn ends_like_folder(path: &Path) -> bool {
    matches!(path.to_string_lossy().rsplit(path::is_separator).next(), Some("" | "." | ".."))
}

/// Removes surrounding quotes and expands `~`, as a shell would. Returns `None` for an empty name.
fn expand_path(name: &str) -> Option<PathBuf> {
    let name = name.trim();
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let name = unquoted.unwrap_or(name);
    if name.is_empty() {
        return None;
    }
    if let Some(rest) = name.strip_prefix('~')
        && (rest.is_empty() || rest.starts_with(path::is_separator))
        && let Ok(home) = etcetera::home_dir()
    {
        return Some(home.join(rest.trim_start_matches(path::is_separator)));
    }
    Some(name.into())
}
