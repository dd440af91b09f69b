//! What the engine has to know of a game. The rest of the engine is the same for every game.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::score::Score;
use super::table::SearchTable;
use crate::bits::CellSet;
use crate::limit::{Budget, LimitReached};
use crate::{Cell, Position};

/// A game's neural network, with the search that goes with it.
pub(super) trait Model: Send + Sync {
    /// The moves that could be best. There is at least one, unless the game is over or has a rule
    /// that the model cannot play. Moves that win at once are never mixed with others.
    fn root_cells(&self, position: &Position) -> CellSet;

    /// Starts one thread's search, or returns `None` if the model cannot play the position.
    fn new_search<'a>(
        &'a self,
        position: &Position,
        context: SearchContext<'a>,
    ) -> Option<Box<dyn RootSearch + 'a>>;

    /// The move on `cell`, and the play that the search expects after it.
    fn principal_variation(
        &self,
        table: &SearchTable,
        position: &Position,
        cell: Cell,
    ) -> Vec<Cell>;

    /// The factor for the log-odds of a score, which makes its chance agree with how games end.
    fn calibration(&self) -> f64;
}

/// What one thread's search shares with the engine.
pub(super) struct SearchContext<'a> {
    pub table: &'a SearchTable,
    pub budget: Budget,
    /// The main thread sets this when it is done, to stop the helper threads.
    pub stop: &'a AtomicBool,
}

impl SearchContext<'_> {
    /// Counts one position, or fails if the search has to stop.
    #[inline]
    pub fn spend(&mut self) -> Result<(), LimitReached> {
        self.budget.spend()?;
        if self.stop.load(Relaxed) { Err(LimitReached) } else { Ok(()) }
    }
}

/// One thread's search of one position.
pub(super) trait RootSearch {
    /// The moves on `cells`, with the likeliest first.
    fn root_moves(&mut self, cells: CellSet) -> Vec<RootMove>;

    /// Searches one move to `depth`. A late move only has to show whether it beats the best ones, and
    /// is skipped if it is too unlikely to; the score is then `None`.
    fn search_root_move(
        &mut self,
        root_move: RootMove,
        depth: i32,
        late: Option<LateMove>,
    ) -> Result<Option<Score>, LimitReached>;
}

/// A move at the root of the search.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub cell: Cell,
    /// How much less likely to be best the network thinks it than the likeliest move.
    pub penalty: i32,
    /// The score from the last iteration in which the move was among the best.
    pub score: Score,
}

/// Where a root move stands that is not among the best so far.
#[derive(Clone, Copy)]
pub(super) struct LateMove {
    /// Its number among such moves, from 1.
    pub rank: usize,
    /// The score that it has to beat.
    pub alpha: Score,
}
