//! Good moves in limited time, where the exact answer is out of reach. All of it is guesswork.

mod evaluator;

mod features;
mod history;
mod line;
mod network;
mod pruning;
mod root;
mod score;
mod search;
mod sight;
mod table;
#[cfg(feature = "training")]
pub mod training;
mod tuning;
mod weights;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, thread};

use crate::bits::CellSet;
use crate::limit::Budget;
use crate::threats::{Grid, Threat};
use crate::{Cell, Limit, Outcome, Position, order};
use evaluator::Move;
use network::Network;
use root::Scored;
use search::Search;
use table::Table;
use tuning::PLY;

/// Judges positions that are too large to solve. It learnt from five in a row.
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
    network: Arc<Network>,
    /// The log-odds of the search are scaled by this.
    confidence: f64,
    table: Table,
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
    /// As much of the line as is worth showing. The far end is barely searched, unless it is forced.
    pub(crate) fn foreseen(&self) -> Vec<Cell> {
        const MOST_PLIES: usize = 7;
        let is_forced = self.chance == 0.0 || self.chance == 1.0;
        self.line.iter().copied().take(if is_forced { usize::MAX } else { MOST_PLIES }).collect()
    }
}

impl Engine {
    /// An engine that has searched nothing yet. It allocates its table at the first search.
    pub fn new() -> Self {
        Self {
            network: Network::built_in(),
            confidence: tuning::CONFIDENCE,
            table: Table::default(),
        }
    }

    /// An engine with room for many short searches that share `limit`.
    pub(crate) fn with_room_for(limit: &Limit) -> Self {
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

    /// As [`analyse`](Self::analyse), among the moves that are wanted, if any of those could be best.
    pub(crate) fn analyse_where(
        &mut self,
        position: &Position,
        is_wanted: impl Fn(Cell) -> bool,
        count: usize,
        limit: &Limit,
    ) -> Vec<Candidate> {
        let mut grid = Grid::new(position);
        let all = first_moves(&grid, position);
        let wanted: CellSet =
            all.iter().filter(|&index| is_wanted(Cell::from_index(index))).collect();
        let cells = if wanted.is_empty() { all } else { wanted };
        let confidence = self.confidence;
        let best = self.search(position, cells, count, limit).into_iter();
        best.map(|scored| {
            let mut line = Vec::new();
            line::follow(&self.table, &mut grid, scored.cell(), &mut line);
            Candidate { cell: scored.cell(), chance: score::chance(scored.score, confidence), line }
        })
        .collect()
    }

    /// As the first of [`analyse`](Self::analyse), but it spends no time on an only move.
    pub(crate) fn best_move(&mut self, position: &Position, limit: &Limit) -> Option<Cell> {
        let cells = first_moves(&Grid::new(position), position);
        if cells.len() == 1 {
            return cells.first().map(Cell::from_index);
        }
        Some(self.search(position, cells, 1, limit).first()?.cell())
    }

    fn search(
        &mut self,
        position: &Position,
        cells: CellSet,
        top: usize,
        limit: &Limit,
    ) -> Vec<Scored> {
        if top == 0 || cells.is_empty() {
            return Vec::new();
        }
        let wins = |cell| position.after(cell).outcome() == Some(Outcome::Win(position.turn()));
        if cells.first().map(Cell::from_index).is_some_and(wins) {
            let won = |cell| Scored { choice: Move { surprise: 0, cell }, score: score::WIN - 1 };
            return cells.iter().take(top).map(Cell::from_index).map(won).collect();
        }
        self.table.prepare(limit);
        let is_over = AtomicBool::new(false);
        let work = |first_depth| {
            let mut search = Search::new(&self.network, &self.table, Budget::new(limit), &is_over);
            let mut grid = Grid::new(position);
            let (score, moves) = search.first_look(&mut grid, cells);
            let mut moves: Vec<_> =
                moves.into_iter().map(|choice| Scored { choice, score }).collect();
            root::deepen(&mut search, &mut grid, &mut moves, top, first_depth);
            moves
        };
        // Lazy SMP: helpers run the same search at other depths, and so fill the table ahead.
        let mut moves = thread::scope(|scope| {
            for helper in 1..limit.threads() as i32 {
                let help = move || work(PLY + helper * PLY / limit.threads() as i32);
                // Without a helper the search is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let moves = work(PLY);
            is_over.store(true, Relaxed);
            moves
        });
        moves.truncate(top);
        order::sort_by(&mut moves, |scored| (-scored.score).into());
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

/// The moves that could be best. There is one at least, in an open game that the engine can play.
fn first_moves(grid: &Grid, position: &Position) -> CellSet {
    if !position.rules().rule().is_about_building() {
        return CellSet::EMPTY;
    }
    let (mover, other) = (grid.turn(), grid.turn().other());
    // With nothing to build on or to block, a search has nothing to compare.
    let central =
        position.legal_moves().min_by_key(|cell| cell.distance(position.rules().centre()));
    let kinds = [
        grid.making(mover, Threat::Win),
        grid.making(other, Threat::Win),
        search::choices(grid),
        grid.making(other, Threat::Fork),
        central.into_iter().map(Cell::index).collect(),
    ];
    kinds.into_iter().find(|cells| !cells.is_empty()).unwrap_or(CellSet::EMPTY)
}
