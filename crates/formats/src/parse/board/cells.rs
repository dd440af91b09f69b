//! Which mark the text of a cell stands for. For a number, that depends on the board's other cells.

use noughts_game::notation::read_mark;
use noughts_game::{ParsePositionError, Player};

/// The ways in which programs label the empty cells of 3×3: from 1, from 0, and as a keypad.
const CELL_NUMBERINGS: [&str; 3] = ["123456789", "012345678", "789456123"];

/// What programming languages print for a missing value.
const NULL_WORDS: [&str; 5] = ["none", "null", "nil", "undefined", "empty"];

/// Replaces numbers with `X`, `O` and `.` if their meaning is clear, and otherwise leaves them.
pub(super) fn replace_numbers(cells: Vec<&str>) -> Vec<&str> {
    if numbers_are_empty_cells(&cells) {
        let replace = |cell| if parse_mark(cell).is_ok() { cell } else { "." };
        return cells.into_iter().map(replace).collect();
    }
    let Some(codes) = cells.iter().map(|cell| parse_code(cell)).collect::<Option<Vec<_>>>() else {
        let replace = |cell| if is_solver_value(cell) { "." } else { cell };
        return cells.into_iter().map(replace).collect();
    };
    // O is either 2 or -1. If both occur, one of them stands for something else.
    if codes.contains(&2) && codes.contains(&-1) {
        return cells;
    }
    let to_mark = |code| match code {
        0 => ".",
        1 => "X",
        _ => "O",
    };
    codes.into_iter().map(to_mark).collect()
}

/// Returns whether every cell is X, O or its own number, or else X, O or zero.
fn numbers_are_empty_cells(cells: &[&str]) -> bool {
    let is_marked = |cell: &str| matches!(parse_mark(cell), Ok(Some(_)));
    let follows = |numbering: &str| {
        let mut pairs = cells.iter().zip(numbering.chars());
        cells.len() == numbering.len()
            && pairs.all(|(cell, digit)| cell.parse() == Ok(digit) || is_marked(cell))
    };
    // Without an O on the board, or beside other empty cells, a zero may well be a mistyped O.
    let has_an_o = cells.iter().any(|cell| parse_mark(cell) == Ok(Some(Player::O)));
    let zero_is_empty = has_an_o && cells.iter().all(|&cell| cell == "0" || is_marked(cell));
    zero_is_empty || CELL_NUMBERINGS.into_iter().any(follows)
}

/// Returns whether this is a value such as `+3`, which `solve --each` prints on an empty cell.
fn is_solver_value(cell: &str) -> bool {
    let sign = cell.trim_end_matches(|character: char| character.is_ascii_digit());
    ["+", "-", "=", "?"].contains(&sign)
}

/// Reads one of the numbers that programs use for marks. NumPy prints 1 as `1.`.
fn parse_code(cell: &str) -> Option<i8> {
    match cell.strip_suffix(".0").or(cell.strip_suffix('.')).unwrap_or(cell) {
        integer @ ("-1" | "0" | "1" | "2") => integer.parse().ok(),
        _ => None,
    }
}

/// Returns whether the text could be a single cell, as opposed to a row of cells.
pub(super) fn is_single_cell(text: &str) -> bool {
    text.chars().count() <= 1
        || parse_code(text).is_some()
        || is_solver_value(text)
        || parse_mark(text).is_ok()
}

/// Returns the player whose mark this is, or `None` for an empty cell.
pub(super) fn parse_mark(cell: &str) -> Result<Option<Player>, ParsePositionError> {
    if NULL_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    match cell.chars().collect::<Vec<_>>()[..] {
        [] | ['-' | '·' | '*' | '#' | '⬜' | '⬛' | '□' | '◻'] => Ok(None),
        ['×' | '✕' | '✖' | '✗' | '❌'] => Ok(Some(Player::X)),
        ['◯' | '⭕'] => Ok(Some(Player::O)),
        [character] => read_mark(character),
        ref several => {
            let unknown = several.iter().find_map(|&character| read_mark(character).err());
            Err(unknown.unwrap_or(ParsePositionError::UnevenRows))
        }
    }
}
