//! Reading and writing each kind of file.

use noughts_game::Rules;

use super::kind::{Format, Kind};
use super::{Note, Opened, SavedError, UnsupportedRule, own, playok, psq, sgf};
use crate::naming::size_name;
use crate::reading::BoardChoice;
use crate::seat::SeatedGame;
use crate::variations::Variations;

/// A front end refuses a larger file, without reading it all.
pub const MOST_BYTES: usize = 1 << 20;

impl Format {
    pub fn write(self, seated: &SeatedGame) -> Result<String, SavedError> {
        self.export(seated, Variations::default(), None)
    }

    /// Writes a game with what a record adds to it. Only SGF has a place for the variations.
    pub fn export(
        self,
        seated: &SeatedGame,
        variations: Variations,
        unsupported_rule: Option<&UnsupportedRule>,
    ) -> Result<String, SavedError> {
        match (self, unsupported_rule) {
            (Self::Toml, None) => Ok(own::write(seated)),
            (Self::Toml, Some(rule)) => Err(SavedError::NotForToml(rule.clone())),
            (Self::Psq, _) => psq::write(seated, unsupported_rule),
            (Self::Sgf, _) => Ok(sgf::write(&seated.game, variations, unsupported_rule)),
        }
    }
}

/// What a record does not say is taken from `given`.
pub fn read(source: &str, given: BoardChoice) -> Result<Opened, SavedError> {
    if source.len() > MOST_BYTES {
        return Err(refusal_of_large(source));
    }
    if source.trim().is_empty() {
        return Err(SavedError::Empty);
    }
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    match Kind::of(&source).ok_or(SavedError::NotAGame)? {
        Kind::Written(Format::Toml) => own::read(&source).map(Opened::from),
        Kind::Written(Format::Psq) => psq::read(&source, given),
        Kind::Written(Format::Sgf) => sgf::read(&source, given),
        Kind::PlayOk => playok::read(&source, given),
        Kind::Foreign(kind) => Err(SavedError::Foreign(kind)),
    }
}

/// Where there are no options, a record of the size of the board `at_hand` gets that board's line.
pub fn read_beside(source: &str, at_hand: Rules) -> Result<Opened, SavedError> {
    let rules = |opened: &Opened| opened.seated.game.start().rules();
    let usual = read(source, BoardChoice::default());
    let is_other = |opened: &Opened| {
        size_name(rules(opened)) == size_name(at_hand)
            && !usual.as_ref().is_ok_and(|usual| rules(usual) == rules(opened))
    };
    let given = BoardChoice { win: Some(at_hand.line_length()), ..BoardChoice::default() };
    match read(source, given).ok().filter(is_other) {
        Some(mut opened) => {
            opened.notes.push(Note::LineAssumed(at_hand.line_length()));
            Ok(opened)
        }
        None => usual,
    }
}

/// Why a file that is too large to read, and begins with `start`, is refused.
pub(super) fn refusal_of_large(start: &str) -> SavedError {
    match Kind::of(&start[..start.floor_char_boundary(MOST_BYTES)]) {
        None => SavedError::NotAGame,
        Some(Kind::Foreign(kind)) => SavedError::Foreign(kind),
        Some(_) => SavedError::TooLarge(MOST_BYTES),
    }
}

/// Whether a file may be saved over: it is a game, and holds nothing that we would not write.
pub fn is_replaceable(source: &str) -> bool {
    let Some(Kind::Written(format)) = Kind::of(source) else { return false };
    let is_all_ours = |opened: Opened| match format {
        Format::Toml => true,
        Format::Psq => format.write(&opened.seated) == Ok(psq::for_people(source)),
        Format::Sgf => format.write(&opened.seated).as_deref() == Ok(source),
    };
    read(source, BoardChoice::default()).is_ok_and(is_all_ours)
}

/// What a person has added to a saved game of our own format, and would lose by saving over it.
pub fn comments(source: &str) -> String {
    match Kind::of(source) {
        Some(Kind::Written(Format::Toml)) => own::comments(source),
        _ => String::new(),
    }
}
