//! The entry points for reading and writing a file, which choose the module for its format.

use noughts_game::Rules;

use super::detect::{DetectedFormat, detect};
use super::{FormatError, GameFile, Note, playok, psq, sgf, toml_file};
use crate::info::GameInfo;
use crate::notation::is_same_size;
use crate::parse::BoardOptions;

/// The largest file that is read. A front end refuses a larger one without reading it all.
pub const MAX_BYTES: usize = 1 << 20;

/// The formats in which a game can be written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Toml,
    Psq,
    Sgf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Toml, Self::Psq, Self::Sgf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
        }
    }

    /// Returns the format that the name's extension stands for, or else TOML.
    pub fn from_file_name(name: &str) -> Self {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .unwrap_or(Self::Toml)
    }

    /// Whether [`write`](Self::write) would succeed.
    pub fn can_hold(self, file: &GameFile) -> bool {
        match self {
            Self::Toml => file.unsupported_rule.is_none(),
            Self::Psq => psq::can_hold(file),
            Self::Sgf => true,
        }
    }

    /// Writes all of `file` that this format has a place for.
    pub fn write(self, file: &GameFile) -> Result<String, FormatError> {
        match (self, &file.unsupported_rule) {
            (Self::Toml, None) => Ok(toml_file::write(file)),
            (Self::Toml, Some(rule)) => Err(FormatError::NotForToml(rule.clone())),
            (Self::Psq, _) => psq::write(file),
            (Self::Sgf, _) => Ok(sgf::write_file(file)),
        }
    }
}

/// Reads a game in any supported format. What a record leaves open is taken from `defaults`.
pub fn read(source: &str, defaults: BoardOptions) -> Result<GameFile, FormatError> {
    if source.len() > MAX_BYTES {
        return Err(error_for_large_file(source));
    }
    if source.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    match detect(&source).ok_or(FormatError::NotAGame)? {
        DetectedFormat::Toml => toml_file::read(&source),
        DetectedFormat::Psq => psq::read(&source, defaults),
        DetectedFormat::Sgf => sgf::read(&source, defaults),
        DetectedFormat::PlayOk => playok::read(&source, defaults),
        DetectedFormat::Unsupported(format) => Err(FormatError::UnsupportedFormat(format)),
    }
}

/// Reads a file for the page, which has no options. A record that does not say how many in a row win
/// gets the line length of the `current` board, if it has that board's size.
pub fn read_for_page(source: &str, current: Rules) -> Result<GameFile, FormatError> {
    read_with_size(source, None, current)
}

/// Reads as [`read_for_page`] does, with the size to use if the record gives none.
pub(super) fn read_with_size(
    source: &str,
    size: Option<Rules>,
    current: Rules,
) -> Result<GameFile, FormatError> {
    let rules_of = |file: &GameFile| file.seated.game.start().rules();
    let with_default_line = read(source, BoardOptions { size, ..BoardOptions::default() });
    let options =
        BoardOptions { size, win: Some(current.line_length()), ..BoardOptions::default() };
    if let Ok(mut file) = read(source, options)
        && is_same_size(rules_of(&file), current)
        && with_default_line.as_ref().ok().map(rules_of) != Some(rules_of(&file))
    {
        file.notes.push(Note::LineAssumed(current.line_length()));
        return Ok(file);
    }
    with_default_line
}

/// Returns the error for a file over [`MAX_BYTES`] that begins with `start`. If it is no game at
/// all, that is more useful to hear than its size.
pub(super) fn error_for_large_file(start: &str) -> FormatError {
    match detect(&start[..start.floor_char_boundary(MAX_BYTES)]) {
        None => FormatError::NotAGame,
        Some(DetectedFormat::Unsupported(format)) => FormatError::UnsupportedFormat(format),
        Some(_) => FormatError::TooLarge(MAX_BYTES),
    }
}

/// Returns whether the terminal's `save` may overwrite a file with this text. That is so if it holds
/// a game and nothing that `save` does not write, such as names or variations.
pub fn is_replaceable(source: &str) -> bool {
    let Ok(file) = read(source, BoardOptions::default()) else { return false };
    match detect(source) {
        // The caller keeps the comments, and the reader refuses any key that it does not know.
        Some(DetectedFormat::Toml) => file.info == GameInfo::default() && file.shared_id.is_none(),
        Some(DetectedFormat::Psq) => {
            Format::Psq.write(&file.seated.into()) == Ok(psq::with_human_players(source))
        }
        Some(DetectedFormat::Sgf) => {
            Format::Sgf.write(&file.seated.into()).as_deref() == Ok(source)
        }
        _ => false,
    }
}

/// Returns the comments of one of our TOML files, so that saving over it can keep them.
pub fn comments(source: &str) -> String {
    match detect(source) {
        Some(DetectedFormat::Toml) => toml_file::comments(source),
        _ => String::new(),
    }
}
