//! The review of a whole game, line by line.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use noughts::coach::MoveReview;
use noughts::{Game, Limit};
use noughts_game::coach::{GameReview, turning_point};
use noughts_words::{Lang, say};

use crate::look::Look;
use crate::output::print;

pub fn print_review(game: &Game, think: Duration, look: Look) -> io::Result<()> {
    let (text, moves) = (look.text(game.start()), review(game, think, look.voice.lang));
    let board_after =
        |index: usize| look.board(&game.positions()[index + 1], Some(game.moves()[index]));
    let turning_point = turning_point(&moves);
    if let Some(index) = turning_point {
        print(text.turning_point(&moves[index]))?;
    }
    for review in &moves {
        print(text.reviewed(review))?;
        text.too_long(&game.positions()[review.index + 1], review.cell).map_or(Ok(()), print)?;
        let is_worth_a_board = review.is_mistake() || Some(review.index) == turning_point;
        if is_worth_a_board && !look.is_spoken() && review.index + 1 < moves.len() {
            print(board_after(review.index))?;
        }
    }
    print(look.board(game.position(), game.moves().last().copied()))?;
    look.result(game.position()).map_or(Ok(()), print)?;
    print(text.review_summary(&moves))
}

/// The progress line shows on a terminal only.
pub fn review(game: &Game, think: Duration, lang: Lang) -> Vec<MoveReview> {
    let progress = ProgressBar::no_length();
    ProgressStyle::with_template("{msg}").into_iter().for_each(|style| progress.set_style(style));
    let review = GameReview::whole(game, |[done, total]| {
        progress.set_message(say!(lang, "searched", done, total));
        Limit::new(think)
    });
    progress.finish_and_clear();
    review.moves()
}
