//! Finds lines in all four directions at once, by shifting a set of cells over itself.

use super::set::{Bits, CellSet};
use crate::Rules;
use crate::cell::STEPS;

/// Every line of winning length among `cells`.
pub(crate) fn lines(cells: CellSet, rules: Rules) -> impl Iterator<Item = CellSet> {
    let starts = line_starts(cells, rules);
    STEPS.into_iter().zip(starts).flat_map(move |(step, starts)| {
        starts.iter().map(move |start| (start..).step_by(step).take(rules.line_length()).collect())
    })
}

#[inline]
pub(crate) fn has_line<const WORDS: usize>(cells: Bits<WORDS>, rules: Rules) -> bool {
    !line_starts(cells, rules).into_iter().fold(Bits::EMPTY, |all, starts| all | starts).is_empty()
}

/// For each direction, the cells where a line starts: a run of n + 1 marks
/// starts where a run of n starts, and another starts one step further on.
#[inline]
fn line_starts<const WORDS: usize>(cells: Bits<WORDS>, rules: Rules) -> [Bits<WORDS>; 4] {
    let mut starts = [cells; 4];
    for _ in 1..rules.line_length() {
        for (starts, step) in starts.iter_mut().zip(STEPS) {
            *starts &= *starts >> step;
        }
    }
    starts
}
