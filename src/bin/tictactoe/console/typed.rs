//! What a line typed at the prompt asks for.

use noughts_app::modes::{Command, play, puzzle};
use noughts_app::text::{Query, Text};
use noughts_words::{Lang, Phrase, phrase, say};

use crate::input::BadLine;

pub enum Typed {
    Command(Command),
    Aside(Aside),
    Quit,
}

/// What changes no game.
pub enum Aside {
    Board,
    Help,
    Save(String),
    Review,
    Values,
    Line,
    Link,
    Query(Query),
}

/// Which of the commands that are not always there are known.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    /// Review, retry and rematch: there is more to do after the game.
    pub offers_more: bool,
    /// Rows and columns, for a player who hears it.
    pub is_spoken: bool,
    /// The commands of puzzles, instead of those of a game.
    pub is_puzzle: bool,
}

impl Typed {
    /// The error is a sentence that names the cause, and says what to type.
    pub fn read(
        line: Result<String, BadLine>,
        known: Vocabulary,
        text: Text,
    ) -> Result<Self, String> {
        let line = line.map_err(|bad| text.with_cell_advice(bad.cause(text.lang)))?;
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is = |names: Phrase| is_one_of(names, word, text.lang);
        let Vocabulary { offers_more, is_spoken, is_puzzle } = known;
        let cell = || text.read(line).map_err(|error| text.cell_error(error));
        let asks = |query| Self::Aside(Aside::Query(query));
        Ok(match rest.trim() {
            "" if is(phrase!("hint-words")) => Self::Command(Command::Hint),
            "" if is(phrase!("line-words")) => Self::Aside(Aside::Line),
            "" if is(phrase!("board-words")) => Self::Aside(Aside::Board),
            "" if is(phrase!("help-words")) => Self::Aside(Aside::Help),
            "" if is(phrase!("quit-words")) => Self::Quit,

            label if is_spoken && is(phrase!("row-words")) => asks(text.query_of_row(label)?),
            label if is_spoken && is(phrase!("column-words")) => asks(text.query_of_column(label)?),
            "" if is(phrase!("last-words")) => asks(Query::LastMove),
            "" if is(phrase!("threats-words")) => asks(Query::Threats),

            "" if is_puzzle && is(phrase!("next-words")) => {
                Self::Command(Command::Puzzle(puzzle::Command::Next))
            }
            "" if is_puzzle && is(phrase!("link-words")) => Self::Aside(Aside::Link),
            _ if is_puzzle => Self::Command(Command::Move(cell()?)),

            name if is(phrase!("save-words")) => Self::Aside(Aside::Save(name.to_owned())),
            "" if is(phrase!("undo-words")) => Self::Command(Command::Play(play::Command::Undo)),
            "" if is(phrase!("redo-words")) => Self::Command(Command::Play(play::Command::Redo)),
            "" if is(phrase!("values-words")) => Self::Aside(Aside::Values),

            "" if offers_more && is(phrase!("review-words")) => Self::Aside(Aside::Review),
            "" if offers_more && is(phrase!("rematch-words")) => {
                Self::Command(Command::Play(play::Command::Rematch))
            }
            "" if offers_more && is(phrase!("retry-words")) => {
                Self::Command(Command::Play(play::Command::Retry))
            }
            number if offers_more && is(phrase!("retry-words")) => {
                let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                Self::Command(Command::Play(play::Command::RetryFrom(
                    index.ok_or_else(|| say!(text, "retry-needs-a-number"))?,
                )))
            }
            _ => Self::Command(Command::Move(cell()?)),
        })
    }
}

/// Whether `word` is among `names`, which have spaces between them, in English or in `lang`.
pub fn is_one_of(names: Phrase, word: &str, lang: Lang) -> bool {
    let word = word.trim().to_lowercase();
    [Lang::ENGLISH, lang].into_iter().any(|lang| names(lang).split(' ').any(|name| name == word))
}
