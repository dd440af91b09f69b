//! `tictactoe review`.

use std::io;
use std::time::Duration;

use noughts::coach::{self, MoveReview};
use noughts::{Cell, Game, Limit};
use serde::Serialize;

use super::json::outcome_name;
use crate::failure::Failure;
use crate::output::{print, print_json};
use crate::view::View;

pub struct Settings {
    pub game: Game,
    pub think: Duration,
    pub json: bool,
}

pub fn run(Settings { game, think, json }: &Settings, view: View) -> Result<(), Failure> {
    let reviews = (0..).map_while(|index| coach::review_move(game, index, &Limit::new(*think)));
    if *json {
        Ok(print_json(&ReviewJson { moves: reviews.map(MoveJson::from).collect() })?)
    } else {
        Ok(print_review(game, reviews, view)?)
    }
}

pub fn print_review(
    game: &Game,
    reviews: impl Iterator<Item = MoveReview>,
    view: View,
) -> io::Result<()> {
    let text = view.text(game.start());
    // On a large board each move takes a while, so each is printed as it comes.
    let mut all = Vec::new();
    for review in reviews {
        print(text.reviewed(&review))?;
        if review.is_mistake() && !view.is_spoken() && review.index + 1 < game.moves().len() {
            print(view.board(&game.positions()[review.index + 1]))?;
        }
        all.push(review);
    }
    print(view.board(game.position()))?;
    if let Some(outcome) = game.position().outcome() {
        print(text.result(outcome))?;
    }
    print(text.review_summary(&all))
}

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveJson>,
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
}

impl From<MoveReview> for MoveJson {
    fn from(review: MoveReview) -> Self {
        Self {
            player: review.player.to_string(),
            r#move: review.cell.to_string(),
            before: outcome_name(review.before),
            after: outcome_name(review.after),
            mistake: review.is_mistake(),
            best: review.best.iter().map(Cell::to_string).collect(),
            partial: !review.is_complete,
        }
    }
}
