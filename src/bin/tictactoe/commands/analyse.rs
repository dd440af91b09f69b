//! `tictactoe analyse`.

use std::io;
use std::num::NonZeroUsize;

use clap::Args;
use noughts::solver::Value;
use noughts::{Engine, Game, Limit, Position};
use noughts_app::reading;
use noughts_app::text::Voice;
use noughts_game::coach::analysis::{self, MoveEval};
use noughts_words::say;
use serde::Serialize;

use super::json::{cell_names, outcome_name, share};
use crate::failure::Failure;
use crate::files;
use crate::look::Look;
use crate::options::values::{board, count};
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
    fn game(&self, voice: Voice) -> Result<Game, Failure> {
        let (subject, board) = (self.subject.as_deref(), self.start.board);
        match subject.filter(|subject| files::names_a_game(subject)) {
            Some(source) => {
                let game = board.load(source.as_ref(), voice.lang)?.seated.game;
                reading::continued(game, self.start.moves(), voice.naming)
                    .map_err(Failure::usage(voice.lang))
            }
            None => self.start.game(subject, voice),
        }
    }
}

pub fn run(args: &AnalyseArgs, look: Look) -> Result<(), Failure> {
    let game = args.game(look.voice)?;
    let (position, limit) = (game.position(), Limit::new(args.think.time()).for_game(&game));
    let best = analysis::best_moves(position, args.top.get(), &mut Engine::new(), &limit);
    if !args.json {
        return Ok(describe(position, &best, look)?);
    }
    let entry = |prospect: &MoveEval| CandidateJson {
        r#move: prospect.cell.to_string(),
        chance: share(prospect.chance, position.turn()),
        result: outcome_name(prospect.value.map(Value::outcome)),
        line: cell_names(&prospect.line),
    };
    Ok(print_json(&AnalysisJson { candidates: best.iter().map(entry).collect() })?)
}

fn describe(position: &Position, best: &[MoveEval], look: Look) -> io::Result<()> {
    let (text, mover) = (look.text(position), position.turn());
    print(look.board_with_prospects(position, best))?;
    if let Some(outcome) = position.outcome() {
        return print(text.result(outcome));
    }
    print(say!(text, "best-moves", player = mover))?;
    for (rank, prospect) in (1..).zip(best) {
        print(format!("{rank}. {}", text.move_and_prospect(prospect, mover)))?;
        let moves = text.line_of_play(mover, &prospect.line);
        match prospect.value.and_then(Value::plies) {
            _ if prospect.line.len() < 2 => {}
            Some(_) => print(format!("   {}", say!(text, "the-line", moves)))?,
            None => print(format!("   {}", say!(text, "expected-line", moves)))?,
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct AnalysisJson {
    candidates: Vec<CandidateJson>,
}

#[derive(Serialize)]
struct CandidateJson {
    r#move: String,
    chance: f64,
    result: String,
    line: Vec<String>,
}
