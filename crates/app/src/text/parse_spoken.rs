//! Reads a board back from the words that `--board words` reads out, in any of its languages.

use noughts_formats::notation::{Notation, size_name};
use noughts_formats::parse::{self, BoardOptions, ParseError};
use noughts_game::{Position, Rule, Rules};
use noughts_i18n::Lang;

use super::Locale;

/// Reads a position that is written in words or in any other way. Without any text, it returns the
/// empty board.
pub fn parse_position(
    written: Option<&str>,
    options: BoardOptions,
    notation: Notation,
) -> Result<Position, ParseError> {
    let Some(spoken) =
        written.and_then(|written| parse_spoken_board(written, options.rule, notation))
    else {
        return parse::position(written, options);
    };
    match options.size {
        Some(wanted) if size_name(wanted) != size_name(spoken.rules()) => {
            Err(ParseError::SizeDiffers { actual: spoken.rules(), wanted })
        }
        _ => {
            let marks = spoken.rules().cells().filter_map(|cell| Some((cell, spoken.mark(cell)?)));
            Position::from_marks(options.apply_to(spoken.rules())?, marks)
                .map_err(|error| ParseError::Position(error.into(), options.rule))
        }
    }
}

/// Picks the numbers and the marks out of the words, and returns their position only if that would
/// be read out in exactly those words.
pub fn parse_spoken_board(written: &str, rule: Rule, notation: Notation) -> Option<Position> {
    let mut lines = written.trim().lines();
    let numbers = lines.next()?.split([' ', ',', '.']).filter_map(|word| word.parse().ok());
    let [rows, columns, line_length] = Vec::from_iter(numbers).try_into().ok()?;
    let rules = Rules::new(rows, columns, line_length).ok()?.with_rule(rule).ok()?;
    let notation = notation.for_board(rules);

    let mut marks = Vec::new();
    for line in lines {
        let (heading, cells) = line.strip_suffix('.')?.split_once(": ")?;
        let row =
            (0..rows).find(|&row| heading.ends_with(&format!(" {}", notation.row(row, rules))))?;
        for (index, cell) in cells.split(", ").enumerate() {
            let column = match cell.rsplit_once(' ') {
                Some((_, label)) => {
                    (0..columns).find(|&column| notation.column(column) == label)?
                }
                None => index,
            };
            if let Ok(player) = cell.split(' ').next()?.parse() {
                marks.push((rules.cell(row, column)?, player));
            }
        }
    }
    let position = Position::from_marks(rules, marks).ok()?;
    let is_read_out_as_written = |lang| {
        Locale { lang, notation }.on(rules).read_out(&position).lines().eq(written.trim().lines())
    };
    Lang::all().any(is_read_out_as_written).then_some(position)
}
