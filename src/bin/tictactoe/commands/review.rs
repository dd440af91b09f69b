//! `tictactoe review` explains the mistakes of a game.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use noughts::Player;
use noughts::coach::{Flag, MoveReview};
use noughts_i18n::say;
use serde::Serialize;

use super::json::{cell_names, chance_as_fraction, outcome_name};
use crate::console::review::{print_review, run_review};
use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files;
use crate::options::{START_OPTION_IDS, StartArgs, ThinkArgs};
use crate::output::print_json;

#[derive(Args)]
#[command(group = ArgGroup::new("start").args(["size", "win", "position"]).multiple(true).requires("game"))]
#[command(group = ArgGroup::new("game").args(["file", "moves"]))]
pub struct ReviewArgs {
    /// A link, or a file: ours, .psq, .sgf or PlayOK's [default: the last game played on a terminal]
    #[arg(conflicts_with_all = START_OPTION_IDS)]
    file: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    think: ThinkArgs,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &ReviewArgs, display: DisplayOptions) -> Result<(), CliError> {
    let board = args.start.board;
    let lang = display.locale.lang;
    let mut recorded_winner = None;
    let game = match &args.file {
        Some(path) => {
            let file = board.load(path, lang)?;
            recorded_winner = file.winner_without_a_line();
            file.seated.game
        }
        None if args.start.moves.is_some() => args.start.game(None, display.locale)?,
        None => {
            let last = files::last_game().map_err(CliError::from_file_error(lang))?;
            let last = last.ok_or_else(|| CliError::Usage(say!(lang, "nothing-to-review")))?;
            board.require_matching_rules(last, lang)?.game
        }
    };
    let review = run_review(&game, recorded_winner, args.think.time(), lang);
    if !args.json {
        return Ok(print_review(&game, review, display)?);
    }
    Ok(print_json(&ReviewJson {
        moves: review.moves.iter().map(MoveReviewJson::from).collect(),
        turning_point: review.turning_point.map(|index| index + 1),
        decisive: review.decisive.map(|index| index + 1),
    })?)
}

/// The output of `review --json`. Its moves are numbered from 1.
#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveReviewJson>,
    turning_point: Option<usize>,
    decisive: Option<usize>,
}

/// One reviewed move. `before` and `after` are the results with best play, and `chance` is X's.
#[derive(Serialize)]
struct MoveReviewJson {
    player: String,
    r#move: String,
    before: String,
    after: String,
    mistake: bool,
    best: Vec<String>,
    /// Whether `best` may lack moves that were not solved in time. It is left out when false.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    flags: Vec<&'static str>,
    chance: f64,
}

impl From<&MoveReview> for MoveReviewJson {
    fn from(review: &MoveReview) -> Self {
        Self {
            player: review.player.to_string(),
            r#move: review.cell.to_string(),
            before: outcome_name(review.before),
            after: outcome_name(review.after),
            mistake: review.is_mistake(),
            best: cell_names(&review.best),
            partial: !review.is_complete,
            flags: review.flags.iter().map(Flag::name).collect(),
            chance: chance_as_fraction(review.chance_after, Player::X),
        }
    }
}
