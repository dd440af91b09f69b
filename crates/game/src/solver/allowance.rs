//! When the search gives up on a defence for now, and turns to one that seems cheaper.
//!
//! An estimate is sometimes far too low, most of all for a defence that loses. Without a bound, the
//! search would prove that loss in full before it tried the next defence. The bounds nest, as in
//! Korf, "Linear-space best-first search", Artificial Intelligence 62(1), 1993.

use crate::limit::LimitReached;

/// A defence may take this many times the estimated cost of the next best.
const WORK_FACTOR: f64 = 16.0;

/// No single position in its proof may seem to cost more than this many times that.
const ESTIMATE_FACTOR: f64 = 2.0;

/// The next best is taken to cost this much more, so that a cheap proof is seldom interrupted.
const MARGIN: f64 = 3.0;

/// Why a search ended without a proof.
#[derive(Clone, Copy)]
pub(super) enum Interruption {
    LimitReached,
    /// The allowance is used up. Finishing would take at least about `remaining_cost`.
    OverAllowance {
        remaining_cost: f64,
    },
}

impl From<LimitReached> for Interruption {
    fn from(_: LimitReached) -> Self {
        Self::LimitReached
    }
}

/// The bounds on the search of the defences that lead to the current node.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// The search is interrupted once all its work so far exceeds this.
    pub max_work: f64,
    /// It is also interrupted at a node whose cheapest defence seems to cost more than this.
    pub max_estimate: f64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self { max_work: f64::INFINITY, max_estimate: f64::INFINITY };

    /// The allowance for a defence whose search starts after `work`, where the next best defence
    /// seems to cost `next_cost`.
    pub fn narrowed(self, work: f64, next_cost: f64) -> Self {
        Self {
            max_work: self.max_work.min(work + WORK_FACTOR * (next_cost + MARGIN)),
            max_estimate: self.max_estimate.min(ESTIMATE_FACTOR * (next_cost + MARGIN)),
        }
    }
}
