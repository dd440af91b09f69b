//! Pruning, reductions and extensions: where the search looks less deep, deeper, or not at all.
//!
//! Depths are in units of `PLY`, scores in hundredths of the log-odds, and penalties in units of
//! `LOGIT_SCALE`. The numbers are tuned by self-play; docs/engine.md says how to test a change.

use super::evaluator::RankedMove;
use super::network::LOGIT_SCALE;
use crate::engine::futility::Margins;
use crate::engine::score::{MAX_ESTIMATE, PLY, Score, Window};
use crate::threats::ThreatLevel;

/// A move with a higher penalty is not searched, unless it defends against a fork.
pub(super) const MAX_PENALTY: i32 = 987;

/// The situation in which a move is made, which scales its late move reduction.
#[derive(Clone, Copy)]
pub(super) enum MoveContext {
    /// It is the first move of the search.
    Root,
    /// The opponent threatens to fork.
    Defence,
    Normal,
}

/// Whether the search stops here. Against the threat of a fork it goes on a little past depth 0.
pub(super) fn is_leaf(depth: i32, is_defending: bool) -> bool {
    const MIN_DEFENCE_DEPTH: i32 = -27;
    depth <= if is_defending { MIN_DEFENCE_DEPTH } else { 0 }
}

pub(super) const FUTILITY: Margins = Margins { down: 33, up: 140 };

/// The depth that is left after a move. A defence against a fork has few alternatives, so it costs
/// less than a whole ply.
pub(super) fn depth_after_move(depth: i32, is_defending: bool) -> i32 {
    const DEFENCE_COST: i32 = 12;
    depth - if is_defending { DEFENCE_COST } else { PLY }
}

/// The reduction for a position whose `estimate` is below a null window, and so unlikely to matter.
pub(super) fn fail_low_reduction(estimate: Score, window: Window) -> i32 {
    const MAX_SHORTFALL: Score = 400;
    const REDUCTION_PER_256: i32 = 13;
    let shortfall = if window.is_null() { window.alpha - estimate } else { 0 };
    REDUCTION_PER_256 * shortfall.clamp(0, MAX_SHORTFALL) / 256
}

/// Internal iterative reduction: a position for which the table has no move is unlikely to matter.
pub(super) fn internal_iterative_reduction(depth: i32, has_table_move: bool) -> i32 {
    const MAX_UNREDUCED_DEPTH: i32 = 35;
    const REDUCTION: i32 = 13;
    if !has_table_move && depth > MAX_UNREDUCED_DEPTH { REDUCTION } else { 0 }
}

/// The reduction for a position with more likely moves than usual. With fewer it is negative.
/// `moves` must be sorted.
pub(super) fn branching_reduction(moves: &[RankedMove]) -> i32 {
    const LIKELY_PENALTY: i32 = 2 * LOGIT_SCALE;
    const USUAL_COUNT: i32 = 3;
    const MAX_COUNT: usize = 8;
    let likely = moves.iter().take(MAX_COUNT).filter(|ranked| ranked.penalty < LIKELY_PENALTY);
    likely.count() as i32 - USUAL_COUNT
}

/// The extension for a move that makes an open three. A four needs none: its reply costs no depth.
pub(super) fn threat_extension(threat: ThreatLevel) -> i32 {
    const EXTENSION: i32 = 5;
    match threat {
        ThreatLevel::OpenThree | ThreatLevel::DoubleThree => EXTENSION,
        _ => 0,
    }
}

/// The extension for the first of the sorted `moves`, which grows with its lead over the second.
/// Unlike the usual singular extension, it goes by the policy and needs no extra search.
pub(super) fn singular_extension(moves: &[RankedMove]) -> i32 {
    const MAX_EXTENSION: i32 = 5;
    const LEAD_FOR_MAX_EXTENSION: i32 = 576;
    let lead = moves.get(1).map_or(i32::MAX, |second| second.penalty);
    MAX_EXTENSION * lead.min(LEAD_FOR_MAX_EXTENSION) / LEAD_FOR_MAX_EXTENSION
}

/// Late move reduction: how much less deep a move is searched at first, the later its `rank` in the
/// order and the higher its `penalty`.
pub(super) fn late_move_reduction(
    depth: i32,
    rank: usize,
    penalty: i32,
    context: MoveContext,
) -> i32 {
    const RANK_WEIGHT_IN_EIGHTHS: i32 = 17;
    const REDUCTION_PER_1024_PENALTY: i32 = 112;
    let log_product = (depth.max(0) / PLY + 1).ilog2() * (rank + 1).ilog2();
    let reduction = RANK_WEIGHT_IN_EIGHTHS * log_product as i32 / 8
        + REDUCTION_PER_1024_PENALTY * penalty / 1024;
    let sixteenths = match context {
        MoveContext::Root => 8,
        MoveContext::Defence => 23,
        MoveContext::Normal => 16,
    };
    reduction * sixteenths / 16
}

/// Late move pruning: whether a move is skipped for its `rank`, or for how little depth its
/// reduction leaves. While every move so far loses, more of them are tried.
pub(super) fn is_pruned(depth: i32, reduced_depth: i32, rank: usize, all_lose: bool) -> bool {
    const BASE_COUNT_IN_EIGHTHS: i32 = 21;
    const DEPTH_PER_EXTRA_MOVE: i32 = 6;
    const EXTRA_MOVES_IF_ALL_LOSE: i32 = 11;
    const MIN_REDUCED_DEPTH: i32 = -31;
    let count = (BASE_COUNT_IN_EIGHTHS + 8 * depth.max(0) / DEPTH_PER_EXTRA_MOVE) / 8;
    if all_lose {
        rank as i32 >= count + EXTRA_MOVES_IF_ALL_LOSE
    } else {
        rank as i32 >= count || reduced_depth < MIN_REDUCED_DEPTH
    }
}

/// Moves a `score` that causes a cutoff towards beta, the more so the lower the depth. A shallow
/// search is noisy, so a high score from it is likely to be too high.
pub(super) fn damped_cutoff_score(score: Score, depth: i32, window: Window) -> Score {
    const WEIGHT_OF_BETA: i32 = 48;
    const MIN_WEIGHT_OF_SCORE: i32 = 32;
    if score >= MAX_ESTIMATE || window.beta <= -MAX_ESTIMATE {
        return score;
    }
    let weight_of_score = MIN_WEIGHT_OF_SCORE + depth.max(0);
    score - (score - window.beta) * WEIGHT_OF_BETA / (WEIGHT_OF_BETA + weight_of_score)
}
