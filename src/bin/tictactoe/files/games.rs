//! Loading and saving a game.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use noughts_app::reading::BoardChoice;
use noughts_app::saved::{self, Format, Opened, link};
use noughts_app::seat::SeatedGame;
use noughts_words::{Lang, excerpt, say};

use super::error::{Cause, FileError};

/// Whether `text`, where a position could stand too, is meant as a file or a link.
pub fn names_a_game(text: &str) -> bool {
    // In a position, only marks can follow the last dot.
    let is_an_extension = |ending: &str| {
        ending.chars().all(char::is_alphabetic)
            && ending.contains(|letter| !"XxOo".contains(letter))
    };
    link::is_link(text)
        || Path::new(text).is_file()
        || text.rsplit_once('.').is_some_and(|(_, ending)| is_an_extension(ending))
}

/// Opens a file, or a link if there is no file of that name.
/// What a record does not say is taken from `given`.
pub fn load(source: &Path, given: BoardChoice) -> Result<Opened, FileError> {
    match source.to_str().filter(|text| link::is_link(text) && !source.exists()) {
        Some(text) => link::read(text).map(Opened::from).map_err(FileError::Link),
        None => read(source)
            .and_then(|contents| saved::read(&contents, given).map_err(Cause::Contents))
            .map_err(|cause| FileError::Load(source.into(), cause)),
    }
}

/// Reads UTF-8, or whatever a byte-order mark announces.
fn read(path: &Path) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|source| source.take(saved::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(Cause::System)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if bytes.len() > saved::MOST_BYTES {
        return Err(Cause::Contents(saved::refusal_of_large(&text)));
    }
    Ok(text.into_owned())
}

/// Saves under a name that a person typed, and says what came of it.
pub fn save_as_typed(name: &str, seated: &SeatedGame, lang: Lang) -> String {
    let path = path_as_typed(name).ok_or(FileError::SaveWithoutName);
    let saved = path.and_then(|path| match save(&path, seated) {
        Ok(()) => Ok(say!(lang, "saved", file = excerpt(path.display()))),
        Err(cause) => Err(FileError::Save(path, cause)),
    });
    saved.unwrap_or_else(|error| error.in_words(lang))
}

fn save(path: &Path, seated: &SeatedGame) -> Result<(), Cause> {
    let is_replaceable = |path| read(path).is_ok_and(|old| saved::is_replaceable(&old));
    // Through a link it is the file behind it that is replaced, not the link.
    let target = fs::canonicalize(path).unwrap_or(path.into());
    match fs::symlink_metadata(&target) {
        Ok(old) if old.is_dir() => Err(Cause::System(ErrorKind::IsADirectory.into())),
        _ if names_a_folder(&target) => Err(Cause::NamesAFolder),
        Ok(old) if !old.is_file() || !is_replaceable(&target) => Err(Cause::WouldReplace),
        Ok(old) if old.permissions().readonly() => {
            Err(Cause::System(ErrorKind::PermissionDenied.into()))
        }
        _ => write(&target, Format::of_name(&path.to_string_lossy()), seated),
    }
}

pub(super) fn write(path: &Path, format: Format, seated: &SeatedGame) -> Result<(), Cause> {
    write_whole(path, &format.write(seated).map_err(Cause::Contents)?).map_err(Cause::System)
}

/// Afterwards the file is the old one or the new one, never a mixture.
fn write_whole(path: &Path, contents: &str) -> io::Result<()> {
    let mut target = AtomicWriteFile::open(path)?;
    target.write_all(contents.as_bytes())?;
    target.commit()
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
