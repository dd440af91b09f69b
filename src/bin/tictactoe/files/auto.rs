//! The game that saves itself, for `--resume` and `review`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use noughts_app::reading::BoardChoice;
use noughts_app::saved::Format;
use noughts_app::seat::SeatedGame;
use noughts_app::session::Session;

use super::error::{Cause, FileError};
use super::games::{load, write};

const FILE_NAME: &str = "last-game.toml";

pub struct Autosave {
    last_seen: Option<SeatedGame>,
    /// A failure is reported once, not after every move.
    is_failing: bool,
}

impl Autosave {
    pub fn new(session: &Session) -> Self {
        if let Ok(folder) = folder() {
            remove_leftovers(&folder);
        }
        Self { last_seen: session.game_to_resume().cloned(), is_failing: false }
    }

    /// Writes the game if it has changed.
    pub fn keep(&mut self, session: &Session) -> Result<(), FileError> {
        let changed =
            session.game_to_resume().filter(|&game| Some(game) != self.last_seen.as_ref());
        let Some(game) = changed else { return Ok(()) };
        self.last_seen = Some(game.clone());
        let written = folder()
            .and_then(|folder| fs::create_dir_all(&folder).map(|()| folder))
            .map_err(Cause::System)
            .and_then(|folder| write(&folder.join(FILE_NAME), Format::Toml, game));
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if was_failing { Ok(()) } else { written.map_err(FileError::Autosave) }
    }
}

/// The game that last saved itself, be it finished or not.
pub fn last_game() -> Result<Option<SeatedGame>, FileError> {
    let path = folder().ok().map(|folder| folder.join(FILE_NAME)).filter(|path| path.exists());
    path.map(|path| Ok(load(&path, BoardChoice::default())?.seated)).transpose()
}

pub fn resume() -> Result<SeatedGame, FileError> {
    let unfinished = last_game()?.filter(|saved| saved.game.position().outcome().is_none());
    unfinished.ok_or(FileError::NothingToResume)
}

pub fn folder() -> io::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts"))
}

/// A game that is killed while it saves can leave the file that it was about to rename.
fn remove_leftovers(folder: &Path) {
    let prefix = format!(".{FILE_NAME}.");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // One that stays does no harm, and the next game tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}
