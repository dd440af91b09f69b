//! Reviews a whole game, and prints the result as lines of text.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use noughts::coach::MoveReview;
use noughts::{Game, Limit, Player};
use noughts_game::coach::GameReview;
use noughts_i18n::{Lang, say};

use crate::display::DisplayOptions;
use crate::output::print;

/// The review of each move of a game, and the moves that mattered most.
pub struct ReviewResult {
    pub moves: Vec<MoveReview>,
    /// The index of the costliest move among those that are proved mistakes or have a flag.
    pub turning_point: Option<usize>,
    /// The index of the move that lost the game, if one did.
    pub decisive: Option<usize>,
}

pub fn print_review(game: &Game, review: ReviewResult, display: DisplayOptions) -> io::Result<()> {
    let text = display.text(game.start());
    let ReviewResult { moves, turning_point, decisive } = review;
    let board_after =
        |index: usize| display.board(&game.positions()[index + 1], Some(game.moves()[index]));
    if let Some(index) = decisive {
        print(text.decisive(&moves[index]))?;
    }
    if let Some(index) = turning_point
        && turning_point != decisive
    {
        print(text.turning_point(&moves[index]))?;
    }
    for review in &moves {
        print(text.reviewed(review))?;
        if let Some(note) = text.overline(&game.positions()[review.index + 1], review.cell) {
            print(note)?;
        }
        let is_worth_a_board =
            review.is_mistake() || [turning_point, decisive].contains(&Some(review.index));
        if is_worth_a_board && !display.is_for_screen_reader() && review.index + 1 < moves.len() {
            print(board_after(review.index))?;
        }
    }
    print(display.board(game.position(), game.moves().last().copied()))?;
    if let Some(result) = display.result(game.position()) {
        print(result)?;
    }
    print(text.review_summary(&moves))
}

/// Reviews every move, with a progress line on a terminal. An unfinished game has no losing move,
/// unless its record names a winner.
pub fn run_review(
    game: &Game,
    recorded_winner: Option<Player>,
    think: Duration,
    lang: Lang,
) -> ReviewResult {
    let progress = ProgressBar::no_length();
    if let Ok(style) = ProgressStyle::with_template("{msg}") {
        progress.set_style(style);
    }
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
    ReviewResult { moves: review.moves(), turning_point: review.turning_point(), decisive }
}
