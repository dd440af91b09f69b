//! The game that saves itself, for `--resume`.

use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;

use super::{Saved, format, load, write_whole};
use crate::session::Session;
use crate::text::Text;

pub struct Autosave {
    is_on: bool,
    /// A failure is reported once, not after every move.
    is_failing: bool,
}

impl Autosave {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, is_failing: false }
    }

    pub fn keep(&mut self, session: &Session, text: Text) -> Result<(), String> {
        let written = if self.is_on { write(session) } else { Ok(()) };
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        match written {
            Err(error) if !was_failing => Err(text.lang.cannot_autosave(text.io_error(&error))),
            _ => Ok(()),
        }
    }
}

pub fn resume(text: Text) -> Result<Saved, String> {
    let path = folder().ok().map(|folder| folder.join(FILE_NAME)).filter(|path| path.exists());
    let saved = path.map(|path| load(&path, text)).transpose()?;
    let unfinished = saved.filter(|saved| saved.game.position().outcome().is_none());
    unfinished.ok_or_else(|| text.lang.nothing_to_resume())
}

const FILE_NAME: &str = "last-game.toml";

fn folder() -> io::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts"))
}

fn write(session: &Session) -> io::Result<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    write_whole(&folder.join(FILE_NAME), &format::write(session))
}
