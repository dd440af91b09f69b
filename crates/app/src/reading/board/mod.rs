//! A board as people write it.
//!
//! A text is read in every way that it could be meant. Nobody writes an empty cell in two ways, so
//! a dot shows that spaces are only gaps. If two readings are left, only a size can settle it.

mod drawn;
mod listed;
mod spoken;

use crate::setup::BoardChoice;
use crate::text::{Text, size_name};
use noughts_game::notation::{narrow, read_mark};
use noughts_game::{ParsePositionError, Player, Position, Rules};
use noughts_words::say;

/// Many times the largest board that we print.
const MOST_BYTES: usize = 64 << 10;

/// The text of each cell, row by row.
type Rows = Vec<Vec<String>>;

/// A rectangle of marks.
struct Diagram {
    rules: Rules,
    marks: Vec<Option<Player>>,
    /// Whether its empty cells are written in more than one way.
    is_mixed: bool,
}

/// The error is a sentence for the player.
pub fn read(written: &str, board: BoardChoice, text: Text) -> Result<Position, String> {
    if written.len() > MOST_BYTES {
        return Err(say!(text, "position-too-long"));
    }
    let written: String =
        written.replace("\r\n", "\n").replace('\r', "\n").chars().map(narrow).collect();
    // The console puts the last move in brackets.
    let written = written.replace("[X]", " X ").replace("[O]", " O ");
    let written = written.trim_start_matches('\u{feff}');
    let (mut diagrams, mut errors) =
        (Vec::from_iter(spoken::diagram(written, board.rule, text.naming)), Vec::new());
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
    let size = |diagram: &Diagram| size_name(diagram.rules);
    let diagram = match (board.size.map(size_name), &diagrams[..]) {
        (_, []) => {
            return Err(
                text.position_error(errors.first().copied().unwrap_or(ParsePositionError::NoRows))
            );
        }
        (Some(wanted), [first, ..]) => (diagrams.iter().find(|diagram| size(diagram) == wanted))
            .ok_or_else(|| say!(text, "size-differs", actual = size(first), wanted))?,
        (None, [first, second, ..]) if first.is_mixed == second.is_mixed => {
            return Err(say!(text, "ambiguous-position", one = size(first), other = size(second)));
        }
        (None, [first, ..]) => first,
    };
    diagram.position(board).map_err(|error| text.position_error(error))
}

impl Diagram {
    /// A single row is folded to `size`, or else to the classic board.
    fn of(rows: Rows, size: Option<Rules>) -> Result<Self, ParsePositionError> {
        let marks = rows.iter().flatten().map(|cell| mark(cell)).collect::<Result<Vec<_>, _>>()?;
        let rules = match &rows[..] {
            [] | [_] => (size.into_iter().chain([Rules::CLASSIC]))
                .find(|rules| rules.cells().count() == marks.len())
                .ok_or(ParsePositionError::NoRows)?,
            [first, ..] if rows.iter().all(|row| row.len() == first.len()) => {
                Rules::sized(rows.len(), first.len())?
            }
            _ => return Err(ParsePositionError::UnevenRows),
        };
        let mut blanks =
            rows.iter().flatten().map(|cell| cell.trim()).filter(|cell| mark(cell) == Ok(None));
        let is_mixed = blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        Ok(Self { rules, marks, is_mixed })
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.rules, &self.marks) == (other.rules, &other.marks)
    }

    fn position(&self, board: BoardChoice) -> Result<Position, ParsePositionError> {
        self.on(board.on(self.rules)?)
    }

    fn on(&self, rules: Rules) -> Result<Position, ParsePositionError> {
        let marks = rules.cells().zip(&self.marks).filter_map(|(cell, &mark)| Some((cell, mark?)));
        Ok(Position::from_marks(rules, marks)?)
    }
}

fn mark(cell: &str) -> Result<Option<Player>, ParsePositionError> {
    match cell.trim().chars().collect::<Vec<_>>()[..] {
        [] | ['-' | '·'] => Ok(None),
        [letter] => read_mark(letter),
        ref letters => Err(letters
            .iter()
            .find_map(|&letter| read_mark(letter).err())
            .unwrap_or(ParsePositionError::UnevenRows)),
    }
}

fn letters(row: &str) -> Vec<String> {
    row.chars().map(String::from).collect()
}

/// The lines of a text of several, or else the parts between its slashes.
fn rows_of(written: &str) -> Vec<&str> {
    let lines: Vec<&str> = written.lines().filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [line] => line.split('/').collect(),
        _ => lines,
    }
}
