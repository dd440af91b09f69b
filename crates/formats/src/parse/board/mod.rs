//! Parses a board as people and programs write it.
//!
//! The text is split into cells in every way that it could be meant, and each split that gives a
//! rectangle of marks is a candidate. Nobody writes an empty cell in two ways, so a candidate that
//! takes both dots and spaces for empty cells loses to one that does not. If two candidates remain,
//! only a given size can decide.

mod cells;
mod data;
mod drawing;
mod grid;

use noughts_game::notation::normalize_char;
use noughts_game::{ParsePositionError, Position, Rules};

use super::{BoardOptions, ParseError};
use crate::notation::is_same_size;
pub use data::is_header;
use grid::Grid;

/// The longest text that is read. It is many times the largest board that we print.
const MAX_BYTES: usize = 64 << 10;

pub fn read(written: &str, options: BoardOptions) -> Result<Position, ParseError> {
    if written.len() > MAX_BYTES {
        return Err(ParseError::PositionTooLong);
    }
    let text = normalize(written);
    let candidates = candidates(&text, options.size).map_err(|error| {
        if is_in_unknown_numbers(&text, error) {
            ParseError::OtherNumbers
        } else {
            ParseError::Position(error, options.rule)
        }
    })?;
    let grid = choose(&candidates, options.size, &text)?;
    let rules = options.apply_to(grid.size)?;
    grid.to_position(rules).map_err(|error| ParseError::Position(error, options.rule))
}

/// Removes what editors and chat programs add, and simplifies each line of a drawing.
fn normalize(written: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const EMOJI_SELECTOR: char = '\u{fe0f}';
    let text: String =
        written.replace("\r\n", "\n").replace('\r', "\n").chars().map(normalize_char).collect();
    text.replace([BYTE_ORDER_MARK, EMOJI_SELECTOR], "")
        .split_inclusive('\n')
        .filter(|line| !line.trim().starts_with("```"))
        .map(drawing::simplify_line)
        .collect()
}

/// Returns the different grids that the text could be, likeliest first. If there are none, the
/// error is that of the likeliest split.
fn candidates(text: &str, size: Option<Rules>) -> Result<Vec<Grid>, ParsePositionError> {
    let mut grids = Vec::<Grid>::new();
    let mut first_error = None;
    for rows in data::splits(text).into_iter().chain(drawing::splits(text)) {
        match Grid::from_rows(rows, size) {
            Ok(grid) if grids.iter().any(|known| known.has_same_marks(&grid)) => {}
            Ok(grid) => grids.push(grid),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    // Spaces round the text may be empty cells, so they are trimmed only as a last resort.
    if grids.is_empty() {
        let mut trimmed = drawing::splits(text.trim()).into_iter();
        let grid = trimmed.find_map(|rows| Grid::from_rows(rows, size).ok());
        grids.push(grid.ok_or(first_error.unwrap_or(ParsePositionError::NoRows))?);
    }
    grids.sort_by_cached_key(|grid| i64::from(grid.has_mixed_blanks));
    Ok(grids)
}

/// Picks the candidate of the wanted size, or else the first, unless the second is just as likely.
fn choose<'a>(
    candidates: &'a [Grid],
    size: Option<Rules>,
    text: &str,
) -> Result<&'a Grid, ParseError> {
    let first = &candidates[0];
    if let Some(wanted) = size {
        let of_that_size = candidates.iter().find(|grid| is_same_size(grid.size, wanted));
        return of_that_size.ok_or(ParseError::SizeDiffers { actual: first.size, wanted });
    }
    match candidates.get(1) {
        Some(second)
            if first.has_mixed_blanks == second.has_mixed_blanks && !drawing::is_boxed(text) =>
        {
            Err(ParseError::Ambiguous(first.size, second.size))
        }
        _ => Ok(first),
    }
}

/// Returns whether the board was refused for being written in numbers whose meaning is unknown.
fn is_in_unknown_numbers(text: &str, error: ParsePositionError) -> bool {
    matches!(error, ParsePositionError::UnknownCharacter('0'..='9' | '-'))
        && !text.contains(['X', 'x', 'O'])
}
