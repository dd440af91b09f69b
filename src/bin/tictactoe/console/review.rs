//! The review of a whole game, line by line.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use noughts::coach::MoveReview;
use noughts::{Game, Limit, Player};
use noughts_game::coach::GameReview;
use noughts_words::{Lang, say};

use crate::look::Look;
use crate::output::print;

pub struct Review {
    pub moves: Vec<MoveReview>,
    pub turning_point: Option<usize>,
    pub decisive: Option<usize>,
}

pub fn print_review(game: &Game, review: Review, look: Look) -> io::Result<()> {
    let (text, Review { moves, turning_point, decisive }) = (look.text(game.start()), review);
    let board_after =
        |index: usize| look.board(&game.positions()[index + 1], Some(game.moves()[index]));
    if let Some(index) = decisive {
        print(text.decisive(&moves[index]))?;
    }
    if let Some(index) = turning_point.filter(|_| turning_point != decisive) {
        print(text.turning_point(&moves[index]))?;
    }
    for review in &moves {
        print(text.reviewed(review))?;
        text.too_long(&game.positions()[review.index + 1], review.cell).map_or(Ok(()), print)?;
        let is_worth_a_board =
            review.is_mistake() || [turning_point, decisive].contains(&Some(review.index));
        if is_worth_a_board && !look.is_spoken() && review.index + 1 < moves.len() {
            print(board_after(review.index))?;
        }
    }
    print(look.board(game.position(), game.moves().last().copied()))?;
    look.result(game.position()).map_or(Ok(()), print)?;
    print(text.review_summary(&moves))
}

/// The progress line shows on a terminal only. Nobody has lost an unfinished game, unless its
/// record names a winner.
pub fn review(game: &Game, recorded_winner: Option<Player>, think: Duration, lang: Lang) -> Review {
    let progress = ProgressBar::no_length();
    ProgressStyle::with_template("{msg}").into_iter().for_each(|style| progress.set_style(style));
    let review = GameReview::run(game, |[done, total]| {
        progress.set_message(say!(lang, "searched", done, total));
        Limit::new(think)
    });
    progress.finish_and_clear();
    // A player can lose on time in a position that is won, and then no move has lost the game.
    let is_by_the_loser = |&index: &usize| {
        let mover = game.positions()[index].turn();
        game.position().outcome().is_some() || recorded_winner == Some(mover.other())
    };
    let decisive = review.decisive().ok().flatten().filter(is_by_the_loser);
    Review { moves: review.moves(), turning_point: review.turning_point(), decisive }
}
