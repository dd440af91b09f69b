//! The sentences that say why a move, a size or a position was refused.

use noughts_game::{
    Cell, ParseCellError, ParsePositionError, Place, PlayError, Rule, Rules, RulesError,
    UnreachableError,
};
use noughts_i18n::{Lang, Wording, printable, say};

use crate::notation::{CellError, Notation};
use crate::places::board_name;

/// Where a message will be shown. Only the terminal's messages may name a command-line option.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FrontEnd {
    Terminal,
    Page,
}

/// Turns the game library's errors into sentences, for one language, board and notation.
#[derive(Clone, Copy)]
pub struct ErrorFormatter {
    pub lang: Lang,
    pub notation: Notation,
    pub rules: Rules,
}

impl From<ErrorFormatter> for Wording {
    fn from(formatter: ErrorFormatter) -> Self {
        formatter.lang.into()
    }
}

impl ErrorFormatter {
    fn cell(self, cell: Cell) -> String {
        self.notation.for_board(self.rules).name(cell, self.rules)
    }

    /// Names a small board of Ultimate tic-tac-toe, with its first and last cell.
    pub fn board_and_cells(self, board: Place) -> String {
        let [first, last] =
            [Place::TopLeft, Place::BottomRight].map(|it| self.cell(board.cell(it)));
        say!(self, "board-and-cells", board = board_name(board, self.lang), first, last)
    }

    /// Completes the start of a sentence with how to type a cell, and the range of valid cells.
    pub fn with_cell_advice(self, start: String) -> String {
        let last_row = self.rules.rows() - 1;
        let last_column = self.rules.columns() - 1;
        let name = |row, column| {
            self.rules.cell(row, column).map(|cell| self.cell(cell)).unwrap_or_default()
        };
        let (first, last) = match self.notation {
            Notation::Letters => (name(last_row, 0), name(0, last_column)),
            _ => (name(0, 0), name(last_row, last_column)),
        };
        let order = self.notation.for_board(self.rules).description(self.lang);
        say!(self, "cell-advice", start, order, first, last)
    }

    pub fn cell_error(self, error: CellError) -> String {
        use {CellError::Malformed, ParseCellError::*};
        let refusal = self.with_cell_advice(match error {
            Malformed(OneNumber) | CellError::LoneDigit => say!(self, "one-number"),
            Malformed(TooManyNumbers) => say!(self, "too-many-numbers"),
            Malformed(OffBoard) => say!(self, "off-board"),
            Malformed(NotNumbers) if matches!(self.notation, Notation::Numbers(_)) => {
                say!(self, "not-numbers")
            }
            Malformed(_) => say!(self, "not-a-cell"),
            CellError::AmbiguousRow => say!(self, "which-end"),
        });
        if error == CellError::LoneDigit { say!(self, "try-digits", refusal) } else { refusal }
    }

    pub fn play_error(self, error: PlayError, cell: Cell) -> String {
        match error {
            PlayError::Taken => say!(self, "taken", cell = self.cell(cell)),
            PlayError::GameOver => say!(self, "game-over"),
            PlayError::WrongBoard(due) => {
                say!(self, "wrong-board", cell = self.cell(cell), board = self.board_and_cells(due))
            }
            PlayError::ClosedBoard(board) => {
                say!(
                    self,
                    "closed-board",
                    cell = self.cell(cell),
                    board = board_name(board, self.lang)
                )
            }
            PlayError::OffBoard => self.cell_error(CellError::Malformed(ParseCellError::OffBoard)),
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
            Unreachable(error) => self.unreachable_error(error),
            NoRows => say!(self, "no-rows"),
            _ => error.to_string(),
        }
    }

    fn unreachable_error(self, error: UnreachableError) -> String {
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
            NeedsMoves => say!(self, "needs-moves"),
            NeedsAges => say!(self, "needs-ages"),
            _ => error.to_string(),
        }
    }

    pub fn rules_error(self, error: RulesError) -> String {
        match error {
            RulesError::LineLength { longest: 3 } => say!(self, "only-three-fit"),
            RulesError::LineLength { longest } => say!(self, "bad-line-length", longest),
            RulesError::Rule(Rule::Vanishing) => say!(self, "vanishing-needs-three"),
            RulesError::Rule(Rule::Ultimate) => say!(self, "ultimate-needs-nine"),
            RulesError::Rule(_) => say!(self, "misere-needs-a-small-board"),
            RulesError::Size => say!(self, "sides-out-of-range"),
            _ => error.to_string(),
        }
    }
}
