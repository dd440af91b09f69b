//! The ways in which a player may choose to name cells, and the names of sizes and rules.

use noughts_game::notation::{letter_and_number, normalize_cell};
use noughts_game::{Cell, Coords, ParseCellError, Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Numbers(Coords),
    /// As clubs do: `a1` is at the bottom left.
    Letters,
    /// From 1 to 9 in reading order, on the classic board only.
    Digits,
}

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misnamed {
    Malformed(ParseCellError),
    /// One number, which would name a cell if they were named by digits.
    LoneDigit,
    /// Two numbers, where rows are labelled from the bottom: they could count from either end.
    WhichEnd,
}

pub(crate) const OFF_BOARD: Misnamed = Misnamed::Malformed(ParseCellError::OffBoard);

impl Naming {
    pub const USUAL: Self = Self::Numbers(Coords::RowColumn);
    pub const ALL: [Self; 4] =
        [Self::USUAL, Self::Numbers(Coords::Xy), Self::Letters, Self::Digits];

    /// The value of `--coords`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Numbers(Coords::Xy) => "xy",
            Self::Numbers(_) => "row-column",
            Self::Letters => "letters",
            Self::Digits => "digits",
        }
    }

    pub fn of_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|naming| naming.code() == code)
    }

    /// This naming, or the usual one on a board that it does not fit.
    pub(super) fn on(self, rules: Rules) -> Self {
        if matches!(self, Self::Digits) && !is_three_by_three(rules) { Self::USUAL } else { self }
    }

    pub(super) fn name(self, cell: Cell, rules: Rules) -> String {
        match self {
            Self::Numbers(coords) => coords.format(cell),
            Self::Letters => self.column(cell.column()) + &self.row(cell.row(), rules),
            Self::Digits => (1 + cell.row() * rules.columns() + cell.column()).to_string(),
        }
    }

    pub(super) fn row(self, row: usize, rules: Rules) -> String {
        match self {
            Self::Letters => (rules.rows() - row).to_string(),
            _ => (self.coords().first_number() + row).to_string(),
        }
    }

    pub(super) fn column(self, column: usize) -> String {
        match self {
            Self::Letters => char::from(b'a' + column as u8).into(),
            _ => (self.coords().first_number() + column).to_string(),
        }
    }

    pub fn read(self, written: &str, rules: Rules) -> Result<Cell, Misnamed> {
        let (read, written) = (self.coords().parse(written, rules), normalize_cell(written));
        let digit = written.parse().ok().map(|number| cell_of_digit(number, rules));
        match (self.on(rules), read) {
            (Self::Letters, Ok(cell)) if letter_and_number(&written).is_some() => {
                rules.cell(rules.rows() - 1 - cell.row(), cell.column()).ok_or(OFF_BOARD)
            }
            (Self::Letters, Ok(_)) => Err(Misnamed::WhichEnd),
            (Self::Digits, _) if let Some(cell) = digit => cell.ok_or(OFF_BOARD),
            (_, Err(ParseCellError::OneNumber)) if digit.flatten().is_some() => {
                Err(Misnamed::LoneDigit)
            }
            _ => read.map_err(Misnamed::Malformed),
        }
    }

    fn coords(self) -> Coords {
        if let Self::Numbers(coords) = self { coords } else { Coords::RowColumn }
    }
}

/// The cell that a key from 1 to 9 stands for. Only the classic board has any.
pub fn cell_of_digit(digit: u32, rules: Rules) -> Option<Cell> {
    rules.cells().nth(digit.checked_sub(1)? as usize).filter(|_| is_three_by_three(rules))
}

pub fn is_three_by_three(rules: Rules) -> bool {
    (rules.rows(), rules.columns()) == (3, 3)
}

/// Rows by columns: `4x5`.
pub fn size_name(rules: Rules) -> String {
    format!("{}x{}", rules.rows(), rules.columns())
}

/// For files and JSON, where the normal rule goes without saying.
pub fn rule_name(rules: Rules) -> Option<&'static str> {
    (rules.rule() != Rule::Normal).then(|| rules.rule().name())
}
