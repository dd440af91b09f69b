//! The game that saves itself, for `--resume` and `review`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use noughts_app::reading::BoardChoice;
use noughts_app::saved::Format;
use noughts_app::seat::SeatedGame;
use noughts_app::session::Session;
use noughts_words::{Lang, printable, say};

use super::error::{Cause, FileError};
use super::games::{continues, load, parse, read, write};

const FILE_NAME: &str = "last-game.toml";

/// Held while the files are compared and written, since two terminals may play at once.
const LOCK_NAME: &str = "last-game.lock";

/// To replace one's last move, and the reply to it, is a correction and not another game.
const MOVES_IN_A_CORRECTION: usize = 2;

pub struct Autosave {
    /// The session's game as it was last seen, to tell when it changes.
    last_seen: Option<SeatedGame>,
    /// What this run last wrote or started from, with the session's id for that game.
    own: Option<(u64, SeatedGame)>,
    /// The files in which this run has kept the unfinished games that it displaced.
    displaced: Vec<PathBuf>,
    /// A failure is reported once, not after every move.
    is_failing: bool,
}

impl Autosave {
    pub fn new(session: &Session) -> Self {
        let game = session.game_to_resume().cloned();
        let own = game.clone().map(|game| (session.game_id(), game));
        Self { last_seen: game, own, displaced: Vec::new(), is_failing: false }
    }

    /// Writes the game if it has changed, and returns what the player has to be told of that.
    pub fn update(&mut self, session: &Session, lang: Lang) -> Option<String> {
        let game = session.game_to_resume()?;
        if self.last_seen.as_ref() == Some(game) {
            return None;
        }
        self.last_seen = Some(game.clone());
        let written = self.write(session.game_id(), game);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        match written {
            Ok(Some(path)) if !self.displaced.contains(&path) => {
                let message = displacement_message(&path, lang);
                self.displaced.push(path);
                Some(message)
            }
            Err(cause) if !was_failing => Some(FileError::Autosave(cause).in_words(lang)),
            Ok(_) | Err(_) => None,
        }
    }

    /// How to load each of the games that this run has displaced.
    pub fn displacement_messages(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.displaced.iter().map(move |path| displacement_message(path, lang))
    }

    /// Returns where the game that was in the file is now, if it had to be kept.
    fn write(&mut self, id: u64, game: &SeatedGame) -> Result<Option<PathBuf>, Cause> {
        let folder = folder().map_err(Cause::System)?;
        let _lock = lock(&folder).map_err(Cause::System)?;
        remove_leftovers(&folder);
        let path = folder.join(FILE_NAME);
        let mut kept = None;
        if let Some(contents) = read_if_present(&path).map_err(Cause::System)? {
            let stored = saved_game(&contents);
            match self.decide(stored.as_ref(), id, game) {
                Decision::Leave => return Ok(None),
                Decision::Overwrite => {}
                Decision::KeepACopy => {
                    let copy = path_for_copy(&folder, stored.as_ref()).map_err(Cause::System)?;
                    write(&copy, contents).map_err(Cause::System)?;
                    kept = Some(copy);
                }
            }
        }
        let contents = Format::Toml.write(game).map_err(Cause::Contents)?;
        write(&path, contents).map_err(Cause::System)?;
        self.own = Some((id, game.clone()));
        Ok(kept)
    }

    /// `stored` is `None` if the file is damaged, or of a newer format.
    fn decide(&self, stored: Option<&SeatedGame>, id: u64, game: &SeatedGame) -> Decision {
        let Some(stored) = stored else { return Decision::KeepACopy };
        if stored.game.position().outcome().is_some() {
            return Decision::Overwrite;
        }
        let is_this_game = self.own.as_ref().is_some_and(|(own_id, own)| {
            *own_id == id && continues(own, stored) && continues(stored, own)
        });
        let pairs = stored.game.moves().iter().zip(game.game.moves());
        let dropped = stored.game.moves().len() - pairs.take_while(|(old, new)| old == new).count();
        if continues(game, stored) && (is_this_game || game.seats == stored.seats) {
            Decision::Overwrite
        } else if is_this_game && continues(stored, game) {
            Decision::Leave
        } else if is_this_game && dropped <= MOVES_IN_A_CORRECTION {
            Decision::Overwrite
        } else {
            Decision::KeepACopy
        }
    }
}

/// What to do with the game in the file, when the session's game has changed.
enum Decision {
    /// Moves have only been undone. The file cannot hold those, so it stays as it is.
    Leave,
    Overwrite,
    KeepACopy,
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

fn displacement_message(path: &Path, lang: Lang) -> String {
    say!(lang, "game-displaced", file = printable(path.display()))
}

/// The first numbered file that is free, or that holds an earlier state of `game`. Two terminals
/// displace each other's game with every move, and so need only one file each.
fn path_for_copy(folder: &Path, game: Option<&SeatedGame>) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("unfinished-{number}.toml"));
        let Some(contents) = read_if_present(&path)? else { return Ok(path) };
        if let (Some(game), Some(old)) = (game, saved_game(&contents))
            && game.seats == old.seats
            && continues(game, &old)
        {
            return Ok(path);
        }
        number += 1;
    }
}

fn saved_game(contents: &[u8]) -> Option<SeatedGame> {
    parse(contents, BoardChoice::default()).ok().map(|opened| opened.seated)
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

/// A game that is killed while it saves can leave the file that it was about to rename.
fn remove_leftovers(folder: &Path) {
    let prefix = format!(".{FILE_NAME}.");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // One that stays does no harm, and the next move tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}
