//! The engine: good moves in limited time, where the solver cannot answer. Its results are
//! estimates.

mod dense;
mod features;
mod futility;
mod in_a_row;
mod layers;
mod model;
mod pvs;
mod root;
mod score;
mod table;
#[cfg(feature = "training")]
pub mod training;
mod ultimate;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::{fmt, thread};

use crate::bits::CellSet;
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position, Rule, memory};

use layers::Layers;
use model::{Model, RootMove, SearchContext};
use score::PLY;
use table::SearchTable;
pub(crate) use ultimate::Evaluator as UltimateEvaluator;

/// Estimates positions that are too large to solve, by alpha-beta search with a neural network. One
/// network was trained on five in a row, and another on Ultimate tic-tac-toe.
///
/// It remembers what it has searched, so keep one for a whole game.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Engine, Limit, Position, Rules};
///
/// let mut position = Position::new(Rules::sized(15, 15)?);
/// position.play(position.rules().centre())?;
/// let best = Engine::new().analyse(&position, 3, &Limit::none().with_positions(10_000));
/// assert_eq!(best.len(), 3);
/// assert!(best[0].chance < 0.5, "X has the better of it");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    /// The trainer's model, which takes the place of the built-in ones.
    model_in_training: Option<Arc<dyn Model>>,
    table: SearchTable,
}

/// A move, and what the [`Engine`] expects of it. Nothing here is proved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// The mover's expected share of the point, from 0 to 1. A draw is half a point.
    pub chance: f64,
    /// The move, and the play that is expected after it.
    pub line: Vec<Cell>,
}

impl Candidate {
    /// The part of `line` that is worth showing. Its far end is barely searched, unless it is
    /// forced.
    pub(crate) fn reliable_line(&self) -> Vec<Cell> {
        const MAX_PLIES: usize = 7;
        let mut line = self.line.clone();
        let is_forced = self.chance == 0.0 || self.chance == 1.0;
        if !is_forced {
            line.truncate(MAX_PLIES);
        }
        line
    }
}

impl Engine {
    /// An engine that has searched nothing yet. It allocates its table at the first search.
    pub fn new() -> Self {
        Self { model_in_training: None, table: SearchTable::default() }
    }

    /// An engine whose table is large enough for all of `limit`, to be spent in many short
    /// searches.
    pub(crate) fn with_table_for(limit: &Limit) -> Self {
        let mut engine = Self::new();
        engine.table.prepare(limit);
        engine
    }

    /// The best `count` moves, best first. It searches until the limit runs out or the result is
    /// forced, so give it a deadline.
    ///
    /// Moves that are plainly worse are left out, such as those that miss a win or a block, so
    /// there may be fewer. There are none if the game is over or `count` is 0, and in misère and
    /// with vanishing marks, which only the solver understands.
    pub fn analyse(&mut self, position: &Position, count: usize, limit: &Limit) -> Vec<Candidate> {
        self.analyse_where(position, |_| true, count, limit)
    }

    /// Like [`analyse`](Self::analyse), but only among the moves for which `is_wanted` holds. If
    /// none of those could be best, the filter is ignored.
    pub(crate) fn analyse_where(
        &mut self,
        position: &Position,
        is_wanted: impl Fn(Cell) -> bool,
        count: usize,
        limit: &Limit,
    ) -> Vec<Candidate> {
        let model = self.model(position);
        let all = model.root_cells(position);
        let wanted: CellSet =
            all.iter().filter(|&index| is_wanted(Cell::from_index(index))).collect();
        let cells = if wanted.is_empty() { all } else { wanted };
        // In training the next generation learns from the chances, which would shrink every time if
        // they were scaled.
        let calibration = if self.model_in_training.is_some() { 1.0 } else { model.calibration() };
        let mut candidates = Vec::new();
        for RootMove { cell, score, .. } in self.search(position, cells, count, limit) {
            let chance = score::chance(score, calibration);
            let line = model.principal_variation(&self.table, position, cell);
            candidates.push(Candidate { cell, chance, line });
        }
        candidates
    }

    /// The best move. Unlike [`analyse`](Self::analyse), it does not search if only one could be
    /// best.
    pub(crate) fn best_move(&mut self, position: &Position, limit: &Limit) -> Option<Cell> {
        let cells = self.model(position).root_cells(position);
        if cells.len() == 1 {
            return cells.first().map(Cell::from_index);
        }
        Some(self.search(position, cells, 1, limit).first()?.cell)
    }

    /// The model for the game that `position` belongs to.
    fn model(&self, position: &Position) -> Arc<dyn Model> {
        static IN_A_ROW: LazyLock<Arc<in_a_row::Network>> =
            LazyLock::new(|| Arc::new(in_a_row::Network::new(in_a_row::Weights::built_in())));
        match &self.model_in_training {
            Some(model) => Arc::clone(model),
            None if position.rules().rule() == Rule::Ultimate => ultimate::BUILT_IN.clone(),
            None => IN_A_ROW.clone(),
        }
    }

    /// Searches the moves on `cells`, and returns the best `count` of them, best first.
    fn search(
        &mut self,
        position: &Position,
        cells: CellSet,
        count: usize,
        limit: &Limit,
    ) -> Vec<RootMove> {
        if count == 0 || cells.is_empty() {
            return Vec::new();
        }
        // Winning moves are never mixed with others, so the first cell speaks for them all.
        let wins = |cell| position.after(cell).outcome() == Some(Outcome::Win(position.turn()));
        if cells.first().map(Cell::from_index).is_some_and(wins) {
            let winning = |cell| RootMove { cell, penalty: 0, score: score::WIN - 1 };
            return cells.iter().take(count).map(Cell::from_index).map(winning).collect();
        }

        self.table.prepare(limit);
        let stop = AtomicBool::new(false);
        let model = self.model(position);
        let run = |first_depth| {
            let context =
                SearchContext { table: &self.table, budget: Budget::new(limit), stop: &stop };
            let Some(mut search) = model.new_search(position, context) else { return Vec::new() };
            root::iterative_deepening(&mut *search, cells, count, first_depth)
        };
        // Lazy SMP: helper threads run the same search at other depths, which fills the shared
        // table.
        let threads = limit.threads() as i32;
        let mut moves = thread::scope(|scope| {
            for helper in 1..threads {
                let help = move || run(PLY + helper * PLY / threads);
                memory::spawn_helper(scope, help);
            }
            let moves = run(PLY);
            stop.store(true, Relaxed);
            moves
        });
        moves.truncate(count);
        moves.sort_by_cached_key(|root_move| -i64::from(root_move.score));
        moves
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
