//! Threats on a large board: what each cell would make, and wins by continuous threats.
//! All of it is fact: the solver's proofs rest on it, and the engine's guesses start from it.

mod crossing;
mod fours;
mod grid;
mod search;
mod shape;
mod threat;

use crate::limit::Budget;
use crate::{Cell, Outcome, Position};
pub(crate) use crossing::Crossing;
pub(crate) use fours::win_by_fours;
pub(crate) use grid::{Grid, PADDED_CELLS};
pub(crate) use search::ThreatSearch;
pub(crate) use shape::Shape;
pub(crate) use threat::Threat;

const MOST_THREES: u8 = 12;

/// How many moves are tried to start an attack with, although they may threaten nothing.
const QUIET_OPENERS: usize = 3;

/// Proves that either player wins by continuous threats, and gives a move that keeps that.
pub(crate) fn decide(position: &Position, budget: Budget) -> Option<(Outcome, Cell)> {
    let mut grid = Grid::new(position);
    let mut search = ThreatSearch::new(budget);
    let openers = grid.ranked_from(position.rules().centre());
    let (mover, other) = (position.turn(), position.turn().other());
    for threes in 0..=MOST_THREES {
        if let Some(cell) = search.winning_move(&mut grid, threes).ok()? {
            return Some((Outcome::Win(mover), cell));
        }
        if search.is_lost(&mut grid, threes).ok()? {
            let blocks = grid.making(other, Threat::Win);
            let moves = grid.ranked(if blocks.is_empty() { grid.empty() } else { blocks });
            return Some((Outcome::Win(other), *moves.first()?));
        }
        for &cell in openers.iter().take(QUIET_OPENERS) {
            if grid.trying(cell, |grid| search.is_lost(grid, threes)).ok()? {
                return Some((Outcome::Win(mover), cell));
            }
        }
    }
    None
}
