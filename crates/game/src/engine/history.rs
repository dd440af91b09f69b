//! The history heuristic: a move that refuted one try is likely to refute the next.
//!
//! Schaeffer, "The History Heuristic and Alpha-Beta Search Enhancements in Practice", IEEE
//! Transactions on Pattern Analysis and Machine Intelligence 11(11), 1989.

use super::evaluator::Move;
use crate::cell::INDEX_COUNT;
use crate::{Cell, Player};

/// The standing of a move that has always refuted. One that never has tends to minus this.
const HIGHEST: i32 = 1024;

/// A result moves a standing so many parts in `HIGHEST` of the way, and more with depth.
const LEAST_STEP: i32 = 32;
const STEP_PER_DEPTH: i32 = 2;
const LONGEST_STEP: i32 = 256;

/// Each player's standing for each cell.
pub(super) struct History([[i32; INDEX_COUNT]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; _]; _])
    }

    /// Takes up to `weight` off each move's surprise, or adds that. The least is 0 again afterwards.
    pub fn adjust(&self, player: Player, moves: &mut [Move], weight: i32) {
        let mut least = i32::MAX;
        for choice in &mut *moves {
            choice.surprise -= self.0[player as usize][choice.cell.index()] * weight / HIGHEST;
            least = least.min(choice.surprise);
        }
        moves.iter_mut().for_each(|choice| choice.surprise -= least);
    }

    /// Notes that of the moves that were `tried`, only the one on `refuting` was good enough.
    pub fn learn(&mut self, player: Player, tried: &[Move], refuting: Cell, depth: i32) {
        let step = (LEAST_STEP + STEP_PER_DEPTH * depth.max(0)).min(LONGEST_STEP);
        for choice in tried {
            let standing = &mut self.0[player as usize][choice.cell.index()];
            let goal = if choice.cell == refuting { HIGHEST } else { -HIGHEST };
            *standing += (goal - *standing) * step / HIGHEST;
        }
    }
}
