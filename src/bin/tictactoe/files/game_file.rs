//! Reads and writes the file of one game.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use noughts_formats::files::{self as formats, FileText, GameFile, link};
use noughts_formats::parse::BoardOptions;
use noughts_formats::seat::SeatedGame;

use super::error::{FileError, FileErrorCause};

/// Returns whether an argument that could also be a position is meant as a file or a link.
pub fn is_file_or_link(text: &str) -> bool {
    // In a position, only marks can follow the last dot.
    let is_an_extension = |ending: &str| {
        ending.chars().all(char::is_alphabetic)
            && ending.contains(|letter| !"XxOo".contains(letter))
    };
    link::is_link(text)
        || Path::new(text).is_file()
        || text.rsplit_once('.').is_some_and(|(_, ending)| is_an_extension(ending))
}

/// Opens a file, or a link if there is no file of that name. `defaults` supplies the size, line
/// length or rule if the record does not state it.
pub fn load(source: &Path, defaults: BoardOptions) -> Result<GameFile, FileError> {
    if let Some(text) = source.to_str()
        && link::is_link(text)
        && !source.exists()
    {
        return link::read(text).map(GameFile::from).map_err(FileError::Link);
    }
    read(source)
        .map_err(FileErrorCause::System)
        .and_then(|bytes| parse(&bytes, defaults))
        .map_err(|cause| FileError::Load(source.into(), cause))
}

/// Reads at most one byte more than a game may have, which is enough to refuse a larger file.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(formats::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn parse(bytes: &[u8], defaults: BoardOptions) -> Result<GameFile, FileErrorCause> {
    FileText::decode(bytes)
        .open(|text| formats::read(text, defaults))
        .map_err(FileErrorCause::Contents)
}

/// Replaces the file atomically, so that a crash leaves either the old contents or the new.
pub(super) fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut target = AtomicWriteFile::open(path)?;
    target.write_all(contents.as_ref())?;
    target.commit()
}

/// Returns whether `later` has the same start as `earlier` and begins with all of its moves.
pub(super) fn is_continuation_of(later: &SeatedGame, earlier: &SeatedGame) -> bool {
    later.game.start() == earlier.game.start()
        && later.game.moves().starts_with(earlier.game.moves())
}
