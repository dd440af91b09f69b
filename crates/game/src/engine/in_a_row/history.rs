//! The history heuristic: a move that caused one beta cutoff is likely to cause the next.
//!
//! Schaeffer, "The History Heuristic and Alpha-Beta Search Enhancements in Practice", IEEE
//! Transactions on Pattern Analysis and Machine Intelligence 11(11), 1989.

use super::evaluator::RankedMove;
use crate::Cell;
use crate::bits::mix_bits;
use crate::threats::ThreatBoard;

/// The table has this many entries. Keys that share an entry are not told apart.
const ENTRIES: usize = 1 << 15;

/// The history score of a move that always causes a cutoff. One that never does tends to minus
/// this.
const MAX_HISTORY: i32 = 1024;

/// How one kind of key counts and learns.
struct KeyKind {
    /// The most that it changes a move's penalty.
    weight: i32,
    /// An update at depth 0 moves its score `min_step / MAX_HISTORY` of the way to the target.
    min_step: i32,
}

/// A move has a score under each of three keys. The more a key says of the move, the fewer updates it
/// gets, and so the more it learns from each.
const KEY_KINDS: [KeyKind; 3] = [
    // The mover and the cell.
    KeyKind { weight: 200, min_step: 32 },
    // Those, and the shapes on the cell.
    KeyKind { weight: 250, min_step: 180 },
    // Those, and the move before.
    KeyKind { weight: 150, min_step: 180 },
];

// An update after a deeper search takes a larger step.
const STEP_PER_DEPTH: i32 = 2;
const MAX_STEP_FOR_DEPTH: i32 = 400;

/// For each key of a move, a score for how often such a move has caused a beta cutoff lately.
pub(super) struct History(Box<[i16; ENTRIES]>);

impl History {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// Lowers the penalty of the `moves` with a good history, and raises that of the others.
    /// Afterwards the lowest penalty is 0 again.
    pub fn adjust(&self, board: &ThreatBoard, last_move: Cell, moves: &mut [RankedMove]) {
        let mut lowest = i32::MAX;
        for ranked in &mut *moves {
            for (index, kind) in indices(board, last_move, ranked.cell).into_iter().zip(KEY_KINDS) {
                ranked.penalty -= i32::from(self.0[index]) * kind.weight / MAX_HISTORY;
            }
            lowest = lowest.min(ranked.penalty);
        }
        for ranked in moves {
            ranked.penalty -= lowest;
        }
    }

    /// Records that, of the moves that were `tried`, only the one on `cutoff` caused a cutoff.
    pub fn update(
        &mut self,
        board: &ThreatBoard,
        last_move: Cell,
        tried: &[RankedMove],
        cutoff: Cell,
        depth: i32,
    ) {
        let step_for_depth = (STEP_PER_DEPTH * depth).clamp(0, MAX_STEP_FOR_DEPTH);
        for ranked in tried {
            let target = if ranked.cell == cutoff { MAX_HISTORY } else { -MAX_HISTORY };
            for (index, kind) in indices(board, last_move, ranked.cell).into_iter().zip(KEY_KINDS) {
                let step = kind.min_step + step_for_depth;
                self.0[index] += ((target - i32::from(self.0[index])) * step / MAX_HISTORY) as i16;
            }
        }
    }
}

/// Where the scores of the move on `cell` stand, in the order of `KEY_KINDS`.
#[inline]
fn indices(board: &ThreatBoard, last_move: Cell, cell: Cell) -> [usize; 3] {
    let plain = (2 * cell.index() + board.turn() as usize) as u64;
    let with_shapes = plain | u64::from(board.shapes_at(cell).0) << 16;
    let with_last_move = with_shapes | (1 + last_move.index() as u64) << 48;
    [plain, mix_bits(with_shapes), mix_bits(with_last_move)].map(|hash| hash as usize % ENTRIES)
}
