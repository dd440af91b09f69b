//! `tictactoe review`.

use noughts::coach::{self, MoveReview};
use noughts::{Cell, Limit};
use serde::Serialize;

use crate::cli::ReviewArgs;
use crate::failure::Failure;
use crate::output::{print, print_json};
use crate::solve::outcome_name;
use crate::view::View;
use crate::{save, setup};

pub fn run(args: &ReviewArgs, view: View) -> Result<(), Failure> {
    let text = view.text;
    let game = match &args.file {
        Some(path) => save::load(path, text).map_err(Failure::Failed)?.game,
        None => setup::game(&args.start, text)?,
    };
    let reviews =
        (0..).map_while(|index| coach::review_move(&game, index, &Limit::new(args.think.time())));
    if args.json {
        return Ok(print_json(&ReviewJson { moves: reviews.map(MoveJson::from).collect() })?);
    }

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
    Ok(print(text.review_summary(&all))?)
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
