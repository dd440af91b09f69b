//! Futility pruning and razoring: a position whose estimate is far outside the window is not searched.

use super::score::{PLY, Score, Window};

/// How far a search of one ply is expected to move a score from its estimate, at most.
pub(super) struct Margins {
    /// The margin of futility pruning.
    pub down: Score,
    /// The margin of razoring.
    pub up: Score,
}

impl Margins {
    /// Whether `estimate` is so far outside a null window that a search of `depth` is unlikely to
    /// bring it back.
    #[inline]
    pub fn is_futile(&self, estimate: Score, depth: i32, window: Window) -> bool {
        let lowest = estimate - self.down * depth / PLY;
        let highest = estimate + self.up * depth / PLY;
        window.is_null() && (lowest >= window.beta || highest <= window.alpha)
    }
}
