//! Which cells a sentence speaks of, so that a front end can mark them on the board.

use noughts_game::{Cell, Coords};

use super::Formatter;

/// This character stands on both sides of a tagged cell. It is for private use, so no phrase has it.
const TAG: char = '\u{e000}';

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    Cell(Cell),
    /// A cell that is meant but not named, as in "the top row".
    Implied(Cell),
}

impl Formatter {
    /// Splits the sentence that `say` makes into its words and its cells. The sentence must hold no
    /// text of a user's, since that could contain a tag.
    pub fn spans(self, say: impl FnOnce(Self) -> String) -> Vec<Span> {
        let sentence = say(Self { is_tagging: true, ..self });
        let cell = |name: &str| Coords::RowColumn.parse(name, self.rules).ok();
        let span = |(index, part): (usize, &str)| match part.strip_prefix('~') {
            _ if index % 2 == 0 => (!part.is_empty()).then(|| Span::Words(part.into())),
            Some(name) => cell(name).map(Span::Implied),
            None => cell(part).map(Span::Cell),
        };
        sentence.split(TAG).enumerate().filter_map(span).collect()
    }

    pub fn cell(self, cell: Cell) -> String {
        if self.is_tagging {
            format!("{TAG}{cell}{TAG}")
        } else {
            self.notation.name(cell, self.rules)
        }
    }

    /// Returns the tags for cells that a sentence means without naming them, or nothing in plain text.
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
