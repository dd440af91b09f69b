//! Why a move, a size or a position was refused.

use noughts_game::{
    Cell, ParseCellError, ParsePositionError, PlayError, Rule, RulesError, UnreachableError,
};
use noughts_words::{printable, say};

use super::Text;
use crate::naming::{Misnamed, Naming};

impl Text {
    /// Ends a sentence with what to type.
    pub fn with_cell_advice(self, start: String) -> String {
        let (rows, columns) = (self.rules.rows(), self.rules.columns());
        let (first, last) =
            if self.naming == Naming::Letters { (rows - 1, 0) } else { (0, rows - 1) };
        let [first, last] = [(first, 0), (last, columns - 1)].map(|(row, column)| {
            self.rules.cell(row, column).map(|cell| self.cell(cell)).unwrap_or_default()
        });
        say!(self, "cell-advice", start, order = self.cell_order(), first, last)
    }

    pub fn cell_error(self, error: Misnamed) -> String {
        use {Misnamed::Malformed, ParseCellError::*};
        let refusal = self.with_cell_advice(match error {
            Malformed(OneNumber) | Misnamed::LoneDigit => say!(self, "one-number"),
            Malformed(TooManyNumbers) => say!(self, "too-many-numbers"),
            Malformed(OffBoard) => say!(self, "off-board"),
            Malformed(NotNumbers) if matches!(self.naming, Naming::Numbers(_)) => {
                say!(self, "not-numbers")
            }
            Malformed(_) => say!(self, "not-a-cell"),
            Misnamed::WhichEnd => say!(self, "which-end"),
        });
        if error == Misnamed::LoneDigit { say!(self, "try-digits", refusal) } else { refusal }
    }

    pub fn play_error(self, error: PlayError, cell: Cell) -> String {
        match error {
            PlayError::Taken => say!(self, "taken", cell = self.cell(cell)),
            PlayError::GameOver => say!(self, "game-over"),
            PlayError::OffBoard => self.cell_error(Misnamed::Malformed(ParseCellError::OffBoard)),
            _ => error.to_string(),
        }
    }

    pub fn position_error(self, error: ParsePositionError) -> String {
        use ParsePositionError::*;
        match error {
            UnknownCharacter('0') => say!(self, "zero-for-o"),
            UnknownCharacter(character) => {
                say!(self, "unknown-character", character = printable(character))
            }
            UnevenRows => say!(self, "uneven-rows"),
            Rules(error) => self.rules_error(error),
            Unreachable(error) => self.unreachable(error),
            NoRows => say!(self, "no-rows"),
            _ => error.to_string(),
        }
    }

    fn unreachable(self, error: UnreachableError) -> String {
        use UnreachableError::*;
        match error {
            TooManyMarks(player) => say!(self, "too-many-marks", player),
            TwoWinners if self.rules.rule() == Rule::Misere => {
                say!(self, "two-losers")
            }
            TwoWinners => say!(self, "two-winners"),
            PlayAfterWin(player) => say!(self, "play-after-win", player),
            OffBoard(_) => say!(self, "off-board") + ".",
            MarkedTwice(cell) => say!(self, "taken", cell = self.cell(cell)),
            NeedsAges => say!(self, "needs-ages"),
            _ => error.to_string(),
        }
    }

    pub fn rules_error(self, error: RulesError) -> String {
        match error {
            RulesError::LineLength { longest: 3 } => say!(self, "only-three-fit"),
            RulesError::LineLength { longest } => say!(self, "bad-line-length", longest),
            RulesError::Rule(Rule::Vanishing) => say!(self, "vanishing-needs-three"),
            RulesError::Rule(_) => say!(self, "misere-needs-a-small-board"),
            RulesError::Size => say!(self, "sides-out-of-range"),
            _ => error.to_string(),
        }
    }
}
