//! Which cells a sentence names, so that a front end can mark them on the board.

use super::Text;
use crate::app::naming::Naming;
use crate::{Cell, Coords};

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    Cell(Cell),
}

impl Text {
    /// The sentence that `say` makes, with its cells apart. Reading them from the sentence
    /// itself means that the two cannot disagree. It must hold no text of a user's.
    pub fn spans(self, say: impl FnOnce(Self) -> String) -> Vec<Span> {
        let sentence = say(Self { naming: Naming::USUAL, ..self });
        let mut spans = vec![];
        let mut words = String::new();
        for word in sentence.split_inclusive(' ') {
            let name = word.trim_end_matches(|letter: char| !letter.is_ascii_digit());
            match Coords::RowColumn.parse(name, self.rules) {
                Ok(cell) if name.contains(',') => {
                    let before = std::mem::replace(&mut words, word[name.len()..].to_owned());
                    spans.extend([Span::Words(before), Span::Cell(cell)]);
                }
                _ => words.push_str(word),
            }
        }
        spans.push(Span::Words(words));
        spans
    }
}
