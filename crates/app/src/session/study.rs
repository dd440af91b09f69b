//! What has been asked and found out about the game as it stands. Any change to the game ends it.

use super::walk::Walk;
use noughts_game::coach::GameReview;
use noughts_game::coach::MoveReview;
use noughts_game::coach::analysis::Prospect;

/// What the player is waiting for or looking at, besides the game itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Focus {
    #[default]
    Game,
    Hint,
    /// The move at this index.
    Review(usize),
    /// The turning point, once every position has been searched.
    TurningPoint,
    /// Going back to the losing move, once that is known.
    Retry,
}

#[derive(Default)]
pub(super) struct Study {
    pub focus: Focus,
    pub values: Option<Vec<Prospect>>,
    pub review: Option<GameReview>,
    /// Known once the review is whole, if a move had a fault.
    pub turning_point: Option<usize>,
    pub walk: Option<Walk>,
    /// The outer `None`: not looked for yet. The inner one: no move lost the game.
    pub losing_move: Option<Option<Box<MoveReview>>>,
}
