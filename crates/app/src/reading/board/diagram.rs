//! What each way of reading a board leads to.

use noughts_game::{ParsePositionError, Player, Position, Rules};

use super::cells::{mark, without_numbers};

/// The text of each cell, row by row.
pub(super) type Rows = Vec<Vec<String>>;

/// A rectangle of marks.
pub(super) struct Diagram {
    pub rules: Rules,
    pub marks: Vec<Option<Player>>,
    /// Whether its empty cells are written in more than one way.
    pub is_mixed: bool,
}

impl Diagram {
    /// A single row is folded to `size`, or else to the classic board.
    pub fn of(rows: Rows, size: Option<Rules>) -> Result<Self, ParsePositionError> {
        let cells = without_numbers(rows.iter().flatten().map(|cell| cell.trim()).collect());
        let marks = cells.iter().map(|cell| mark(cell)).collect::<Result<Vec<_>, _>>()?;
        let rules = match &rows[..] {
            [] | [_] => (size.into_iter().chain([Rules::CLASSIC]))
                .find(|rules| rules.cells().count() == marks.len())
                .ok_or(ParsePositionError::NoRows)?,
            [first, ..] if rows.iter().all(|row| row.len() == first.len()) => {
                Rules::sized(rows.len(), first.len())?
            }
            _ => return Err(ParsePositionError::UnevenRows),
        };
        let mut blanks = cells.iter().filter(|cell| mark(cell) == Ok(None));
        let is_mixed = blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        Ok(Self { rules, marks, is_mixed })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.rules, &self.marks) == (other.rules, &other.marks)
    }

    pub fn on(&self, rules: Rules) -> Result<Position, ParsePositionError> {
        let marks = rules.cells().zip(&self.marks).filter_map(|(cell, &mark)| Some((cell, mark?)));
        Ok(Position::from_marks(rules, marks)?)
    }
}

pub(super) fn letters(row: &str) -> Vec<String> {
    row.chars().map(String::from).collect()
}

/// The lines of a text of several, or else the parts between its slashes.
pub(super) fn rows_of(written: &str) -> Vec<&str> {
    let lines: Vec<&str> = written.lines().filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [line] => line.split('/').collect(),
        _ => lines,
    }
}
