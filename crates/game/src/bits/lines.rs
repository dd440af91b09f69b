//! Finds lines in all four directions at once, by shifting a set of cells over itself.

use super::set::CellSet;
use crate::Rules;
use crate::cell::STEPS;

/// Every line among one player's `marks` that counts under the rule.
pub(crate) fn lines(marks: CellSet, rules: Rules) -> impl Iterator<Item = CellSet> {
    let is_overline = move |line| !(beyond_ends(line) & marks).is_empty();
    windows(marks, rules)
        .filter(move |&line| rules.rule().counts_longer_lines() || !is_overline(line))
}

/// Whether one player's `marks` hold a line that counts under the rule.
pub(crate) fn has_line(marks: CellSet, rules: Rules) -> bool {
    has_window(marks, rules)
        && (rules.rule().counts_longer_lines() || lines(marks, rules).next().is_some())
}

/// The indices of the two cells that would make `line` longer. They may be off the board.
fn beyond_ends(line: CellSet) -> CellSet {
    let mut cells = line.iter();
    let (Some(first), Some(second)) = (cells.next(), cells.next()) else { return CellSet::EMPTY };
    let step = second - first;
    let after = CellSet::EMPTY.with(first + step * line.len());
    match first.checked_sub(step) {
        Some(before) => after.with(before),
        None => after,
    }
}

/// Every window among `cells`. A window is a straight run of cells as long as a winning line.
pub(crate) fn windows(cells: CellSet, rules: Rules) -> impl Iterator<Item = CellSet> {
    let starts = line_starts(cells, rules);
    STEPS.into_iter().zip(starts).flat_map(move |(step, starts)| {
        starts.iter().map(move |start| (start..).step_by(step).take(rules.line_length()).collect())
    })
}

/// Whether `cells` hold a straight run as long as a winning line.
#[inline]
fn has_window(cells: CellSet, rules: Rules) -> bool {
    !line_starts(cells, rules)
        .into_iter()
        .fold(CellSet::EMPTY, |all, starts| all | starts)
        .is_empty()
}

/// For each direction, the cells where a line starts: a run of n + 1 marks
/// starts where a run of n starts, and another starts one step further on.
#[inline]
fn line_starts(cells: CellSet, rules: Rules) -> [CellSet; 4] {
    let mut starts = [cells; 4];
    for _ in 1..rules.line_length() {
        for (starts, step) in starts.iter_mut().zip(STEPS) {
            *starts &= *starts >> step;
        }
    }
    starts
}
