//! Why a size, a position or a list of moves was refused.

use noughts_game::{Cell, ParsePositionError, PlayError, Rule, Rules, RulesError};
use noughts_words::{Lang, excerpt, say};

use super::under;
use crate::naming::{Misnamed, Naming, OFF_BOARD, size_name};
use crate::text::{Text, Voice};

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    Size,
    Rules(RulesError),
    Position(ParsePositionError, Rule),
    PositionTooLong,
    /// A board of numbers, but not of ours.
    OtherNumbers,
    SizeDiffers {
        actual: Rules,
        wanted: Rules,
    },
    /// The text could be a board of either size.
    Ambiguous(Rules, Rules),
    /// With the same moves, counted from 1.
    FromZero(String),
    Move {
        number: usize,
        written: String,
        cause: MoveError,
        naming: Naming,
        rules: Rules,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveError {
    Misnamed(Misnamed),
    Illegal(Cell, PlayError),
}

impl From<RulesError> for ReadError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl ReadError {
    pub fn in_words(&self, lang: Lang) -> String {
        match *self {
            Self::Size => say!(lang, "bad-size"),
            Self::Rules(error) => Text::from(lang).rules_error(error),
            Self::Position(error, rule) => {
                Voice::usual(lang).on(under(Rules::CLASSIC, rule)).position_error(error)
            }
            Self::PositionTooLong => say!(lang, "position-too-long"),
            Self::OtherNumbers => say!(lang, "other-numbers"),
            Self::SizeDiffers { actual, wanted } => {
                say!(lang, "size-differs", actual = size_name(actual), wanted = size_name(wanted))
            }
            Self::Ambiguous(one, other) => {
                say!(lang, "ambiguous-position", one = size_name(one), other = size_name(other))
            }
            Self::FromZero(ref moves) => say!(lang, "moves-from-zero", moves = excerpt(moves)),
            Self::Move { number, ref written, cause, naming, rules } => {
                let text = Voice { lang, naming }.on(rules);
                let cause = match cause {
                    MoveError::Misnamed(OFF_BOARD) if number == 1 => {
                        say!(lang, "list-has-no-size", refusal = text.cell_error(OFF_BOARD))
                    }
                    MoveError::Misnamed(error) => text.cell_error(error),
                    MoveError::Illegal(cell, error) => text.play_error(error, cell),
                };
                say!(lang, "bad-move", number, written = excerpt(written), cause)
            }
        }
    }
}
