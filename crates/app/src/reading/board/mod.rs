//! A board as people write it.
//!
//! A text is read in every way that it could be meant. Nobody writes an empty cell in two ways, so
//! a dot shows that spaces are only gaps. If two readings are left, only a size can settle it.

mod cells;
mod diagram;
mod drawn;
mod listed;
mod spoken;

use noughts_game::notation::normalize_char;
use noughts_game::{ParsePositionError, Position};

use super::{BoardChoice, ReadError};
use crate::naming::{Naming, size_name};
use diagram::Diagram;
pub use listed::is_header;

/// Many times the largest board that we print.
const MOST_BYTES: usize = 64 << 10;

pub fn read(written: &str, board: BoardChoice, naming: Naming) -> Result<Position, ReadError> {
    if written.len() > MOST_BYTES {
        return Err(ReadError::PositionTooLong);
    }
    let written: String =
        written.replace("\r\n", "\n").replace('\r', "\n").chars().map(normalize_char).collect();
    // Emoji may ask to be drawn in colour, and a chat puts a fence round what it must not reflow.
    let written = written.replace(['\u{feff}', '\u{fe0f}'], "");
    let is_fence = |line: &&str| line.trim().starts_with("```");
    let lines = written.split_inclusive('\n').filter(|line| !is_fence(line));
    let written: &str = &lines.map(drawn::plain).collect::<String>();
    let (mut diagrams, mut errors) =
        (Vec::from_iter(spoken::diagram(written, board.rule, naming)), Vec::new());
    for rows in listed::readings(written).into_iter().chain(drawn::readings(written)) {
        match Diagram::of(rows, board.size) {
            Ok(diagram) if diagrams.iter().any(|known| known.is_like(&diagram)) => {}
            Ok(diagram) => diagrams.push(diagram),
            Err(error) => errors.push(error),
        }
    }
    // Only a drawing that is no board in itself is taken to be padded.
    if diagrams.is_empty() {
        diagrams.extend(
            drawn::readings(written.trim())
                .into_iter()
                .find_map(|rows| Diagram::of(rows, board.size).ok()),
        );
    }
    diagrams.sort_by_key(|diagram| diagram.is_mixed);
    let refuse = |error| ReadError::Position(error, board.rule);
    let diagram = match (board.size, &diagrams[..]) {
        (_, []) if is_of_numbers(written, &errors) => return Err(ReadError::OtherNumbers),
        (_, []) => {
            return Err(refuse(errors.first().copied().unwrap_or(ParsePositionError::NoRows)));
        }
        (Some(wanted), [first, ..]) => (diagrams.iter())
            .find(|diagram| size_name(diagram.rules) == size_name(wanted))
            .ok_or(ReadError::SizeDiffers { actual: first.rules, wanted })?,
        (None, [first, second, ..])
            if first.is_mixed == second.is_mixed && !drawn::is_boxed(written) =>
        {
            return Err(ReadError::Ambiguous(first.rules, second.rules));
        }
        (None, [first, ..]) => first,
    };
    diagram.on(board.on(diagram.rules)?).map_err(refuse)
}

fn is_of_numbers(written: &str, errors: &[ParsePositionError]) -> bool {
    let is_digit = |letter: &char| letter.is_ascii_digit() || *letter == '-';
    matches!(errors, [ParsePositionError::UnknownCharacter(letter), ..] if is_digit(letter))
        && !written.contains(['X', 'x', 'O'])
}
