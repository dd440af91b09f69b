//! The history heuristic: a move that caused one beta cutoff is likely to cause the next.
//!
//! Schaeffer, "The History Heuristic and Alpha-Beta Search Enhancements in Practice", IEEE
//! Transactions on Pattern Analysis and Machine Intelligence 11(11), 1989.

use super::evaluator::RankedMove;
use crate::cell::INDEX_COUNT;
use crate::{Cell, Player};

/// The history score of a move that always causes a cutoff. One that never does tends to minus
/// this.
const MAX_HISTORY: i32 = 1024;

/// The most that a move's history changes its penalty.
const HISTORY_WEIGHT: i32 = 170;

// An update moves a score part of the way to its target: `MIN_STEP / MAX_HISTORY` of it at depth 0,
// and more after a deeper search.
const MIN_STEP: i32 = 32;
const STEP_PER_DEPTH: i32 = 2;
const MAX_STEP: i32 = 256;

/// For each player and cell, a score for how often that move has caused a beta cutoff lately.
pub(super) struct History([[i32; INDEX_COUNT]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; _]; _])
    }

    /// Lowers the penalty of the `moves` with a good history, and raises that of the others.
    /// Afterwards the lowest penalty is 0 again.
    pub fn adjust(&self, player: Player, moves: &mut [RankedMove]) {
        let mut lowest = i32::MAX;
        for ranked in &mut *moves {
            let history = self.0[player as usize][ranked.cell.index()];
            ranked.penalty -= history * HISTORY_WEIGHT / MAX_HISTORY;
            lowest = lowest.min(ranked.penalty);
        }
        for ranked in moves {
            ranked.penalty -= lowest;
        }
    }

    /// Records that, of the moves that were `tried`, only the one on `cutoff` caused a cutoff.
    pub fn update(&mut self, player: Player, tried: &[RankedMove], cutoff: Cell, depth: i32) {
        let step = (MIN_STEP + STEP_PER_DEPTH * depth.max(0)).min(MAX_STEP);
        for ranked in tried {
            let history = &mut self.0[player as usize][ranked.cell.index()];
            let target = if ranked.cell == cutoff { MAX_HISTORY } else { -MAX_HISTORY };
            *history += (target - *history) * step / MAX_HISTORY;
        }
    }
}
