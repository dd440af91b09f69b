//! The size of the board, the length of a line and the rule, checked once.

use crate::Rule;
use crate::cell::{Cell, MAX_SIDE};

const MIN_SIDE: usize = 3;
const MAX_DEFAULT_LINE_LENGTH: usize = 5;
const MAX_CELLS_OF_SMALL_BOARD: usize = 16;

/// The size of the board, how many marks make a line, and the [`Rule`] that is played.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::Rules;
///
/// assert_eq!(Rules::new(3, 3, 3), Ok(Rules::CLASSIC));
/// assert_eq!(Rules::sized(15, 15)?.line_length(), 5);
/// assert!(Rules::new(4, 4, 5).is_err());
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    columns: u8,
    line_length: u8,
    rule: Rule,
}

/// Why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is shorter than 3 or longer than 20.
    #[error("a board has 3 to 20 rows and 3 to 20 columns")]
    Size,
    /// The line is shorter than 3 or does not fit on the board.
    #[error("a winning line on this board is 3 to {longest} marks long")]
    LineLength {
        /// The longer side of the board.
        longest: usize,
    },
    /// This rule is not played on a board of that size, or with a line of that length.
    #[error("the rule {0} does not fit this board")]
    Rule(Rule),
}

impl Rules {
    /// Three in a row on a 3×3 board.
    pub const CLASSIC: Self = Self { rows: 3, columns: 3, line_length: 3, rule: Rule::Normal };

    /// Ultimate tic-tac-toe, which is played on 9×9.
    pub const ULTIMATE: Self = Self { rows: 9, columns: 9, line_length: 3, rule: Rule::Ultimate };

    /// The board that `rule` is played on unless another is chosen: 9×9 for
    /// [`Rule::Ultimate`], and otherwise 3×3.
    pub fn usual_for(rule: Rule) -> Self {
        if rule == Rule::Ultimate { Self::ULTIMATE } else { Self { rule, ..Self::CLASSIC } }
    }

    /// Rules where `line_length` or more marks in a row win.
    ///
    /// # Errors
    /// Unless both sides are from 3 to 20, and the line from 3 to the longer side.
    pub fn new(rows: usize, columns: usize, line_length: usize) -> Result<Self, RulesError> {
        let sides = MIN_SIDE..=MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) {
            return Err(RulesError::Size);
        }
        let longest = rows.max(columns);
        if !(MIN_SIDE..=longest).contains(&line_length) {
            return Err(RulesError::LineLength { longest });
        }
        let [rows, columns, line_length] = [rows, columns, line_length].map(|number| number as u8);
        Ok(Self { rows, columns, line_length, rule: Rule::Normal })
    }

    /// Rules with the usual line for the size: the shorter side, at most 5.
    ///
    /// # Errors
    /// Unless both sides are from 3 to 20.
    pub fn sized(rows: usize, columns: usize) -> Result<Self, RulesError> {
        Self::new(rows, columns, rows.min(columns).min(MAX_DEFAULT_LINE_LENGTH))
    }

    /// The same board with another length of line.
    ///
    /// # Errors
    /// Unless the line is from 3 to the longer side, and fits the rule.
    pub fn with_line_length(self, line_length: usize) -> Result<Self, RulesError> {
        if self.rule.fixed_line_length().is_some_and(|fixed| fixed != line_length) {
            return Err(RulesError::Rule(self.rule));
        }
        Self::new(self.rows(), self.columns(), line_length)?.with_rule(self.rule)
    }

    /// The same board under another rule. [`Rule::Ultimate`] also sets the length of a line to 3.
    ///
    /// # Errors
    /// If the [`Rule`] does not fit the board.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        if !rule.fits(self.rows(), self.columns()) {
            return Err(RulesError::Rule(rule));
        }
        let line_length = rule.fixed_line_length().unwrap_or(self.line_length()) as u8;
        Ok(Self { rule, line_length, ..self })
    }

    /// The rule that is played.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many marks in a row win.
    pub const fn line_length(self) -> usize {
        self.line_length as usize
    }

    /// The cell at `row` and `column`, both from 0, or `None` off the board.
    pub const fn cell(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.rows() && column < self.columns() {
            Some(Cell::at(row, column))
        } else {
            None
        }
    }

    /// The cell in the middle, or just below and right of it.
    pub const fn centre(self) -> Cell {
        Cell::at(self.rows() / 2, self.columns() / 2)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.cell_rows().flatten()
    }

    /// The rows from the top, each with its cells from the left.
    pub fn cell_rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone {
        (0..self.rows())
            .map(move |row| (0..self.columns()).map(move |column| Cell::at(row, column)))
    }

    /// Whether the board has at most 16 cells. The solver always answers there, whatever its limit.
    pub const fn is_small(self) -> bool {
        self.cell_count() <= MAX_CELLS_OF_SMALL_BOARD
    }

    pub(crate) const fn is_three_by_three(self) -> bool {
        self.rows == 3 && self.columns == 3
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }
}
