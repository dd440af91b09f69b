//! Which cells a sentence speaks of, so that a front end can mark them on the board.

use super::Text;
use noughts_game::{Cell, Coords};

/// Stands on both sides of a tag. No phrase has it.
const TAG: char = '\u{e000}';

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    Cell(Cell),
    /// A cell that is meant but not named, as in "the top row".
    Implied(Cell),
}

impl Text {
    /// The sentence that `say` makes, with its cells apart. The sentence itself is made with tags
    /// in it, so the two cannot disagree. It must hold no text of a user's.
    pub fn spans(self, say: impl FnOnce(Self) -> String) -> Vec<Span> {
        let sentence = say(Self { is_tagging: true, ..self });
        let cell = |name: &str| Coords::RowColumn.parse(name, self.rules).ok();
        let span = |(place, part): (usize, &str)| match part.strip_prefix('~') {
            _ if place % 2 == 0 => (!part.is_empty()).then(|| Span::Words(part.into())),
            Some(name) => cell(name).map(Span::Implied),
            None => cell(part).map(Span::Cell),
        };
        sentence.split(TAG).enumerate().filter_map(span).collect()
    }

    pub fn cell(self, cell: Cell) -> String {
        if self.is_tagging {
            format!("{TAG}{cell}{TAG}")
        } else {
            self.naming.name(cell, self.rules)
        }
    }

    pub(crate) fn implied(self, cells: &[Cell]) -> String {
        let tagged = cells.iter().filter(|_| self.is_tagging);
        tagged.map(|cell| format!("{TAG}~{cell}{TAG}")).collect()
    }
}

impl Span {
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Words(_) => None,
            Self::Cell(cell) | Self::Implied(cell) => Some(cell),
        }
    }
}
