//! The network's input. A position has 100 *slots*, and each slot holds one *pattern*.
//!
//! There is a slot for each cell, one for each small board as a whole, one more for each small board
//! that is filled only while it is due, and one for a free move. A pattern says what the mover and the
//! opponent could each make there. It does not say which marks lead to that.

use std::sync::LazyLock;

use crate::place::Places;
use crate::ultimate::{BoardCode, Node};
use crate::{Place, Player};

/// The rotations and mirror images of the board.
pub const SYMMETRIES: usize = 8;

/// A small board has a slot for each of its cells, and then one for itself.
pub(super) const SLOTS_PER_BOARD: usize = 10;
const WHOLE_BOARD: usize = 9;
const FIRST_DUE_SLOT: usize = 9 * SLOTS_PER_BOARD;
const FREE_MOVE_SLOT: usize = FIRST_DUE_SLOT + 9;

/// What a player would make with a mark on an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    /// Every line through the cell is blocked.
    Nothing,
    One,
    Threat,
    Fork,
    Win,
}

const GAINS: u8 = Gain::Win as u8 + 1;

/// The pattern of a slot that says nothing, such as a cell that is taken. It has no weights.
const BLANK: u8 = 0;
/// The patterns from 1 up to this one are the pairs of gains.
const WON_BY_MOVER: u8 = 1 + GAINS * GAINS;
const WON_BY_OPPONENT: u8 = WON_BY_MOVER + 1;
const PATTERNS: usize = WON_BY_OPPONENT as usize + 1;

/// The number of rows in the embedding table: one for each pattern in each slot.
pub const EMBEDDING_ROWS: usize = (FREE_MOVE_SLOT + 1) * PATTERNS;

/// The patterns in the slots of one small board.
pub(super) type BoardPatterns = [u8; SLOTS_PER_BOARD];

/// For each code of a small board, its patterns with X to move and with O to move.
pub(super) struct PatternTable(Vec<[BoardPatterns; 2]>);

pub(super) static PATTERN_TABLE: LazyLock<PatternTable> = LazyLock::new(PatternTable::new);

impl PatternTable {
    fn new() -> Self {
        let mut table = vec![[[BLANK; SLOTS_PER_BOARD]; 2]; BoardCode::COUNT];
        let without_line = Vec::from_iter(Places::all_sets().filter(|marks| !marks.has_line()));
        for &crosses in &without_line {
            for &noughts in without_line.iter().filter(|&&noughts| (crosses & noughts).is_empty()) {
                let patterns = open_board_patterns(crosses, noughts);
                table[BoardCode::open(crosses, noughts).index()][Player::X as usize] = patterns;
                table[BoardCode::open(noughts, crosses).index()][Player::O as usize] = patterns;
            }
        }
        for winner in [Player::X, Player::O] {
            let patterns = &mut table[BoardCode::won_by(winner).index()];
            patterns[winner as usize][WHOLE_BOARD] = WON_BY_MOVER;
            patterns[winner.other() as usize][WHOLE_BOARD] = WON_BY_OPPONENT;
        }
        Self(table)
    }

    #[inline(always)]
    pub fn get(&self, code: BoardCode, mover: Player) -> &BoardPatterns {
        &self.0[code.index()][mover as usize]
    }

    /// The row that says where the mover has to play, and what can be made there.
    #[inline(always)]
    pub fn due_row(&self, node: &Node) -> usize {
        match node.board.due() {
            Some(due) => {
                let pattern = self.get(node.codes()[due as usize], node.turn)[WHOLE_BOARD];
                row(FIRST_DUE_SLOT + due as usize, pattern)
            }
            None => row(FREE_MOVE_SLOT, pair(Gain::Nothing, Gain::Nothing)),
        }
    }
}

/// The patterns of an open small board. That of the whole has each player's best gain.
fn open_board_patterns(own: Places, other: Places) -> BoardPatterns {
    let mut patterns = [BLANK; SLOTS_PER_BOARD];
    let mut best = (Gain::Nothing, Gain::Nothing);
    for place in (!(own | other)).iter() {
        let (own_gain, other_gain) = (gain(own, other, place), gain(other, own, place));
        patterns[place as usize] = pair(own_gain, other_gain);
        best = (best.0.max(own_gain), best.1.max(other_gain));
    }
    patterns[WHOLE_BOARD] = pair(best.0, best.1);
    patterns
}

fn gain(own: Places, other: Places, place: Place) -> Gain {
    if own.completions().contains(place) {
        return Gain::Win;
    }
    let live_lines = || (!other).lines().filter(|line| line.contains(place));
    match live_lines().filter(|&line| !(line & own).is_empty()).count() {
        2.. => Gain::Fork,
        1 => Gain::Threat,
        0 if live_lines().next().is_some() => Gain::One,
        0 => Gain::Nothing,
    }
}

fn pair(of_mover: Gain, of_opponent: Gain) -> u8 {
    1 + of_mover as u8 * GAINS + of_opponent as u8
}

/// The row of the embedding table for `pattern` in `slot`.
#[inline(always)]
pub(super) fn row(slot: usize, pattern: u8) -> usize {
    slot * PATTERNS + usize::from(pattern)
}

pub(super) fn is_blank(row: usize) -> bool {
    row % PATTERNS == usize::from(BLANK)
}

/// The rows that describe `node`, leaving out the blank ones.
#[cfg(any(test, feature = "training"))]
pub(super) fn rows(node: &Node) -> Vec<usize> {
    let patterns = node.codes().iter().flat_map(|&code| PATTERN_TABLE.get(code, node.turn));
    let mut rows = Vec::from_iter(patterns.enumerate().map(|(slot, &pattern)| row(slot, pattern)));
    rows.push(PATTERN_TABLE.due_row(node));
    rows.retain(|&row| !is_blank(row));
    rows
}

/// The row that `row` becomes in each rotation and mirror image of the board.
pub fn symmetric_rows(row: usize) -> [usize; SYMMETRIES] {
    let (slot, pattern) = (row / PATTERNS, row % PATTERNS);
    std::array::from_fn(|symmetry| {
        let image = |place| symmetric_place(place, symmetry);
        let slot = match (slot / SLOTS_PER_BOARD, slot % SLOTS_PER_BOARD) {
            _ if slot == FREE_MOVE_SLOT => slot,
            _ if slot >= FIRST_DUE_SLOT => FIRST_DUE_SLOT + image(slot - FIRST_DUE_SLOT),
            (board, WHOLE_BOARD) => image(board) * SLOTS_PER_BOARD + WHOLE_BOARD,
            (board, place) => image(board) * SLOTS_PER_BOARD + image(place),
        };
        slot * PATTERNS + pattern
    })
}

/// Each of the three bits of `symmetry` is one reflection. Places are numbered in reading order.
fn symmetric_place(place: usize, symmetry: usize) -> usize {
    let (mut row, mut column) = (place / 3, place % 3);
    if symmetry & 1 != 0 {
        row = 2 - row;
    }
    if symmetry & 2 != 0 {
        column = 2 - column;
    }
    if symmetry & 4 != 0 { 3 * column + row } else { 3 * row + column }
}
