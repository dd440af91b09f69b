//! Positions, written row by row.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Player, Position, Rule, Rules, RulesError, UnreachableError};

/// Why a text is no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// This character is neither a mark, an empty cell nor a slash.
    #[error("unknown character {0:?}: write X, O, a dot for an empty cell, and / between rows")]
    UnknownCharacter(char),
    /// The rows differ in length.
    #[error("uneven rows: every row needs the same number of cells")]
    UnevenRows,
    /// There are no slashes, and the cells are not the nine of a 3×3 board.
    #[error("a position is nine cells, or rows with / between them")]
    NoRows,
    /// The board or the line is too small or too large.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// No game leads to these marks.
    #[error(transparent)]
    Unreachable(#[from] UnreachableError),
}

impl Position {
    /// Reads a position such as `XO./.X./..O`. The text gives the size of the board;
    /// without a `line_length`, it is that of [`Rules::sized`].
    ///
    /// Letters may be in either case, `_` and space also mean empty, and nine characters
    /// without slashes are a 3×3 board.
    ///
    /// # Errors
    /// If the text is malformed, or legal play cannot reach the position.
    pub fn parse(text: &str, line_length: Option<usize>) -> Result<Self, ParsePositionError> {
        Self::parse_under(text, line_length, Rule::Normal)
    }

    /// Reads a position like [`parse`](Self::parse), but under any rule.
    ///
    /// # Errors
    /// If `parse` would fail, if the rule does not fit the board, or if the board is not empty and
    /// the rule needs its moves, as vanishing marks and Ultimate tic-tac-toe do.
    pub fn parse_under(
        text: &str,
        line_length: Option<usize>,
        rule: Rule,
    ) -> Result<Self, ParsePositionError> {
        // Spaces at the ends are cells if they fit the board, and padding if not.
        let rows = read_rows(text).or_else(|error| read_rows(text.trim()).or(Err(error)))?;
        let mut rules = Rules::sized(rows.len(), rows[0].len())?.with_rule(rule)?;
        if let Some(line_length) = line_length {
            rules = rules.with_line_length(line_length)?;
        }
        let marks = rules.cells().zip(rows.into_iter().flatten());
        Ok(Self::from_marks(rules, marks.filter_map(|(cell, mark)| Some((cell, mark?))))?)
    }
}

/// Splits `text` into rows of marks. There is at least one, and all are equally long.
fn read_rows(text: &str) -> Result<Vec<Vec<Option<Player>>>, ParsePositionError> {
    let read_row = |row: &str| row.chars().map(read_mark).collect::<Result<Vec<_>, _>>();
    let rows = text.split('/').map(read_row).collect::<Result<Vec<_>, _>>()?;
    match &rows[..] {
        [cells] if cells.len() == 9 => Ok(cells.chunks(3).map(<[_]>::to_vec).collect()),
        [_] => Err(ParsePositionError::NoRows),
        _ if rows.iter().all(|row| row.len() == rows[0].len()) => Ok(rows),
        _ => Err(ParsePositionError::UnevenRows),
    }
}

/// Reads one character of a position: a player's mark, or `None` for an empty cell.
pub fn read_mark(character: char) -> Result<Option<Player>, ParsePositionError> {
    match character {
        'X' | 'x' => Ok(Some(Player::X)),
        'O' | 'o' => Ok(Some(Player::O)),
        '.' | '_' | ' ' => Ok(None),
        _ => Err(ParsePositionError::UnknownCharacter(character)),
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, None)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.rules().cells() {
            if cell.row() > 0 && cell.column() == 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark(cell).map_or('.', Player::letter))?;
        }
        Ok(())
    }
}
