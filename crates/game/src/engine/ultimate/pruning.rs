//! Pruning and reductions: where the search looks less deep, or not at all.
//!
//! Depths are in units of `PLY`, and scores in hundredths of the log-odds. docs/engine.md says how to
//! test a change of the numbers.

use crate::engine::futility::Margins;
use crate::engine::score::{PLY, Score};

pub(super) const FUTILITY: Margins = Margins { down: 14, up: 95 };

/// The depth that is left after one of `move_count` moves. The fewer there are, the less it costs.
pub(super) fn depth_after_move(depth: i32, move_count: usize) -> i32 {
    const COST_OF_ONLY_MOVE: i32 = 6;
    const COST_PER_OTHER_MOVE: i32 = 5;
    depth - (COST_OF_ONLY_MOVE + COST_PER_OTHER_MOVE * (move_count as i32 - 1)).min(PLY)
}

/// Late move reduction: how much less deep a move is searched at first, the later its `rank` in the
/// order, and the further its estimate is behind that of the likeliest move.
pub(super) fn late_move_reduction(depth: i32, rank: usize, penalty: Score) -> i32 {
    const RANK_WEIGHT_IN_EIGHTHS: i32 = 32;
    const REDUCTION_PER_64_PENALTY: i32 = 37;
    const MAX_PENALTY: Score = 400;
    let log_product = (depth.max(0) / PLY + 1).ilog2() * (rank + 1).ilog2();
    RANK_WEIGHT_IN_EIGHTHS * log_product as i32 / 8
        + REDUCTION_PER_64_PENALTY * penalty.clamp(0, MAX_PENALTY) / 64
}
