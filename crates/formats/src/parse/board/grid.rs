//! A rectangle of marks, made from one way of splitting a board's text into cells.

use noughts_game::{ParsePositionError, Player, Position, Rules};

use super::cells::{parse_mark, replace_numbers};

/// The text of each cell, row by row.
pub(super) type Rows = Vec<Vec<String>>;

/// Marks on a board, not yet checked to be a position that play can reach.
pub(super) struct Grid {
    pub size: Rules,
    /// The marks in reading order.
    marks: Vec<Option<Player>>,
    /// Whether empty cells are written in more than one way, which makes this split unlikely.
    pub has_mixed_blanks: bool,
}

impl Grid {
    /// A single row is taken for all the cells of a board of `size`, or else of 3×3.
    pub fn from_rows(rows: Rows, size: Option<Rules>) -> Result<Self, ParsePositionError> {
        let cells = replace_numbers(rows.iter().flatten().map(|cell| cell.trim()).collect());
        let marks = cells.iter().map(|cell| parse_mark(cell)).collect::<Result<Vec<_>, _>>()?;
        let size = match &rows[..] {
            [] | [_] => {
                let mut sizes = size.into_iter().chain([Rules::CLASSIC]);
                sizes
                    .find(|size| size.cells().count() == marks.len())
                    .ok_or(ParsePositionError::NoRows)?
            }
            [first, ..] if rows.iter().all(|row| row.len() == first.len()) => {
                Rules::sized(rows.len(), first.len())?
            }
            _ => return Err(ParsePositionError::UnevenRows),
        };
        let mut blanks = cells.iter().filter(|cell| parse_mark(cell) == Ok(None));
        let has_mixed_blanks =
            blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        Ok(Self { size, marks, has_mixed_blanks })
    }

    pub fn has_same_marks(&self, other: &Self) -> bool {
        self.size == other.size && self.marks == other.marks
    }

    pub fn to_position(&self, rules: Rules) -> Result<Position, ParsePositionError> {
        let marks = rules.cells().zip(&self.marks).filter_map(|(cell, &mark)| Some((cell, mark?)));
        Ok(Position::from_marks(rules, marks)?)
    }
}

/// Splits a row into one cell for each character.
pub(super) fn split_characters(row: &str) -> Vec<String> {
    row.chars().map(String::from).collect()
}

/// Splits a text into its lines, or at its slashes if it has only one line.
pub(super) fn split_rows(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [line] => line.split('/').collect(),
        _ => lines,
    }
}
