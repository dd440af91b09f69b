//! The points for a criterion or for a whole submission, where there may be none to give.

use std::iter::Sum;

use serde::Serialize;

/// This is no `Option`, so that nothing can make a number of `NotJudged`: it has no default and no
/// order, and a sum that includes it is not judged either. In JSON it is a number or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Score {
    Points(u32),
    NotJudged,
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::Points(0), |sum, score| match (sum, score) {
            (Self::Points(sum), Self::Points(points)) => Self::Points(sum + points),
            _ => Self::NotJudged,
        })
    }
}
