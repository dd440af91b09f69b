//! Why a size, a position or a list of moves was refused.

use noughts_game::{
    Cell, ParseCellError, ParsePositionError, PlayError, Rule, Rules, RulesError, UnreachableError,
};
use noughts_i18n::{Lang, excerpt, say};

use crate::error_text::{ErrorFormatter, FrontEnd};
use crate::notation::{CellError, Notation, OFF_BOARD, size_name};

#[derive(Clone, Debug, PartialEq)]
pub enum ParseError {
    /// The text is not the size of a supported board.
    Size,
    Rules(RulesError),
    /// The position is malformed, or cannot be reached under this rule.
    Position(ParsePositionError, Rule),
    PositionTooLong,
    /// The board is written in numbers, but not with 0 for empty, 1 for X, and 2 or -1 for O.
    OtherNumbers,
    /// The position does not have the size that was asked for.
    SizeDiffers {
        actual: Rules,
        wanted: Rules,
    },
    /// The text could be a board of either size.
    Ambiguous(Rules, Rules),
    /// The moves appear to count from 0. This holds the same moves counted from 1.
    FromZero(String),
    /// The move with this number, from 1, was refused.
    Move {
        number: usize,
        written: String,
        cause: MoveError,
        notation: Notation,
        rules: Rules,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveError {
    /// The text names no cell.
    Cell(CellError),
    /// The cell exists, but cannot be played.
    Illegal(Cell, PlayError),
}

impl From<RulesError> for ParseError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl ParseError {
    /// Returns the message for the terminal, which may suggest a command-line option.
    pub fn localize(&self, lang: Lang) -> String {
        self.message(lang, FrontEnd::Terminal)
    }

    /// Returns the message for the page, which never names a command-line option.
    pub fn localize_for_page(&self, lang: Lang) -> String {
        self.message(lang, FrontEnd::Page)
    }

    pub(crate) fn message(&self, lang: Lang, front_end: FrontEnd) -> String {
        let formatter = |rules| ErrorFormatter { lang, notation: Notation::DEFAULT, rules };
        match *self {
            Self::Size => say!(lang, "bad-size"),
            Self::Rules(error) => formatter(Rules::CLASSIC).rules_error(error),
            Self::Position(ParsePositionError::Unreachable(UnreachableError::NeedsAges), _)
                if front_end == FrontEnd::Page =>
            {
                say!(lang, "needs-ages-on-page")
            }
            Self::Position(ParsePositionError::Unreachable(UnreachableError::NeedsMoves), _)
                if front_end == FrontEnd::Terminal =>
            {
                say!(lang, "needs-moves-option")
            }
            Self::Position(error, rule) => formatter(Rules::usual_for(rule)).position_error(error),
            Self::PositionTooLong => say!(lang, "position-too-long"),
            Self::OtherNumbers => say!(lang, "other-numbers"),
            Self::SizeDiffers { actual, wanted } => {
                say!(lang, "size-differs", actual = size_name(actual), wanted = size_name(wanted))
            }
            Self::Ambiguous(one, other) => {
                let (one, other) = (size_name(one), size_name(other));
                match front_end {
                    FrontEnd::Terminal => say!(lang, "ambiguous-position", one, other),
                    FrontEnd::Page => say!(lang, "ambiguous-position-on-page", one, other),
                }
            }
            Self::FromZero(ref moves) => say!(lang, "moves-from-zero", moves = excerpt(moves)),
            Self::Move { number, ref written, cause, notation, rules } => {
                let cause =
                    cause.message(number, ErrorFormatter { lang, notation, rules }, front_end);
                say!(lang, "bad-move", number, written = excerpt(written), cause)
            }
        }
    }
}

impl MoveError {
    fn message(self, move_number: usize, formatter: ErrorFormatter, front_end: FrontEnd) -> String {
        match (self, front_end) {
            // If the very first move is off the board, the list is probably for a larger one.
            (Self::Cell(OFF_BOARD), _) if move_number == 1 => {
                let refusal = formatter.cell_error(OFF_BOARD);
                match front_end {
                    FrontEnd::Terminal => say!(formatter, "list-has-no-size", refusal),
                    FrontEnd::Page => say!(formatter, "list-has-no-size-on-page", refusal),
                }
            }
            // The message for a lone digit is this one, followed by advice to use `--coords`.
            (Self::Cell(CellError::LoneDigit), FrontEnd::Page) => {
                formatter.cell_error(CellError::Malformed(ParseCellError::OneNumber))
            }
            (Self::Cell(error), _) => formatter.cell_error(error),
            (Self::Illegal(cell, error), _) => formatter.play_error(error, cell),
        }
    }
}
