//! What the engine's numbers mean.

/// For the player to move: the logarithm of the odds of winning, or else a forced result.
pub(super) type Score = i32;

/// The score of a won game. A win that is n plies away scores n less.
pub(super) const WIN: Score = 30_000;

/// A win against every reply that seemed worth a look.
pub(super) const LIKELY_WIN: Score = 2_000;

/// The network's estimates stay within this.
pub(super) const MOST_ESTIMATED: Score = 1_200;

const STEPS_OF_LOG_ODDS: f32 = 100.0;

/// Only scores between `alpha` and `beta` can change the choice of a move.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Whether it only asks if the score beats `alpha`.
    pub fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }
}

pub(super) fn from_log_odds(log_odds: f32) -> Score {
    ((log_odds * STEPS_OF_LOG_ODDS) as Score).clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
}

/// The mover's expected share of the point.
pub(super) fn chance(score: Score, confidence: f64) -> f64 {
    if is_forced(score) {
        return f64::from(score > 0);
    }
    1.0 / (1.0 + (-confidence * f64::from(score) / f64::from(STEPS_OF_LOG_ODDS)).exp())
}

pub(super) fn is_forced(score: Score) -> bool {
    score.abs() > LIKELY_WIN
}

/// The score after a move, as the player who made it sees it.
pub(super) fn before_move(score: Score) -> Score {
    if is_forced(score) { score.signum() - score } else { -score }
}

/// The inverse of `before_move`.
pub(super) fn after_move(score: Score) -> Score {
    if is_forced(score) { -score.signum() - score } else { -score }
}
