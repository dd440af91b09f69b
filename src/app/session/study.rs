//! What has been asked and found out about the game as it stands. Any change to the game ends it.

use std::collections::BTreeMap;

use crate::Cell;
use crate::coach::MoveReview;
use crate::solver::Value;

/// What the player is waiting for or looking at, besides the game itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Focus {
    #[default]
    Game,
    Hint,
    /// The move at this index.
    Review(usize),
    /// Going back to the losing move, once that is known.
    Retry,
}

#[derive(Default)]
pub(super) struct Study {
    pub focus: Focus,
    pub values: Option<Vec<(Cell, Option<Value>)>>,
    pub reviews: BTreeMap<usize, Box<MoveReview>>,
    /// The outer `None`: not looked for yet. The inner one: no move lost the game.
    pub losing_move: Option<Option<Box<MoveReview>>>,
}
