//! Reading and writing the file of a game.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use noughts_app::reading::BoardChoice;
use noughts_app::saved::{self, FileText, Opened, link};
use noughts_app::seat::SeatedGame;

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
            .map_err(Cause::System)
            .and_then(|bytes| parse(&bytes, given))
            .map_err(|cause| FileError::Load(source.into(), cause)),
    }
}

/// Reads at most one byte more than a game may have, which is enough to refuse a larger file.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(saved::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn parse(bytes: &[u8], given: BoardChoice) -> Result<Opened, Cause> {
    FileText::decode(bytes).open(|text| saved::read(text, given)).map_err(Cause::Contents)
}

/// Afterwards the file is the old one or the new one, never a mixture.
pub(super) fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut target = AtomicWriteFile::open(path)?;
    target.write_all(contents.as_ref())?;
    target.commit()
}

/// Whether `later` has the start and all the moves of `earlier`, and perhaps more.
pub(super) fn continues(later: &SeatedGame, earlier: &SeatedGame) -> bool {
    later.game.start() == earlier.game.start()
        && later.game.moves().starts_with(earlier.game.moves())
}
