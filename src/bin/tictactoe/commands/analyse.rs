//! `tictactoe analyse` lists the best moves of a position.

use std::io;
use std::num::NonZeroUsize;

use clap::Args;
use noughts::solver::Value;
use noughts::{Engine, Game, Limit, Position};
use noughts_app::text::Locale;
use noughts_formats::parse;
use noughts_game::coach::analysis::{self, MoveEval};
use noughts_i18n::say;
use serde::Serialize;

use super::json::{cell_names, chance_as_fraction, outcome_name};
use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files;
use crate::options::parsers::{board, count};
use crate::options::{StartArgs, ThinkArgs};
use crate::output::{print, print_json};

#[derive(Args)]
pub struct AnalyseArgs {
    /// A position (XO./.X./..O), or a game as a link or a file: ours, .psq, .sgf or PlayOK's [default: the
    /// empty board]
    #[arg(value_parser = board, allow_hyphen_values = true, value_name = "POSITION|GAME", conflicts_with = "position")]
    subject: Option<String>,
    #[command(flatten)]
    start: StartArgs,
    /// How many moves to list
    #[arg(long, value_name = "N", value_parser = count, default_value = "3")]
    top: NonZeroUsize,
    #[command(flatten)]
    think: ThinkArgs,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl AnalyseArgs {
    fn game(&self, locale: Locale) -> Result<Game, CliError> {
        let subject = self.subject.as_deref();
        let board = self.start.board;
        match subject.filter(|subject| files::is_file_or_link(subject)) {
            Some(source) => {
                let game = board.load(source.as_ref(), locale.lang)?.seated.game;
                parse::play_moves(game, self.start.moves(), locale.notation)
                    .map_err(CliError::from_parse_error(locale.lang))
            }
            None => self.start.game(subject, locale),
        }
    }
}

pub fn run(args: &AnalyseArgs, display: DisplayOptions) -> Result<(), CliError> {
    let game = args.game(display.locale)?;
    let position = game.position();
    let limit = Limit::new(args.think.time()).for_game(&game);
    let best = analysis::best_moves(position, args.top.get(), &mut Engine::new(), &limit);
    if !args.json {
        return Ok(print_analysis(position, &best, display)?);
    }
    let to_json = |evaluation: &MoveEval| CandidateJson {
        r#move: evaluation.cell.to_string(),
        chance: chance_as_fraction(evaluation.chance, position.turn()),
        result: outcome_name(evaluation.value.map(Value::outcome)),
        line: cell_names(&evaluation.line),
    };
    Ok(print_json(&AnalysisJson { candidates: best.iter().map(to_json).collect() })?)
}

fn print_analysis(
    position: &Position,
    best: &[MoveEval],
    display: DisplayOptions,
) -> io::Result<()> {
    let text = display.text(position);
    let mover = position.turn();
    print(display.board_with_evaluations(position, best))?;
    if let Some(outcome) = position.outcome() {
        return print(text.result(outcome));
    }
    print(say!(text, "best-moves", player = mover))?;
    for (rank, evaluation) in (1..).zip(best) {
        print(format!("{rank}. {}", text.move_and_eval(evaluation, mover)))?;
        let moves = text.line_of_play(mover, &evaluation.line);
        match evaluation.value.and_then(Value::plies) {
            _ if evaluation.line.len() < 2 => {}
            Some(_) => print(format!("   {}", say!(text, "the-line", moves)))?,
            None => print(format!("   {}", say!(text, "expected-line", moves)))?,
        }
    }
    Ok(())
}

/// The output of `analyse --json`.
#[derive(Serialize)]
struct AnalysisJson {
    candidates: Vec<CandidateJson>,
}

/// One of the best moves, with the mover's chance, the proved result and the expected continuation.
#[derive(Serialize)]
struct CandidateJson {
    r#move: String,
    chance: f64,
    result: String,
    line: Vec<String>,
}
