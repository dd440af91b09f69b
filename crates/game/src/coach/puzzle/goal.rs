//! What a puzzle asks for.

use crate::Outcome;
use crate::solver::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    Win,
    Hold,
}

impl Goal {
    pub(super) fn of(value: Value) -> Self {
        if value.outcome() == Outcome::Draw { Self::Hold } else { Self::Win }
    }
}
