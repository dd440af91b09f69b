//! Parses a line that was typed at the console's prompt.

use noughts_app::modes::{Command, challenge, play};
use noughts_app::text::{Formatter, Query};
use noughts_i18n::{Lang, Phrase, phrase, say};

use crate::input::LineError;

/// What the player asked for at the prompt.
pub enum ParsedLine {
    /// A move, or another command that the session carries out.
    Command(Command),
    Rematch,
    Info(InfoCommand),
    Quit,
}

/// A command that the console carries out itself, and that leaves the game as it is.
pub enum InfoCommand {
    Board,
    Help,
    Save(String),
    Review,
    /// Shows the value of every legal move.
    Values,
    /// Shows the next move of the variation behind a hint or lesson.
    Line,
    /// Prints a link to the current puzzle.
    Link,
    /// Describes part of the position, such as one row or the threats.
    Query(Query),
}

/// Which of the optional console commands are accepted.
#[derive(Clone, Copy)]
pub struct AvailableCommands {
    /// Whether the prompt stays after the game, with `review`, `retry` and `rematch`.
    pub continues_after_game: bool,
    /// Whether `row` and `column` are accepted, which read out part of the board.
    pub is_for_screen_reader: bool,
    /// Whether the commands for puzzles replace those for a game.
    pub is_puzzle: bool,
}

impl ParsedLine {
    /// Parses a line. The error is a message that names the problem and says what to type.
    pub fn parse(
        line: Result<String, LineError>,
        available: AvailableCommands,
        text: Formatter,
    ) -> Result<Self, String> {
        let line =
            line.map_err(|error| text.errors().with_cell_advice(error.message(text.lang)))?;
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is = |names: Phrase| is_keyword(names, word, text.lang);
        let AvailableCommands { continues_after_game, is_for_screen_reader, is_puzzle } = available;
        let cell = || text.read(line).map_err(|error| text.errors().cell_error(error));
        let query_command = |query| Self::Info(InfoCommand::Query(query));
        Ok(match rest.trim() {
            "" if is(phrase!("hint-words")) => Self::Command(Command::Hint),
            "" if is(phrase!("line-words")) => Self::Info(InfoCommand::Line),
            "" if is(phrase!("board-words")) => Self::Info(InfoCommand::Board),
            "" if is(phrase!("help-words")) => Self::Info(InfoCommand::Help),
            "" if is(phrase!("quit-words")) => Self::Quit,

            label if is_for_screen_reader && is(phrase!("row-words")) => {
                query_command(text.query_of_row(label)?)
            }
            label if is_for_screen_reader && is(phrase!("column-words")) => {
                query_command(text.query_of_column(label)?)
            }
            "" if is(phrase!("last-words")) => query_command(Query::LastMove),
            "" if is(phrase!("threats-words")) => query_command(Query::Threats),

            "" if is_puzzle && is(phrase!("next-words")) => {
                Self::Command(Command::Challenge(challenge::Command::Next))
            }
            "" if is_puzzle && is(phrase!("link-words")) => Self::Info(InfoCommand::Link),
            _ if is_puzzle => Self::Command(Command::Move(cell()?)),

            name if is(phrase!("save-words")) => Self::Info(InfoCommand::Save(name.to_owned())),
            "" if is(phrase!("undo-words")) => Self::Command(Command::Play(play::Command::Undo)),
            "" if is(phrase!("redo-words")) => Self::Command(Command::Play(play::Command::Redo)),
            "" if is(phrase!("values-words")) => Self::Info(InfoCommand::Values),

            "" if continues_after_game && is(phrase!("review-words")) => {
                Self::Info(InfoCommand::Review)
            }
            "" if continues_after_game && is(phrase!("rematch-words")) => Self::Rematch,
            "" if continues_after_game && is(phrase!("retry-words")) => {
                Self::Command(Command::Play(play::Command::Retry))
            }
            number if continues_after_game && is(phrase!("retry-words")) => {
                let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                Self::Command(Command::Play(play::Command::RetryFrom(
                    index.ok_or_else(|| say!(text, "retry-needs-a-number"))?,
                )))
            }
            _ => Self::Command(Command::Move(cell()?)),
        })
    }
}

/// Returns whether `word` is in the space-separated list `names`, in English or in `lang`.
pub fn is_keyword(names: Phrase, word: &str, lang: Lang) -> bool {
    let word = word.trim().to_lowercase();
    [Lang::ENGLISH, lang].into_iter().any(|lang| names(lang).split(' ').any(|name| name == word))
}
