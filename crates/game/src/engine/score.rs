//! The engine's units: scores, depths and alpha-beta windows.

/// How good a position is for the player to move: the log-odds of winning in hundredths, or a
/// number near `WIN` or `-WIN` for a forced result.
pub(super) type Score = i32;

/// The score of a won game. A win that is n plies away scores n less.
pub(super) const WIN: Score = 30_000;

/// The score of a win against every reply that was searched, where some replies were pruned.
pub(super) const LIKELY_WIN: Score = 2_000;

/// The network's estimates stay between minus this and this.
pub(super) const MAX_ESTIMATE: Score = 1_200;

/// The score that stands for log-odds of 1.
const SCORE_SCALE: f32 = 100.0;

/// The depth of one move. Depths are in sixteenths, so that they can be reduced by part of a move.
pub(super) const PLY: i32 = 16;

/// The window of alpha-beta: only scores between `alpha` and `beta` can change the choice of a
/// move.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Whether this is a null window, which only asks if the score beats `alpha`.
    pub fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }
}

pub(super) fn from_log_odds(log_odds: f32) -> Score {
    ((log_odds * SCORE_SCALE) as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// The mover's expected share of the point. The log-odds are first multiplied by `calibration`.
pub(super) fn chance(score: Score, calibration: f64) -> f64 {
    if is_forced(score) {
        return f64::from(score > 0);
    }
    1.0 / (1.0 + (-calibration * f64::from(score) / f64::from(SCORE_SCALE)).exp())
}

/// Whether the score is that of a win or a loss which the search has seen to its end.
pub(super) fn is_forced(score: Score) -> bool {
    score.abs() > LIKELY_WIN
}

/// Converts a position's score to that of its parent: it is negated, and a win is a ply further
/// off.
pub(super) fn to_parent(score: Score) -> Score {
    if is_forced(score) { score.signum() - score } else { -score }
}

/// Converts a position's score to that of its child: it is negated, and a win is a ply nearer.
pub(super) fn to_child(score: Score) -> Score {
    if is_forced(score) { -score.signum() - score } else { -score }
}
