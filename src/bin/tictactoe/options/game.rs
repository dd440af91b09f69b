//! The options that say which game to start from, and how long to think about it.

use std::path::Path;
use std::time::Duration;

use clap::Args;
use noughts::{Game, Rule, Rules};
use noughts_app::naming::size_name;
use noughts_app::reading::{self, BoardChoice};
use noughts_app::saved::Opened;
use noughts_app::seat::SeatedGame;
use noughts_app::text::Voice;
use noughts_words::numbers::seconds;
use noughts_words::{Lang, say};

use super::parsers::{board, rule, size};
use crate::error::CliError;
use crate::files;
use crate::output::print_stderr;

/// The ids of the options that set up a position, which conflict with loading a game.
pub const START_OPTION_IDS: [&str; 2] = ["position", "moves"];

/// The options that set up the board and the position to start from.
#[derive(Args, Default, PartialEq)]
pub struct StartArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Start from this position, written row by row: XO./.X./..O
    #[arg(long, value_parser = board, allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Start with these moves: "2,2 1,1" or h8i9
    #[arg(long)]
    pub moves: Option<String>,
}

impl StartArgs {
    pub fn moves(&self) -> &str {
        self.moves.as_deref().unwrap_or_default()
    }

    /// Builds the game that the options describe. `position`, if given, replaces `--position`.
    pub fn game(&self, position: Option<&str>, voice: Voice) -> Result<Game, CliError> {
        reading::position(position.or(self.position.as_deref()), self.board.choice(), voice.naming)
            .and_then(|start| reading::game(start, self.moves(), voice.naming))
            .map_err(CliError::from_read_error(voice.lang))
    }
}

/// The options that choose the board's size and the rules.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct BoardArgs {
    /// Rows and columns, each from 3 to 20: 4x5, or 15 for a square [default: 3]
    #[arg(long, value_parser = size)]
    pub size: Option<Rules>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    pub win: Option<usize>,
    /// misere: a line loses (up to 16 cells). vanishing: a fourth mark removes your oldest (3x3).
    /// exact: a longer line does not count [default: normal]
    #[arg(long, value_parser = rule(), ignore_case = true)]
    pub rule: Option<Rule>,
}

impl BoardArgs {
    pub fn choice(self) -> BoardChoice {
        BoardChoice { size: self.size, win: self.win, rule: self.rule.unwrap_or_default() }
    }

    /// Opens a file or a link to play or analyse, and refuses a rule that we do not play.
    pub fn load(self, source: &Path, lang: Lang) -> Result<Opened, CliError> {
        let opened = self.load_under_any_rule(source, lang)?;
        match unsupported_rule_message(&opened, lang) {
            Some(message) => Err(CliError::Failed(message)),
            None => Ok(opened),
        }
    }

    /// Opens a file or a link, and prints a note about each part of it that was skipped.
    pub fn load_under_any_rule(self, source: &Path, lang: Lang) -> Result<Opened, CliError> {
        let mut opened =
            files::load(source, self.choice()).map_err(CliError::from_file_error(lang))?;
        for note in &opened.notes {
            print_stderr(note.in_words(lang));
        }
        if self.rule.is_some() {
            // With `--rule`, the user has chosen a supported rule to replace the record's own.
            opened.unsupported_rule = None;
        }
        Ok(Opened { seated: self.require_matching_rules(opened.seated, lang)?, ..opened })
    }

    /// Returns the loaded game, or a usage error if `--size`, `--win` or `--rule` contradicts it.
    pub fn require_matching_rules(
        self,
        seated: SeatedGame,
        lang: Lang,
    ) -> Result<SeatedGame, CliError> {
        let rules = seated.game.start().rules();
        let size = size_name(rules);
        let length = rules.line_length();
        let actual = rules.rule();
        if self.size.is_some_and(|wanted| size_name(wanted) != size)
            || self.win.is_some_and(|wanted| wanted != length)
        {
            return Err(CliError::Usage(say!(lang, "board-differs", size, length)));
        }
        match self.rule.filter(|&wanted| wanted != actual) {
            Some(wanted) => Err(CliError::Usage(say!(lang, "rule-differs", actual, wanted))),
            None => Ok(seated),
        }
    }
}

/// If the record's rule is not supported, returns a message that says so and suggests `--rule`.
pub fn unsupported_rule_message(opened: &Opened, lang: Lang) -> Option<String> {
    let cause =
        say!(lang, "unsupported-rule", rule = opened.unsupported_rule.as_ref()?.printable());
    let advice = say!(lang, "give-a-rule", rule = opened.seated.game.start().rules().rule());
    Some(format!("{cause} {advice}"))
}

/// The option that limits the time of a search.
#[derive(Args, Default, PartialEq)]
pub struct ThinkArgs {
    /// The most time for a move, a hint, an analysis, or one position of a review [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    think: Option<Duration>,
}

impl ThinkArgs {
    pub fn time(&self) -> Duration {
        self.think.unwrap_or(Duration::from_secs(1))
    }
}
