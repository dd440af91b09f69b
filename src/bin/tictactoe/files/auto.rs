//! The game that saves itself, for `--resume` and `review`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use noughts::Rule;
use noughts_app::saved::Format;
use noughts_app::seat::SeatedGame;
use noughts_app::session::Session;
use noughts_words::{Lang, say};

use super::games::{load, write_whole};
use noughts_words::files::cause;

const FILE_NAME: &str = "last-game.toml";

pub struct Autosave {
    last_seen: SeatedGame,
    /// A failure is reported once, not after every move.
    is_failing: bool,
}

impl Autosave {
    pub fn new(session: &Session) -> Self {
        if let Ok(folder) = folder() {
            remove_leftovers(&folder);
        }
        Self { last_seen: session.seated().clone(), is_failing: false }
    }

    /// Writes the game if it has changed.
    pub fn keep(&mut self, session: &Session, lang: Lang) -> Result<(), String> {
        if !session.is_worth_keeping() || *session.seated() == self.last_seen {
            return Ok(());
        }
        self.last_seen = session.seated().clone();
        let written = write(&Format::Toml.write(&self.last_seen, lang)?);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        match written {
            Err(error) if !was_failing => {
                Err(say!(lang, "cannot-autosave", cause = cause(&error, lang)))
            }
            _ => Ok(()),
        }
    }
}

/// The game that last saved itself, be it finished or not.
pub fn last_game(lang: Lang) -> Result<Option<SeatedGame>, String> {
    let path = folder().ok().map(|folder| folder.join(FILE_NAME)).filter(|path| path.exists());
    path.map(|path| load(&path, Rule::Normal, lang)).transpose()
}

pub fn resume(lang: Lang) -> Result<SeatedGame, String> {
    let unfinished = last_game(lang)?.filter(|saved| saved.game.position().outcome().is_none());
    unfinished.ok_or_else(|| say!(lang, "nothing-to-resume"))
}

fn folder() -> io::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts"))
}

fn write(contents: &str) -> io::Result<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    write_whole(&folder.join(FILE_NAME), contents)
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
