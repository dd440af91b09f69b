//! What the text of a cell stands for. For a digit, that depends on the other cells.

use noughts_game::notation::read_mark;
use noughts_game::{ParsePositionError, Player};

/// How programs number empty cells: from 1, from 0, and as a keypad.
const NUMBERINGS: [&str; 3] = ["123456789", "012345678", "789456123"];

/// What programming languages print for nothing.
const NOTHING: [&str; 5] = ["none", "null", "nil", "undefined", "empty"];

/// The same cells, with letters and dots in place of numbers, if it is clear what those mean.
pub(super) fn without_numbers(cells: Vec<&str>) -> Vec<&str> {
    let has = |player| cells.iter().any(|cell| mark(cell) == Ok(Some(player)));
    let numbers_cells = |numbering: &&str| {
        let fits = |(cell, digit): (&&str, char)| {
            cell.parse() == Ok(digit) || mark(cell).is_ok_and(|mark| mark.is_some())
        };
        cells.len() == numbering.len() && cells.iter().zip(numbering.chars()).all(fits)
    };
    // Beside X alone, or beside other empty cells, a zero may well be an O.
    let zero_is_empty = has(Player::O)
        && cells.iter().all(|&cell| cell == "0" || mark(cell).is_ok_and(|mark| mark.is_some()));
    if NUMBERINGS.iter().any(numbers_cells) || zero_is_empty {
        return cells.into_iter().map(|cell| if mark(cell).is_ok() { cell } else { "." }).collect();
    }
    let Some(codes) = cells.iter().map(|cell| code(cell)).collect::<Option<Vec<_>>>() else {
        return cells.into_iter().map(|cell| if is_value(cell) { "." } else { cell }).collect();
    };
    // With both, one of them stands for something else.
    if codes.contains(&2) && codes.contains(&-1) {
        return cells;
    }
    codes.into_iter().map(|code| [".", "X", "O"][code.rem_euclid(3) as usize]).collect()
}

/// `solve --each` writes values such as `+3` on the empty cells.
fn is_value(cell: &str) -> bool {
    ["+", "-", "=", "?"].contains(&cell.trim_end_matches(|digit: char| digit.is_ascii_digit()))
}

/// NumPy prints 1 as `1.`.
fn code(cell: &str) -> Option<i8> {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix('.')).unwrap_or(cell);
    ["-1", "0", "1", "2"].contains(&whole).then(|| whole.parse().ok())?
}

/// Whether this could be one cell, and not a row of them.
pub(super) fn is_one(text: &str) -> bool {
    text.chars().count() <= 1 || code(text).is_some() || is_value(text) || mark(text).is_ok()
}

pub(super) fn mark(cell: &str) -> Result<Option<Player>, ParsePositionError> {
    if NOTHING.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    match cell.chars().collect::<Vec<_>>()[..] {
        [] | ['-' | '·' | '*' | '#' | '⬜' | '⬛' | '□' | '◻'] => Ok(None),
        ['×' | '✕' | '✖' | '✗' | '❌'] => Ok(Some(Player::X)),
        ['◯' | '⭕'] => Ok(Some(Player::O)),
        [letter] => read_mark(letter),
        ref letters => Err(letters
            .iter()
            .find_map(|&letter| read_mark(letter).err())
            .unwrap_or(ParsePositionError::UnevenRows)),
    }
}
