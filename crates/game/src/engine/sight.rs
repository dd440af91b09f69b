//! What the network is told of an empty cell: six rows of a table, each chosen by one thing.
//!
//! Four are for the shapes on the lines through it, one for the ring of eight cells round it, and
//! one for how many marks are a knight's move away.

use std::sync::LazyLock;

use crate::cell::{INDEX_COUNT, MAX_SIDE, STEPS};
use crate::threats::Crossing;
use crate::{Cell, Player};

/// By both players' shapes, for straight lines and then for diagonals.
pub const SHAPE_ROWS: usize = 2 * 256;

/// Rings that are mirror images share a row.
const RINGS: usize = 3_usize.pow(8);
const RING_ROWS: usize = 954;

/// Each player has from none to eight.
const KNIGHT_COUNTS: usize = 9;
const FIRST_KNIGHT_ROW: usize = SHAPE_ROWS + RING_ROWS;

/// The length of the table.
pub const ROWS: usize = FIRST_KNIGHT_ROW + KNIGHT_COUNTS * KNIGHT_COUNTS;

/// The rows, columns and diagonals of the largest board.
pub const LINES: usize = 6 * MAX_SIDE - 2;

const RING: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)];

/// The marks near a cell, as a sum with a term for each: the ring in base 3, and the knights above it.
pub(super) type Near = u32;

pub(super) struct Sight {
    row_of_ring: Vec<u16>,
    ring_of_row: Vec<usize>,
    /// By a mark's index and player: each cell that it is near, and its term there. Off the board that is 0.
    terms: Vec<[[(u32, Near); 16]; 2]>,
}

pub(super) static SIGHT: LazyLock<Sight> = LazyLock::new(|| {
    let (mut row_of_ring, mut ring_of_row) = (Vec::new(), Vec::new());
    for ring in 0..RINGS {
        let digits = digits(ring);
        let turned = |quarters: usize| (0..8).map(move |place| digits[(place + 2 * quarters) % 8]);
        let flipped =
            |quarters: usize| (0..8).map(move |place| digits[(8 + 2 * quarters - place) % 8]);
        let least =
            (0..4).flat_map(|q| [number(turned(q)), number(flipped(q))]).fold(ring, usize::min);
        if least == ring {
            row_of_ring.push((SHAPE_ROWS + ring_of_row.len()) as u16);
            ring_of_row.push(ring);
        } else {
            row_of_ring.push(row_of_ring[least]);
        }
    }
    let terms = (0..INDEX_COUNT).map(|index| [Player::X, Player::O].map(|it| terms(index, it)));
    Sight { row_of_ring, ring_of_row, terms: terms.collect() }
});

impl Sight {
    /// Gives `add` the index of each cell that a mark is near, and its term in that cell's [`Near`].
    #[inline(always)]
    pub fn spread(&self, mark: usize, player: Player, mut add: impl FnMut(usize, Near)) {
        for (index, term) in self.terms[mark][player as usize] {
            add(index as usize, term);
        }
    }

    /// As X sees it.
    #[inline(always)]
    pub fn rows(&self, crossing: Crossing, near: Near) -> [usize; 6] {
        let [across, down, falling, rising] = crossing.lines().map(usize::from);
        let ring = usize::from(self.row_of_ring[usize::from(near as u16)]);
        [across, down, 256 + falling, 256 + rising, ring, FIRST_KNIGHT_ROW + (near >> 16) as usize]
    }
}

/// The row for the same sight with the players swapped.
pub fn swapped(row: usize) -> usize {
    match row {
        ..SHAPE_ROWS => row & 256 | usize::from((row as u8).rotate_left(4)),
        SHAPE_ROWS..FIRST_KNIGHT_ROW => {
            let ring = digits(SIGHT.ring_of_row[row - SHAPE_ROWS]);
            SIGHT.row_of_ring[number(ring.into_iter().map(|digit| (3 - digit) % 3))].into()
        }
        _ => {
            let counts = row - FIRST_KNIGHT_ROW;
            FIRST_KNIGHT_ROW + counts % KNIGHT_COUNTS * KNIGHT_COUNTS + counts / KNIGHT_COUNTS
        }
    }
}

fn terms(mark: usize, player: Player) -> [(u32, Near); 16] {
    let stride = STEPS[1];
    std::array::from_fn(|place| {
        let ((down, right), term) = match RING.get(place) {
            Some(&step) => (step, (1 + player as Near) * Near::pow(3, place as u32)),
            None => (KNIGHT[place - RING.len()], (KNIGHT_COUNTS as Near).pow(player as u32) << 16),
        };
        let row = (mark / stride).wrapping_add_signed(down);
        let column = (mark % stride).wrapping_add_signed(right);
        if row.max(column) < MAX_SIDE {
            ((row * stride + column) as u32, term)
        } else {
            (mark as u32, 0)
        }
    })
}

/// The numbers of the four lines through a cell.
#[inline(always)]
pub fn lines_through(cell: Cell) -> [usize; 4] {
    let (row, column) = (cell.row(), cell.column());
    [row, MAX_SIDE + column, 3 * MAX_SIDE - 1 + row - column, 4 * MAX_SIDE - 1 + row + column]
}

fn digits(ring: usize) -> [usize; 8] {
    std::array::from_fn(|place| ring / 3_usize.pow(place as u32) % 3)
}

fn number(digits: impl DoubleEndedIterator<Item = usize>) -> usize {
    digits.rfold(0, |number, digit| 3 * number + digit)
}
