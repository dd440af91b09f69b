//! The network's input. Each small board has twelve *slots*, and each slot holds one *pattern*.
//!
//! | Slot | Its pattern says |
//! |---|---|
//! | each cell | what each player would make there, and whether the cell gives a free move |
//! | the whole board | the best that each player can make in it, or who has won it |
//! | its place on the large board | what each player would make by winning it, and who can do so at once |
//! | due | the same as the whole board, but only while the mover has to play there |
//!
//! A pattern does not say which marks lead to it. Each pattern in each slot has a row in the
//! network's embedding table, and one more row stands for a free move.

use std::sync::LazyLock;

use fearless_simd::{Simd, prelude::*, u8x16};

use crate::place::Places;
use crate::ultimate::{BoardCode, Node};
use crate::{Place, Player};

/// The rotations and mirror images of the board.
pub const SYMMETRIES: usize = 8;

/// The first nine slots of a small board are its cells.
const WHOLE_BOARD: usize = 9;
const ON_LARGE_BOARD: usize = 10;
const DUE: usize = 11;
pub(super) const SLOTS: usize = DUE + 1;

/// What a player would make with a mark on an empty cell, or by winning an open small board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    /// Every line through that place is blocked.
    Nothing,
    One,
    Threat,
    Fork,
    Win,
}

const GAINS: u8 = Gain::Win as u8 + 1;

/// The number of ways to pair a gain of the mover with a gain of the opponent.
const PAIRS: u8 = GAINS * GAINS;

/// The pattern of a slot that says nothing, such as a cell that is taken. It has no weights.
const BLANK: u8 = 0;
const WON_BY_MOVER: u8 = 1 + PAIRS;
const WON_BY_OPPONENT: u8 = WON_BY_MOVER + 1;

/// The number of patterns that a slot can hold, counting the blank.
const fn pattern_count(slot: usize) -> usize {
    let count = match slot {
        WHOLE_BOARD => WON_BY_OPPONENT + 1,
        ON_LARGE_BOARD => 1 + 4 * PAIRS,
        DUE => 1 + PAIRS,
        _ => 1 + 2 * PAIRS,
    };
    count as usize
}

/// Where each slot's rows start, among those of one small board. The last entry is their number.
const FIRST_ROWS: [usize; SLOTS + 1] = {
    let mut rows = [0; SLOTS + 1];
    let mut slot = 0;
    while slot < SLOTS {
        rows[slot + 1] = rows[slot] + pattern_count(slot);
        slot += 1;
    }
    rows
};

const ROWS_PER_BOARD: usize = FIRST_ROWS[SLOTS];
const FREE_MOVE_ROW: usize = 9 * ROWS_PER_BOARD;

/// The number of rows in the embedding table.
pub const EMBEDDING_ROWS: usize = FREE_MOVE_ROW + 1;

/// The patterns in the slots of one small board, padded with blanks to fill a SIMD vector. The slot
/// `DUE` is left blank here, since it changes with every move.
pub(super) type BoardPatterns = [u8; 16];

pub(super) const ALL_BLANK: BoardPatterns = [BLANK; _];

/// What is looked up to find the patterns of a position.
pub(super) struct PatternTable {
    /// For each code of a small board, the part of its patterns that does not depend on the other
    /// boards, with X to move and with O to move.
    small_boards: Vec<[BoardPatterns; 2]>,
    /// A player's gain for each small board. The index is the code of a board that has the boards
    /// which the player has won as crosses, and those that they can no longer win as noughts.
    large_board: Vec<[Gain; 9]>,
    /// For each set of open boards, what is added to the pattern of a cell that gives a free move.
    free_moves: Vec<BoardPatterns>,
}

pub(super) static PATTERN_TABLE: LazyLock<PatternTable> = LazyLock::new(PatternTable::new);

impl PatternTable {
    fn new() -> Self {
        let mut small_boards = vec![[ALL_BLANK; 2]; BoardCode::COUNT];
        let mut large_board = vec![[Gain::Nothing; 9]; BoardCode::COUNT];
        for own in Places::all_sets().filter(|marks| !marks.has_line()) {
            for other in Places::all_sets().filter(|&other| (own & other).is_empty()) {
                let code = BoardCode::open(own, other).index();
                large_board[code] = Place::ALL.map(|place| gain(own, other, place));
                let patterns = open_board_patterns(own, other);
                small_boards[code][Player::X as usize] = patterns;
                small_boards[BoardCode::open(other, own).index()][Player::O as usize] = patterns;
            }
        }
        for winner in [Player::X, Player::O] {
            let patterns = &mut small_boards[BoardCode::won_by(winner).index()];
            patterns[winner as usize][WHOLE_BOARD] = WON_BY_MOVER;
            patterns[winner.other() as usize][WHOLE_BOARD] = WON_BY_OPPONENT;
        }
        let free_moves = Places::all_sets().map(|open| {
            let mut added = ALL_BLANK;
            for closed in (!open).iter() {
                added[closed as usize] = PAIRS;
            }
            added
        });
        Self { small_boards, large_board, free_moves: free_moves.collect() }
    }

    /// The patterns of each small board.
    #[inline(always)]
    pub fn patterns<S: Simd>(&self, simd: S, node: &Node) -> [BoardPatterns; 9] {
        let own_gains = self.gains_on_large_board(node, node.turn);
        let other_gains = self.gains_on_large_board(node, node.turn.other());
        let free_moves = u8x16::from_slice(simd, &self.free_moves[node.board.open().index()]);
        let blank = u8x16::splat(simd, BLANK);
        let mut only_large_board = ALL_BLANK;
        only_large_board[ON_LARGE_BOARD] = u8::MAX;
        let only_large_board = u8x16::from_slice(simd, &only_large_board);

        let mut patterns = [ALL_BLANK; 9];
        for board in 0..9 {
            let alone = u8x16::from_slice(simd, self.small_board(node, board));
            let gains = u8x16::splat(simd, pair(own_gains[board], other_gains[board]));
            let in_context = alone + free_moves + (gains & only_large_board);
            alone.simd_eq(blank).select(blank, in_context).store_slice(&mut patterns[board]);
        }
        patterns
    }

    /// The row that says where the mover has to play, and what can be made there.
    #[inline(always)]
    pub fn due_row(&self, node: &Node) -> usize {
        match node.board.due() {
            Some(due) => row(due as usize, DUE, self.small_board(node, due as usize)[WHOLE_BOARD]),
            None => FREE_MOVE_ROW,
        }
    }

    #[inline(always)]
    fn small_board(&self, node: &Node, board: usize) -> &BoardPatterns {
        &self.small_boards[node.codes()[board].index()][node.turn as usize]
    }

    #[inline(always)]
    fn gains_on_large_board(&self, node: &Node, player: Player) -> &[Gain; 9] {
        let code = BoardCode::open(node.board.won(player), !node.possible_boards(player));
        &self.large_board[code.index()]
    }
}

/// The patterns of an open small board, before the other boards are taken into account.
fn open_board_patterns(own: Places, other: Places) -> BoardPatterns {
    let mut patterns = ALL_BLANK;
    let (mut own_best, mut other_best) = (Gain::Nothing, Gain::Nothing);
    for place in (!(own | other)).iter() {
        let (own_gain, other_gain) = (gain(own, other, place), gain(other, own, place));
        patterns[place as usize] = 1 + pair(own_gain, other_gain);
        own_best = own_best.max(own_gain);
        other_best = other_best.max(other_gain);
    }
    patterns[WHOLE_BOARD] = 1 + pair(own_best, other_best);
    let who_can_win = u8::from(own_best == Gain::Win) + 2 * u8::from(other_best == Gain::Win);
    patterns[ON_LARGE_BOARD] = 1 + who_can_win * PAIRS;
    patterns
}

fn gain(own: Places, other: Places, place: Place) -> Gain {
    if other.contains(place) {
        return Gain::Nothing;
    }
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

/// Numbers two gains from 0 up to `PAIRS`.
#[inline(always)]
fn pair(of_mover: Gain, of_opponent: Gain) -> u8 {
    of_mover as u8 * GAINS + of_opponent as u8
}

/// The row of the embedding table for `pattern` in one slot of a small board.
#[inline(always)]
pub(super) fn row(board: usize, slot: usize, pattern: u8) -> usize {
    board * ROWS_PER_BOARD + FIRST_ROWS[slot] + usize::from(pattern)
}

pub(super) fn is_blank(row: usize) -> bool {
    row != FREE_MOVE_ROW && FIRST_ROWS.contains(&(row % ROWS_PER_BOARD))
}

/// The rows that describe `node`, leaving out the blank ones.
#[cfg(any(test, feature = "training"))]
pub(super) fn rows(node: &Node) -> Vec<usize> {
    let patterns = fearless_simd::dispatch!(fearless_simd::Level::new(), simd => PATTERN_TABLE.patterns(simd, node));
    let mut rows = vec![PATTERN_TABLE.due_row(node)];
    for (board, patterns) in patterns.iter().enumerate() {
        let filled = patterns.iter().enumerate().filter(|&(_, &pattern)| pattern != BLANK);
        rows.extend(filled.map(|(slot, &pattern)| row(board, slot, pattern)));
    }
    rows
}

/// For each row, the row that it becomes in each rotation and mirror image of the board.
pub fn symmetric_rows() -> Vec<[u16; SYMMETRIES]> {
    let mut rows = vec![[FREE_MOVE_ROW as u16; SYMMETRIES]; EMBEDDING_ROWS];
    for board in 0..9 {
        for slot in 0..SLOTS {
            for pattern in 0..pattern_count(slot) as u8 {
                rows[row(board, slot, pattern)] = std::array::from_fn(|symmetry| {
                    let image = |place| symmetric_place(place, symmetry);
                    let slot = if slot < WHOLE_BOARD { image(slot) } else { slot };
                    row(image(board), slot, pattern) as u16
                });
            }
        }
    }
    rows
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
