//! Saves the current game after every move, for `--resume` and `review`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use noughts_app::session::Session;
use noughts_formats::files::Format;
use noughts_formats::parse::BoardOptions;
use noughts_formats::seat::SeatedGame;
use noughts_i18n::Lang;

use super::error::{FileError, FileErrorCause, backup_message};
use super::game_file::{is_continuation_of, load, parse, read, write};

const FILE_NAME: &str = "last-game.toml";

/// This file is locked while the autosave is compared and written, since two terminals may play at
/// once.
const LOCK_NAME: &str = "last-game.lock";

/// A player who takes back at most this many moves and plays on is correcting the same game, so no
/// backup is made. Two covers the player's move and the reply.
const MAX_CORRECTED_MOVES: usize = 2;

/// Writes the current game to `last-game.toml`. If that would overwrite another unfinished game, it
/// first copies that game to a backup file.
pub struct Autosave {
    /// The game at the previous update, which shows whether it has changed since.
    last_seen: Option<SeatedGame>,
    /// The game that this process last wrote or started from, with the session's id for it.
    last_written: Option<(String, SeatedGame)>,
    /// The backup files that this process has written.
    backups: Vec<PathBuf>,
    /// Whether the last write failed. A failure is reported once, not after every move.
    is_failing: bool,
}

impl Autosave {
    pub fn new(session: &Session) -> Self {
        let game = game_to_resume(session);
        let last_written = game.clone().map(|game| (session.record().id.clone(), game));
        Self { last_seen: game, last_written, backups: Vec::new(), is_failing: false }
    }

    /// Writes the game if it has changed. Returns a message if that failed or made a new backup.
    pub fn update(&mut self, session: &Session, lang: Lang) -> Option<String> {
        let game = &game_to_resume(session)?;
        if self.last_seen.as_ref() == Some(game) {
            return None;
        }
        self.last_seen = Some(game.clone());
        let written = self.write(&session.record().id, game);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        match written {
            Ok(Some(path)) if !self.backups.contains(&path) => {
                let message = backup_message(&path, lang);
                self.backups.push(path);
                Some(message)
            }
            Err(cause) if !was_failing => Some(FileError::Autosave(cause).message(lang)),
            Ok(_) | Err(_) => None,
        }
    }

    /// Returns a message for each backup that this process made, which says how to load it.
    pub fn backup_messages(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.backups.iter().map(move |path| backup_message(path, lang))
    }

    /// Writes the game, and returns the path of the backup if one was needed.
    fn write(&mut self, id: &str, game: &SeatedGame) -> Result<Option<PathBuf>, FileErrorCause> {
        let folder = state_folder().map_err(FileErrorCause::System)?;
        let _lock = lock(&folder).map_err(FileErrorCause::System)?;
        remove_temporary_files(&folder);
        let path = folder.join(FILE_NAME);
        let mut backup = None;
        if let Some(contents) = read_if_present(&path).map_err(FileErrorCause::System)? {
            let stored = saved_game(&contents);
            match self.decide(stored.as_ref(), id, game) {
                AutosaveAction::LeaveUnchanged => return Ok(None),
                AutosaveAction::Overwrite => {}
                AutosaveAction::BackUpAndOverwrite => {
                    let copy =
                        backup_path(&folder, stored.as_ref()).map_err(FileErrorCause::System)?;
                    write(&copy, contents).map_err(FileErrorCause::System)?;
                    backup = Some(copy);
                }
            }
        }
        let contents =
            Format::Toml.write(&game.clone().into()).map_err(FileErrorCause::Contents)?;
        write(&path, contents).map_err(FileErrorCause::System)?;
        self.last_written = Some((id.into(), game.clone()));
        Ok(backup)
    }

    /// Decides what to do with `stored`, the game in the file. It is `None` if the file is damaged
    /// or has a newer format.
    fn decide(&self, stored: Option<&SeatedGame>, id: &str, game: &SeatedGame) -> AutosaveAction {
        let Some(stored) = stored else { return AutosaveAction::BackUpAndOverwrite };
        if stored.game.position().outcome().is_some() {
            return AutosaveAction::Overwrite;
        }
        let is_this_game = self.last_written.as_ref().is_some_and(|(written_id, last_written)| {
            written_id == id
                && is_continuation_of(last_written, stored)
                && is_continuation_of(stored, last_written)
        });
        let pairs = stored.game.moves().iter().zip(game.game.moves());
        let shared_moves = pairs.take_while(|(old, new)| old == new).count();
        let dropped = stored.game.moves().len() - shared_moves;
        if is_continuation_of(game, stored) && (is_this_game || game.seats == stored.seats) {
            AutosaveAction::Overwrite
        } else if is_this_game && is_continuation_of(stored, game) {
            AutosaveAction::LeaveUnchanged
        } else if is_this_game && dropped <= MAX_CORRECTED_MOVES {
            AutosaveAction::Overwrite
        } else {
            AutosaveAction::BackUpAndOverwrite
        }
    }
}

/// What to do with the game in the file, when the session's game has changed.
enum AutosaveAction {
    /// Moves have only been undone. The file cannot hold those, so it stays as it is.
    LeaveUnchanged,
    Overwrite,
    BackUpAndOverwrite,
}

/// Returns the session's game, unless there is nothing to lose in it yet.
fn game_to_resume(session: &Session) -> Option<SeatedGame> {
    session.is_listed().then(|| session.record().seated())
}

/// Loads the autosaved game, whether or not it is finished.
pub fn last_game() -> Result<Option<SeatedGame>, FileError> {
    let Ok(folder) = state_folder() else { return Ok(None) };
    let path = folder.join(FILE_NAME);
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(load(&path, BoardOptions::default())?.seated))
}

pub fn resume() -> Result<SeatedGame, FileError> {
    let unfinished = last_game()?.filter(|saved| saved.game.position().outcome().is_none());
    unfinished.ok_or_else(|| FileError::NothingToResume(backups()))
}

pub fn state_folder() -> io::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts"))
}

/// Returns the backups of unfinished games, in the order of their numbers.
fn backups() -> Vec<PathBuf> {
    let entries = state_folder().and_then(fs::read_dir).into_iter().flatten().flatten();
    let mut numbered = Vec::from_iter(entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let number: usize =
            name.strip_prefix("unfinished-")?.strip_suffix(".toml")?.parse().ok()?;
        Some((number, entry.path()))
    }));
    numbered.sort();
    numbered.into_iter().map(|(_, path)| path).collect()
}

/// Returns the first numbered backup file that is unused or holds an earlier state of `game`. Two
/// terminals back up each other's game on every move, and this keeps them to one file each.
fn backup_path(folder: &Path, game: Option<&SeatedGame>) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("unfinished-{number}.toml"));
        let Some(contents) = read_if_present(&path)? else { return Ok(path) };
        if let (Some(game), Some(old)) = (game, saved_game(&contents))
            && game.seats == old.seats
            && is_continuation_of(game, &old)
        {
            return Ok(path);
        }
        number += 1;
    }
}

fn saved_game(contents: &[u8]) -> Option<SeatedGame> {
    parse(contents, BoardOptions::default()).ok().map(|file| file.seated)
}

fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        contents => contents.map(Some),
    }
}

/// The lock is released when the file that this returns is dropped.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK_NAME))?;
    file.lock()?;
    Ok(file)
}

/// Removes the temporary files that are left when a process is killed while it saves.
fn remove_temporary_files(folder: &Path) {
    let prefix = format!(".{FILE_NAME}.");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // A file that cannot be removed does no harm, and the next move tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}
