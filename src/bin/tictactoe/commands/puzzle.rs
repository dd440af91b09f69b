//! `tictactoe puzzle` sets puzzles to solve, or prints them as JSON.

use std::num::NonZeroUsize;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use noughts::{Game, Rules};
use noughts_app::modes::{Command, challenge};
use noughts_app::progress::PuzzleProgress;
use noughts_app::session::Session;
use noughts_formats::files::link;
use noughts_formats::notation::rule_name;
use noughts_formats::parse;
use noughts_game::coach::puzzle::{Goal, Theme};
use noughts_i18n::{Lang, say};
use serde::Serialize;

use super::json::cell_names;
use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files::Saver;
use crate::options::parsers::count;
use crate::options::{BoardArgs, ThinkArgs};
use crate::output::print_json;
use crate::{console, tui};

#[derive(Args)]
pub struct PuzzleArgs {
    /// Start with the puzzle of this link
    #[arg(conflicts_with_all = ["size", "win", "rule", "json", "theme"])]
    link: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
    /// Pose only puzzles of one kind
    #[arg(long, value_parser = PossibleValuesParser::new(Theme::ALL.map(Theme::name))
        .try_map(|name| Theme::from_name(&name).ok_or("no such theme")))]
    theme: Option<Theme>,
    /// Stop after this many [default: never; with --json, 1]
    #[arg(long, value_name = "N", value_parser = count)]
    count: Option<NonZeroUsize>,
    /// Make the puzzles repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print each puzzle with its solution as a line of JSON, and ask nothing
    #[arg(long)]
    json: bool,
    /// Solve them full-screen
    #[arg(long, conflicts_with_all = ["json", "count"])]
    tui: bool,
    #[command(flatten)]
    think: ThinkArgs,
}

pub fn run(args: &PuzzleArgs, display: DisplayOptions) -> Result<(), CliError> {
    let lang = display.locale.lang;
    let count = args.count.map(usize::from);
    let start =
        parse::position(None, args.board.options()).map_err(CliError::from_parse_error(lang))?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let rules = start.rules();
    let themes = Theme::available(start.rules());
    if args.theme.is_some_and(|theme| !themes.contains(&theme)) {
        let themes = Vec::from_iter(themes.iter().map(|theme| theme.name())).join(", ");
        return Err(CliError::Usage(say!(lang, "no-such-theme", themes)));
    }
    if args.json {
        return print_puzzles_as_json(rules, args.theme, count.unwrap_or(1), seed, lang);
    }
    let linked_game = args.link.as_deref().map(link::read).transpose();
    let linked_game = linked_game.map_err(|error| CliError::Failed(error.localize(lang)))?;
    let mut session = Session::new(Game::new(start).into(), seed, args.think.time());
    let command = match linked_game {
        Some(seated) => challenge::Command::PuzzleInGame(seated.game),
        None => challenge::Command::PuzzlesWithTheme(rules, args.theme),
    };
    session.handle(Command::Challenge(command));
    if args.tui {
        tui::play(session, Saver::default(), display)
    } else {
        console::play_puzzles(session, count, display)
    }
}

/// Prints the puzzles that a player would get by solving each one at the first try.
fn print_puzzles_as_json(
    rules: Rules,
    theme: Option<Theme>,
    count: usize,
    seed: u64,
    lang: Lang,
) -> Result<(), CliError> {
    let mut progress = PuzzleProgress::new(rules);
    progress.choose_theme(theme);
    for _ in 0..count {
        let puzzle = progress.request(seed).generate(rules);
        let puzzle = puzzle.ok_or_else(|| CliError::Failed(say!(lang, "no-puzzle-found")))?;
        print_json(&PuzzleJson {
            position: puzzle.game.position().to_string(),
            win: rules.line_length(),
            goal: if puzzle.goal == Goal::Win { "win" } else { "hold" },
            theme: puzzle.theme.name(),
            solution: cell_names(&puzzle.solution),
            rule: rule_name(rules),
            moves: cell_names(puzzle.game.moves()),
            link: link::write_puzzle(&puzzle),
        })?;
        progress.pose(&puzzle);
        progress.count_success(true);
    }
    Ok(())
}

/// The output of `puzzle --json` for one puzzle.
#[derive(Serialize)]
struct PuzzleJson {
    position: String,
    win: usize,
    goal: &'static str,
    theme: &'static str,
    solution: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    moves: Vec<String>,
    link: String,
}
