//! What a line typed at the prompt asks for.

use noughts::app::session::Command;
use noughts::app::text::{Lang, Text};

use crate::input::BadLine;

/// The words that give one command, with spaces between them.
type Words = fn(Lang) -> String;

pub enum Typed {
    Command(Command),
    Review,
    Save(String),
    Board,
    Help,
    Quit,
}

impl Typed {
    /// The error is a sentence that names the cause, and says what to type.
    /// Review, retry and rematch are known only where the sitting `goes_on` after the game.
    pub fn read(line: Result<String, BadLine>, goes_on: bool, text: Text) -> Result<Self, String> {
        let line = line.map_err(|bad| text.with_cell_advice(bad.cause(text.lang)))?;
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let is = |names: Words| {
            [Lang::En, text.lang]
                .into_iter()
                .any(|lang| names(lang).split(' ').any(|name| name == word))
        };
        Ok(match rest.trim() {
            name if is(Lang::save_words) => Self::Save(name.to_owned()),
            "" if is(Lang::undo_words) => Self::Command(Command::Undo),
            "" if is(Lang::redo_words) => Self::Command(Command::Redo),
            "" if is(Lang::hint_words) => Self::Command(Command::Hint),
            "" if is(Lang::board_words) => Self::Board,
            "" if is(Lang::help_words) => Self::Help,
            "" if is(Lang::quit_words) => Self::Quit,
            "" if goes_on && is(Lang::review_words) => Self::Review,
            "" if goes_on && is(Lang::rematch_words) => Self::Command(Command::Rematch),
            "" if goes_on && is(Lang::retry_words) => Self::Command(Command::Retry),
            number if goes_on && is(Lang::retry_words) => {
                let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                Self::Command(Command::RetryFrom(
                    index.ok_or_else(|| text.lang.retry_needs_a_number())?,
                ))
            }
            _ => Self::Command(Command::Play(text.read_cell(line)?)),
        })
    }
}
