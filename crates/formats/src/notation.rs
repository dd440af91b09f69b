//! The ways in which a player may choose to name cells, and the names of sizes and rules.

use noughts_game::notation::{letter_and_number, normalize_cell};
use noughts_game::{Cell, Coords, ParseCellError, Rule, Rules};
use noughts_i18n::{Lang, say};

/// A way to name cells, as chosen with `--coords`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Two numbers, such as `2,3`.
    Numbers(Coords),
    /// A letter for the column and a number for the row, with `a1` at the bottom left, as in clubs.
    Letters,
    /// One digit from 1 to 9, in reading order. It only applies to 3×3.
    Digits,
}

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellError {
    Malformed(ParseCellError),
    /// The text is one digit, which names a cell only in [`Notation::Digits`].
    LoneDigit,
    /// The text is two numbers in [`Notation::Letters`], so its row could count from either end.
    AmbiguousRow,
}

pub const OFF_BOARD: CellError = CellError::Malformed(ParseCellError::OffBoard);

impl Notation {
    pub const DEFAULT: Self = Self::Numbers(Coords::RowColumn);
    pub const ALL: [Self; 4] =
        [Self::DEFAULT, Self::Numbers(Coords::Xy), Self::Letters, Self::Digits];

    /// Returns the value of `--coords` that selects this notation.
    pub fn code(self) -> &'static str {
        match self {
            Self::Numbers(Coords::Xy) => "xy",
            Self::Numbers(_) => "row-column",
            Self::Letters => "letters",
            Self::Digits => "digits",
        }
    }

    /// Returns what the name of a cell consists of, such as "row,column".
    pub fn description(self, lang: Lang) -> String {
        match self {
            Self::Numbers(Coords::Xy) => "x,y".into(),
            Self::Numbers(_) => say!(lang, "row-column"),
            Self::Letters => say!(lang, "letter-and-number"),
            Self::Digits => say!(lang, "a-digit"),
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|notation| notation.code() == code)
    }

    /// Returns this notation, or the default one if this cannot name the cells of the board.
    pub fn for_board(self, rules: Rules) -> Self {
        if matches!(self, Self::Digits) && !is_three_by_three(rules) { Self::DEFAULT } else { self }
    }

    pub fn name(self, cell: Cell, rules: Rules) -> String {
        match self {
            Self::Numbers(coords) => coords.format(cell),
            Self::Letters => self.column(cell.column()) + &self.row(cell.row(), rules),
            Self::Digits => (1 + cell.row() * rules.columns() + cell.column()).to_string(),
        }
    }

    /// Returns the label of a row, given its index from 0 at the top.
    pub fn row(self, row: usize, rules: Rules) -> String {
        match self {
            Self::Letters => (rules.rows() - row).to_string(),
            _ => (self.coords().first_number() + row).to_string(),
        }
    }

    /// Returns the label of a column, given its index from 0.
    pub fn column(self, column: usize) -> String {
        match self {
            Self::Letters => char::from(b'a' + column as u8).into(),
            _ => (self.coords().first_number() + column).to_string(),
        }
    }

    /// Parses the name of a cell. Every notation also reads a letter and a number.
    pub fn read(self, written: &str, rules: Rules) -> Result<Cell, CellError> {
        let parsed = self.coords().parse(written, rules);
        let written = normalize_cell(written);
        let number = written.parse().ok();
        let digit_cell = number.and_then(|number| cell_of_digit(number, rules));
        match (self.for_board(rules), parsed) {
            // The library counts rows from the top, so the row is mirrored.
            (Self::Letters, Ok(cell)) if letter_and_number(&written).is_some() => {
                rules.cell(rules.rows() - 1 - cell.row(), cell.column()).ok_or(OFF_BOARD)
            }
            (Self::Letters, Ok(_)) => Err(CellError::AmbiguousRow),
            (Self::Digits, _) if number.is_some() => digit_cell.ok_or(OFF_BOARD),
            (_, Err(ParseCellError::OneNumber)) if digit_cell.is_some() => {
                Err(CellError::LoneDigit)
            }
            _ => parsed.map_err(CellError::Malformed),
        }
    }

    fn coords(self) -> Coords {
        if let Self::Numbers(coords) = self { coords } else { Coords::RowColumn }
    }
}

/// Returns the cell that a digit from 1 to 9 names on 3×3, and `None` on any other board.
pub fn cell_of_digit(digit: u32, rules: Rules) -> Option<Cell> {
    if !is_three_by_three(rules) {
        return None;
    }
    rules.cells().nth(digit.checked_sub(1)? as usize)
}

pub fn is_three_by_three(rules: Rules) -> bool {
    (rules.rows(), rules.columns()) == (3, 3)
}

pub(crate) fn is_same_size(one: Rules, other: Rules) -> bool {
    (one.rows(), one.columns()) == (other.rows(), other.columns())
}

/// Returns the rows and the columns, as in `4x5`.
pub fn size_name(rules: Rules) -> String {
    format!("{}x{}", rules.rows(), rules.columns())
}

/// Returns the rule's name, or `None` for the normal rule, which files and JSON leave out.
pub fn rule_name(rules: Rules) -> Option<&'static str> {
    (rules.rule() != Rule::Normal).then(|| rules.rule().name())
}
