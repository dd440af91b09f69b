//! What a line typed at the prompt asks for.

use noughts::{Cell, Rules};

use crate::input::BadLine;
use crate::text::{Lang, Text};

/// The words that give one command, with spaces between them.
type Words = fn(Lang) -> String;

pub enum Command {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    Save(String),
    Board,
    Help,
    Quit,
}

impl Command {
    /// The error is a sentence that names the cause, and says what to type.
    pub fn read(line: Result<String, BadLine>, rules: Rules, text: Text) -> Result<Self, String> {
        let line = line.map_err(|bad| text.with_cell_advice(text.bad_line(bad), rules))?;
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let is = |names: Words| {
            [Lang::En, text.lang]
                .into_iter()
                .any(|lang| names(lang).split(' ').any(|name| name == word))
        };
        if is(Lang::save_words) {
            return Ok(Self::Save(rest.to_owned()));
        }
        let plain: [(Words, Self); 6] = [
            (Lang::undo_words, Self::Undo),
            (Lang::redo_words, Self::Redo),
            (Lang::hint_words, Self::Hint),
            (Lang::board_words, Self::Board),
            (Lang::help_words, Self::Help),
            (Lang::quit_words, Self::Quit),
        ];
        match plain.into_iter().find(|&(names, _)| rest.is_empty() && is(names)) {
            Some((_, command)) => Ok(command),
            None => text
                .coords
                .parse(line, rules)
                .map(Self::Play)
                .map_err(|error| text.cell_error(error, rules)),
        }
    }
}
