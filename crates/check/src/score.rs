//! The points for a criterion or for a whole submission, where there may be none to give.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// A number of points, or none. It is not an `Option`, so that no `unwrap_or` can turn `NotJudged`
/// into 0. A sum that includes `NotJudged` is not judged either. In JSON it is a number or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
