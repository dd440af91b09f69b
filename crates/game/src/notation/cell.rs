//! Cells as people type them.

use crate::{Cell, Rules};

const SEPARATORS: [char; 3] = [',', ';', '.'];

/// A way to name cells with two numbers.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Coords, Rules};
///
/// let cell = Coords::RowColumn.parse("(2, 3)", Rules::CLASSIC)?;
/// assert_eq!(Coords::Xy.format(cell), "2,1");
/// # Ok::<(), noughts::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coords {
    /// Row first, from 1: the top right of a 3×3 board is `1,3`.
    RowColumn,
    /// Column first, from 0: the top right of a 3×3 board is `2,0`.
    Xy,
}

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// The text is not made of whole numbers.
    #[error("a cell is written as two numbers")]
    NotNumbers,
    /// The text holds only one number.
    #[error("a cell needs two numbers, not one")]
    OneNumber,
    /// The text holds three numbers or more.
    #[error("a cell needs two numbers, not more")]
    TooManyNumbers,
    /// A number is too small or too large for the board.
    #[error("the cell is off the board")]
    OffBoard,
}

impl Coords {
    /// Reads `2,3`, `2 3`, `2;3`, `2.3` or, on boards with sides up to 9, `23`. Brackets, quotes,
    /// a last comma and full-width characters are fine.
    ///
    /// Whichever way numbers are counted, it also reads `c2`: a letter for the column, and the row
    /// from 1 at the top.
    ///
    /// # Errors
    /// If the text is anything else, or names a cell off the board.
    pub fn parse(self, text: &str, rules: Rules) -> Result<Cell, ParseCellError> {
        let text = normalize_cell(text);
        if let Some((column, row)) = letter_and_number(&text) {
            let cell =
                row.parse().ok().and_then(|row| Self::RowColumn.cell(row, column + 1, rules));
            return cell.ok_or(ParseCellError::OffBoard);
        }
        let numbers = split_numbers(&text).ok_or(ParseCellError::NotNumbers)?;
        let one_digit_each = rules.rows().max(rules.columns()) <= 9;
        let (first, second) = match numbers[..] {
            [first, second] => (first, second),
            [both] if one_digit_each && both.len() == 2 && is_digits(both) => both.split_at(1),
            [_] => return Err(ParseCellError::OneNumber),
            _ => return Err(ParseCellError::TooManyNumbers),
        };
        // A number that fails to parse now is negative or huge.
        let (Ok(first), Ok(second)) = (first.parse(), second.parse()) else {
            return Err(ParseCellError::OffBoard);
        };
        self.cell(first, second, rules).ok_or(ParseCellError::OffBoard)
    }

    /// Writes a cell as two numbers and a comma.
    pub fn format(self, cell: Cell) -> String {
        match self {
            Self::RowColumn => cell.to_string(),
            Self::Xy => format!("{},{}", cell.column(), cell.row()),
        }
    }

    /// The number of the top row, and of the left column.
    pub const fn first_number(self) -> usize {
        match self {
            Self::RowColumn => 1,
            Self::Xy => 0,
        }
    }

    /// The cell with these two numbers, or `None` if it is off the board.
    pub(crate) fn cell(self, first: usize, second: usize, rules: Rules) -> Option<Cell> {
        match self {
            Self::RowColumn => rules.cell(first.checked_sub(1)?, second.checked_sub(1)?),
            Self::Xy => rules.cell(second, first),
        }
    }
}

/// Replaces a full-width character, a curly quote or a special space with its ASCII counterpart.
/// Chinese and Japanese keyboards and word processors produce those.
pub fn normalize_char(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).unwrap_or(letter),
        '、' => ',',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{3000}' => ' ',
        _ => letter,
    }
}

/// Converts the name of a cell to ASCII, and strips the quotes, brackets and commas round it.
pub fn normalize_cell(text: &str) -> String {
    let text: String = text
        .chars()
        .map(normalize_char)
        .map(|letter| if "\"'".contains(letter) { ' ' } else { letter })
        .collect();
    let text = text
        .trim_end_matches(|letter: char| letter.is_whitespace() || ",;".contains(letter))
        .trim_start();
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(text).trim().into()
}

/// Splits a normalized name such as `h8` into its column, from 0, and the digits of its row.
pub fn letter_and_number(text: &str) -> Option<(usize, &str)> {
    let digits = text
        .strip_prefix(|letter: char| letter.is_ascii_alphabetic())?
        .trim_start_matches([' ', ',']);
    is_digits(digits).then(|| (usize::from(text.as_bytes()[0].to_ascii_lowercase() - b'a'), digits))
}

/// Splits `text` at separators and spaces, or returns `None` if a part is not a whole number.
fn split_numbers(text: &str) -> Option<Vec<&str>> {
    let mut numbers = Vec::new();
    for part in text.split(SEPARATORS) {
        if part.trim().is_empty() {
            return None;
        }
        numbers.extend(part.split_whitespace());
    }
    let is_number = |word: &&str| is_digits(word.strip_prefix('-').unwrap_or(word));
    numbers.iter().all(is_number).then_some(numbers)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
