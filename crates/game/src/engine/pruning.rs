//! Where the search looks deeper, less deep, or not at all.

use super::evaluator::Move;
use super::network::STEPS_OF_APPEAL;
use super::score::{Score, Window};
use super::tuning::*;

/// Futility pruning and razoring: in the depth that is left, the estimate is not likely to fall
/// or to rise into the window.
pub(super) fn is_futile(estimate: Score, depth: i32, Window { alpha, beta }: Window) -> bool {
    let fall = FALL_PER_PLY * depth / PLY;
    let rise = RISE_AT_ONCE + RISE_PER_PLY * depth / PLY;
    beta - alpha == 1 && (estimate - fall >= beta || estimate + rise <= alpha)
}

/// The depth that is left after a move.
pub(super) fn depth_after(depth: i32, is_a_defence: bool) -> i32 {
    depth - if is_a_defence { COST_OF_A_DEFENCE } else { PLY }
}

/// Internal iterative reduction: what a position loses for having no move in the table.
pub(super) fn cost_of_no_favourite(depth: i32) -> i32 {
    if depth > DEPTH_FOR_A_FAVOURITE { COST_OF_NO_FAVOURITE } else { 0 }
}

/// Singular extension, by appeal instead of by a search: what the first of `moves` gains.
pub(super) fn extension(moves: &[Move]) -> i32 {
    let lead = moves.get(1).map_or(i32::MAX, |second| second.surprise);
    EXTENSION * lead.min(SURPRISE_FOR_FULL_EXTENSION) / SURPRISE_FOR_FULL_EXTENSION
}

/// Late move reduction: the more a move would surprise, the less deep its first look.
pub(super) fn reduced(depth: i32, rank: usize, surprise: i32) -> i32 {
    let doublings = (depth.max(0) / PLY + 1).ilog2() * (rank + 1).ilog2();
    depth
        - REDUCTION_BY_RANK * doublings as i32
        - REDUCTION_BY_SURPRISE * surprise / STEPS_OF_APPEAL
}

/// Late move pruning. While every move so far loses, it looks further afield for a way out.
pub(super) fn is_too_late(depth: i32, reduced: i32, rank: usize, is_lost: bool) -> bool {
    let width = WIDTH + depth / DEPTH_PER_WIDTH;
    if is_lost {
        rank as i32 >= width + WIDTH_IF_LOST
    } else {
        rank as i32 >= width || reduced < LEAST_DEPTH
    }
}
