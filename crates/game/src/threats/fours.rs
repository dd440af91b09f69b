//! A look for a chain of fours, quick enough to take in every position of a search.
//! It may miss a win, but one that it finds is there.

use super::{Grid, Threat};
use crate::Cell;

/// This does not watch the clock, so it has to stay short however many fours there are.
const MOST_FOURS: u32 = 30;

/// A fork, one block and the winning move.
const PLIES_OF_A_FORK: i32 = 3;

/// The first of the fours with which the player to move wins, and the plies that they take.
pub(crate) fn win_by_fours(grid: &mut Grid) -> Option<(Cell, i32)> {
    chain(grid, None, &mut { MOST_FOURS })
}

/// Each four must build on another line too, and follow on from the last.
fn chain(grid: &mut Grid, last: Option<Cell>, fours_left: &mut u32) -> Option<(Cell, i32)> {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let blocks = grid.making(other, Threat::Win);
    let fours = if blocks.is_empty() {
        if let Some(fork) = grid.making(mover, Threat::Fork).first() {
            return Some((Cell::from_index(fork), PLIES_OF_A_FORK));
        }
        grid.making_at_least(mover, Threat::FourAndMore)
    } else if blocks.iter().nth(1).is_none() {
        grid.making_at_least(mover, Threat::Four) & blocks
    } else {
        return None;
    };
    let length = grid.line_length();
    let follows = |cell: &Cell| last.is_none_or(|last| last.is_in_line(*cell, length));
    fours.iter().map(Cell::from_index).filter(follows).find_map(|four| {
        if grid.threat(mover, four) == Threat::Fork {
            return Some((four, PLIES_OF_A_FORK));
        }
        *fours_left = fours_left.checked_sub(1)?;
        let (_, plies) = grid.trying(four, |grid| {
            let block = Cell::from_index(grid.making(mover, Threat::Win).first()?);
            grid.trying(block, |grid| chain(grid, Some(four), fours_left))
        })?;
        Some((four, plies + 2))
    })
}
