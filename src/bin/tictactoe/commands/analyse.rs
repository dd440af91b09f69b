//! `tictactoe analyse`.

use std::io;
use std::time::Duration;

use noughts::solver::Value;
use noughts::{Engine, Limit, Position};
use noughts_game::coach::analysis::{self, Prospect};
use noughts_words::say;
use serde::Serialize;

use super::json::{cell_names, outcome_name, share};
use crate::failure::Failure;
use crate::output::{print, print_json};
use crate::view::View;

pub struct Settings {
    pub position: Position,
    pub top: usize,
    pub think: Duration,
    pub json: bool,
}

pub fn run(Settings { position, top, think, json }: &Settings, view: View) -> Result<(), Failure> {
    let best = analysis::best_moves(position, *top, &mut Engine::new(), &Limit::new(*think));
    if !json {
        return Ok(describe(position, &best, view)?);
    }
    let entry = |prospect: &Prospect| CandidateJson {
        r#move: prospect.cell.to_string(),
        chance: share(prospect.chance, position.turn()),
        result: outcome_name(prospect.value.map(Value::outcome)),
        line: cell_names(&prospect.line),
    };
    Ok(print_json(&AnalysisJson { candidates: best.iter().map(entry).collect() })?)
}

fn describe(position: &Position, best: &[Prospect], view: View) -> io::Result<()> {
    let (text, mover) = (view.text(position), position.turn());
    print(view.board_with_prospects(position, best))?;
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
