//! The options that say which game to start from, and how long to think about it.

use std::path::Path;
use std::time::Duration;

use clap::Args;
use noughts::{Game, Rule, Rules};
use noughts_app::text::{Locale, parse_position};
use noughts_formats::files::{GameFile, Note};
use noughts_formats::notation::size_name;
use noughts_formats::parse::{self, BoardOptions};
use noughts_formats::seat::SeatedGame;
use noughts_i18n::numbers::seconds;
use noughts_i18n::{Lang, say};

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
    pub fn game(&self, position: Option<&str>, locale: Locale) -> Result<Game, CliError> {
        parse_position(position.or(self.position.as_deref()), self.board.options(), locale.notation)
            .and_then(|start| parse::game(start, self.moves(), locale.notation))
            .map_err(CliError::from_parse_error(locale.lang))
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
    /// exact: a longer line does not count. ultimate: nine small boards in one (9x9) [default: normal]
    #[arg(long, value_parser = rule(), ignore_case = true)]
    pub rule: Option<Rule>,
}

impl BoardArgs {
    pub fn options(self) -> BoardOptions {
        BoardOptions { size: self.size, win: self.win, rule: self.rule.unwrap_or_default() }
    }

    /// Opens a file or a link to play or analyse, and refuses a rule that we do not play.
    pub fn load(self, source: &Path, lang: Lang) -> Result<GameFile, CliError> {
        let file = self.load_under_any_rule(source, lang)?;
        match unsupported_rule_message(&file, lang) {
            Some(message) => Err(CliError::Failed(message)),
            None => Ok(file),
        }
    }

    /// Opens a file or a link, and prints a note about each part of it that was skipped.
    pub fn load_under_any_rule(self, source: &Path, lang: Lang) -> Result<GameFile, CliError> {
        let mut file =
            files::load(source, self.options()).map_err(CliError::from_file_error(lang))?;
        if self.rule.is_some() {
            // With `--rule`, the user has chosen a supported rule to replace the record's own.
            file.unsupported_rule = None;
            file.notes.retain(|note| !matches!(note, Note::RuleAssumed(_)));
        }
        file.terminal_notes(lang).into_iter().for_each(print_stderr);
        Ok(GameFile { seated: self.require_matching_rules(file.seated, lang)?, ..file })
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
pub fn unsupported_rule_message(file: &GameFile, lang: Lang) -> Option<String> {
    let cause = say!(lang, "unsupported-rule", rule = file.unsupported_rule.as_ref()?.printable());
    let advice = say!(lang, "give-a-rule", rule = file.seated.game.start().rules().rule());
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
