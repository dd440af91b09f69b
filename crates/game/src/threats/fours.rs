//! Victory by continuous fours, quick enough to try in every position of a search.
//! It may miss a win, but every win that it finds is real.

use super::{Shape, ThreatBoard, ThreatLevel};
use crate::Cell;

/// The search tries at most this many fours. It does not check the clock, so it must stay short.
const MAX_FOURS: u32 = 30;

/// A fork wins in three plies: the fork, one block and the winning move.
const PLIES_OF_A_FORK: i32 = 3;

/// Looks for a chain of fours that wins for the player to move. Returns its first move, and the
/// number of plies until the win.
pub(crate) fn win_by_fours(board: &mut ThreatBoard) -> Option<(Cell, i32)> {
    let mut fours_left = MAX_FOURS;
    extend_chain(board, None, &mut fours_left)
}

/// Tries only the fours that are in line with the `last` one and also build along another line.
fn extend_chain(
    board: &mut ThreatBoard,
    last: Option<Cell>,
    fours_left: &mut u32,
) -> Option<(Cell, i32)> {
    let mover = board.turn();
    let blocks = board.cells_with(mover.other(), ThreatLevel::Win);
    let fours = if blocks.is_empty() {
        if let Some(fork) = board.cells_with(mover, ThreatLevel::Fork).first() {
            return Some((Cell::from_index(fork), PLIES_OF_A_FORK));
        }
        board.cells_with_at_least(mover, ThreatLevel::FourAndMore)
    } else if blocks.iter().nth(1).is_none() {
        // The mover has to block, so the chain goes on only if that makes a four too.
        board.cells_with_at_least(mover, ThreatLevel::Four) & blocks
    } else {
        return None;
    };
    for four in fours.iter().map(Cell::from_index) {
        if last.is_some_and(|last| !last.is_in_line(four, board.line_length())) {
            continue;
        }
        if board.threat(mover, four) == ThreatLevel::Fork {
            return Some((four, PLIES_OF_A_FORK));
        }
        if *fours_left == 0 || !can_be_followed(board, four) {
            continue;
        }
        *fours_left -= 1;
        let rest = board.with_move(four, |board| {
            let block = Cell::from_index(board.cells_with(mover, ThreatLevel::Win).first()?);
            board.with_move(block, |board| extend_chain(board, Some(four), fours_left))
        });
        if let Some((_, plies)) = rest {
            return Some((four, plies + 2));
        }
    }
    None
}

/// Whether the mover could have another four in line with this `four`, once it is blocked. Asking this
/// is much quicker than playing the two moves. It overlooks a next four on the same line, which is rare.
fn can_be_followed(board: &ThreatBoard, four: Cell) -> bool {
    let mover = board.turn();
    let is_three = |shape: &Shape| (Shape::BrokenThree..Shape::Four).contains(shape);
    let fours = board.cells_with_at_least(mover, ThreatLevel::Four).iter().map(Cell::from_index);
    let mut in_line =
        fours.filter(|&other| other != four && other.is_in_line(four, board.line_length()));
    // One of the cells in line is where the four will be blocked.
    board.shapes_at(four).of(mover).iter().any(is_three) || in_line.nth(1).is_some()
}
