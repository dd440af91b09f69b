//! `tictactoe review`.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use noughts::coach::{Flag, MoveReview};
use noughts::{Game, Limit, Player};
use noughts_game::coach::{GameReview, turning_point};
use noughts_words::{Lang, say};
use serde::Serialize;

use super::json::{cell_names, outcome_name, share};
use crate::failure::Failure;
use crate::output::{print, print_json};
use crate::view::View;

pub struct Settings {
    pub game: Game,
    pub think: Duration,
    pub json: bool,
}

pub fn run(Settings { game, think, json }: &Settings, view: View) -> Result<(), Failure> {
    if !json {
        return Ok(print_review(game, *think, view)?);
    }
    let moves = review(game, *think, view.voice.lang);
    let turning_point = turning_point(&moves).map(|index| index + 1);
    Ok(print_json(&ReviewJson {
        moves: moves.iter().map(MoveJson::from).collect(),
        turning_point,
    })?)
}

pub fn print_review(game: &Game, think: Duration, view: View) -> io::Result<()> {
    let (text, moves) = (view.text(game.start()), review(game, think, view.voice.lang));
    let board_after =
        |index: usize| view.board(&game.positions()[index + 1], Some(game.moves()[index]));
    let turning_point = turning_point(&moves);
    if let Some(index) = turning_point {
        print(text.turning_point(&moves[index]))?;
    }
    for review in &moves {
        print(text.reviewed(review))?;
        text.too_long(&game.positions()[review.index + 1], review.cell).map_or(Ok(()), print)?;
        let is_worth_a_board = review.is_mistake() || Some(review.index) == turning_point;
        if is_worth_a_board && !view.is_spoken() && review.index + 1 < moves.len() {
            print(board_after(review.index))?;
        }
    }
    print(view.board(game.position(), game.moves().last().copied()))?;
    view.result(game.position()).map_or(Ok(()), print)?;
    print(text.review_summary(&moves))
}

/// The progress line shows on a terminal only.
fn review(game: &Game, think: Duration, lang: Lang) -> Vec<MoveReview> {
    let progress = ProgressBar::no_length();
    ProgressStyle::with_template("{msg}").into_iter().for_each(|style| progress.set_style(style));
    let review = GameReview::whole(game, |[done, total]| {
        progress.set_message(say!(lang, "searched", done, total));
        Limit::new(think)
    });
    progress.finish_and_clear();
    review.moves()
}

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveJson>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
struct MoveJson {
    player: String,
    r#move: String,
    before: String,
    after: String,
    mistake: bool,
    best: Vec<String>,
    /// Present only where `best` may lack moves that were not solved in time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    flags: Vec<&'static str>,
    chance: f64,
}

impl From<&MoveReview> for MoveJson {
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
            chance: share(review.chance_after, Player::X),
        }
    }
}
