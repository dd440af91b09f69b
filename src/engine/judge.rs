//! How good a position is, without searching far.

use crate::Cell;
use crate::threats::{Grid, Threat};

/// The score of a won game. A win that is n moves away scores n less.
pub(super) const WIN: i32 = 30_000;

/// Scores beyond this are forced wins.
pub(super) const DECIDED: i32 = WIN - 1_000;

const WORTH_OF_THE_TURN: i32 = 250;

/// A glance does not watch the clock, so it has to stay short however many fours there are.
const FOURS_PER_GLANCE: u32 = 30;

/// A guess at the score for the player to move.
pub(super) fn estimate(grid: &Grid) -> i32 {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let lead = grid.worth(mover) - grid.worth(other);
    (lead + WORTH_OF_THE_TURN).clamp(-DECIDED / 2, DECIDED / 2)
}

/// In how many moves the player to move wins by a chain of fours, if a glance shows one.
pub(super) fn win_by_fours(grid: &mut Grid) -> Option<i32> {
    let mut fours_left = FOURS_PER_GLANCE;
    chain(grid, None, &mut fours_left)
}

/// The glance: each four must build on another line too, and follow on from the last.
fn chain(grid: &mut Grid, last: Option<Cell>, fours_left: &mut u32) -> Option<i32> {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let blocks = grid.making(other, Threat::Win);
    if blocks.is_empty() && !grid.making(mover, Threat::Fork).is_empty() {
        return Some(3);
    }
    if blocks.iter().nth(1).is_some() {
        return None;
    }
    let reach = grid.line_length();
    let follows = |cell: &Cell| last.is_none_or(|last| in_line(last, *cell, reach));
    let fours = if blocks.is_empty() {
        grid.making_at_least(mover, Threat::FourAndMore)
    } else {
        grid.making_at_least(mover, Threat::Four) & blocks
    };
    fours.iter().map(Cell::from_index).filter(follows).find_map(|four| {
        if grid.prospect(mover, four).threat == Threat::Fork {
            return Some(3);
        }
        *fours_left = fours_left.checked_sub(1)?;
        grid.trying(four, |grid| {
            let block = Cell::from_index(grid.making(mover, Threat::Win).first()?);
            grid.trying(block, |grid| Some(2 + chain(grid, Some(four), fours_left)?))
        })
    })
}

pub(super) fn in_line(a: Cell, b: Cell, reach: usize) -> bool {
    let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    down.max(across) < reach && (down == 0 || across == 0 || down == across)
}
