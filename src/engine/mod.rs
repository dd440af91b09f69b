//! A good move in limited time, where the exact answer is out of reach.

mod judge;
mod search;
mod table;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::limit::Budget;
use crate::threats::{Grid, ThreatSearch};
use crate::{Cell, Limit, Position, Rules};
use search::Search;

/// Deeper than any search gets while there is still something to play for.
pub(crate) const FULL_DEPTH: i32 = 60;

/// How many positions it may take to see whether one move allows a win by fours.
const POSITIONS_PER_SAFETY_CHECK: u64 = 500;
const SHARE_FOR_SAFETY_CHECKS: f64 = 0.25;

/// The best move that a search of `depth` moves finds in the time, or `None` if the game is over.
pub(crate) fn best_move(
    position: &Position,
    depth: i32,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Option<Cell> {
    if let Some(cell) = position.urgent_move() {
        return Some(cell);
    }
    let mut grid = Grid::new(position);
    let mut moves = nearby_on(&grid, position.rules(), rng);
    if moves.len() > 1 && depth == FULL_DEPTH {
        drop_moves_that_lose_to_fours(&mut grid, &mut moves, &limit.part(SHARE_FOR_SAFETY_CHECKS));
    }
    if moves.len() > 1 {
        Search::new(Budget::new(limit)).sort_best_first(&mut grid, &mut moves, depth);
    }
    moves.first().copied()
}

/// The moves in line with a mark, the most appealing first, and equal ones in random order.
pub(crate) fn nearby_moves(position: &Position, rng: &mut impl Rng) -> Vec<Cell> {
    nearby_on(&Grid::new(position), position.rules(), rng)
}

fn nearby_on(grid: &Grid, rules: Rules, rng: &mut impl Rng) -> Vec<Cell> {
    let near = grid.in_line_with_marks();
    let cells = if near.is_empty() { grid.empty() } else { near };

    let mut moves: Vec<Cell> = cells.iter().map(Cell::from_index).collect();
    moves.shuffle(rng);
    grid.sort_by_appeal_and_centre(&mut moves, rules);
    if near.is_empty() {
        // With nothing to build on or to block, a search has nothing to compare.
        moves.truncate(1);
    }
    moves
}

/// Keeps all the moves if all of them lose.
fn drop_moves_that_lose_to_fours(grid: &mut Grid, moves: &mut Vec<Cell>, limit: &Limit) {
    let positions = POSITIONS_PER_SAFETY_CHECK * moves.len() as u64;
    let mut threats = ThreatSearch::new(Budget::at_most(positions, limit));
    let mut loses =
        |cell| matches!(grid.trying(cell, |grid| threats.winning_move(grid, 0)), Ok(Some(_)));
    let safe: Vec<Cell> = moves.iter().copied().filter(|&cell| !loses(cell)).collect();
    if !safe.is_empty() {
        *moves = safe;
    }
}
