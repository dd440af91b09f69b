//! The network's input. Each empty cell is described by six rows of an embedding table.
//!
//! Four rows stand for the shapes on the lines through the cell, one for the ring of eight cells
//! round it, and one for the numbers of marks that are a knight's move away.

use std::sync::LazyLock;

use crate::cell::{INDEX_COUNT, MAX_SIDE, STEPS};
use crate::threats::CellShapes;
use crate::{Cell, Player};

/// The number of combinations of a shape of X and a shape of O.
const SHAPE_PAIRS: usize = 256;

/// The table starts with a row for each pair of shapes on a straight line, and then on a diagonal.
pub const SHAPE_ROWS: usize = 2 * SHAPE_PAIRS;

/// The number of ways to fill a ring, each of whose eight cells is empty, X or O.
const RINGS: usize = 3_usize.pow(8);

/// The number of rows for rings. Rings that are rotations or mirror images of each other share one.
const RING_ROWS: usize = 954;

/// Each player has from 0 to 8 marks a knight's move away.
const KNIGHT_COUNTS: usize = 9;
const FIRST_KNIGHT_ROW: usize = SHAPE_ROWS + RING_ROWS;

/// The number of rows in the embedding table.
pub const EMBEDDING_ROWS: usize = FIRST_KNIGHT_ROW + KNIGHT_COUNTS * KNIGHT_COUNTS;

/// The number of rows, columns and diagonals on the largest board.
pub const LINES: usize = 6 * MAX_SIDE - 2;

const RING_OFFSETS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
const KNIGHT_OFFSETS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)];

/// The marks round a cell, as a number to which each mark adds a term.
///
/// The low 16 bits hold the ring in base 3, and the high 16 both players' knight counts in base 9.
pub(super) type Neighbourhood = u32;

/// Lookup tables that turn the surroundings of a cell into rows of the embedding table.
pub(super) struct InputEncoder {
    row_of_ring: Vec<u16>,
    /// For each of the rows for rings, the smallest ring that has it.
    ring_of_row: Vec<usize>,
    /// For a mark on each cell by each player: the cells near it, and its term in their
    /// neighbourhood.
    neighbours: Vec<[[(u32, Neighbourhood); 16]; 2]>,
}

pub(super) static ENCODER: LazyLock<InputEncoder> = LazyLock::new(InputEncoder::new);

impl InputEncoder {
    fn new() -> Self {
        let mut row_of_ring = Vec::new();
        let mut ring_of_row = Vec::new();
        for ring in 0..RINGS {
            let smallest = smallest_symmetric_ring(ring);
            if smallest == ring {
                row_of_ring.push((SHAPE_ROWS + ring_of_row.len()) as u16);
                ring_of_row.push(ring);
            } else {
                row_of_ring.push(row_of_ring[smallest]);
            }
        }
        let neighbours = (0..INDEX_COUNT)
            .map(|index| [Player::X, Player::O].map(|player| neighbours(index, player)))
            .collect();
        Self { row_of_ring, ring_of_row, neighbours }
    }

    /// Calls `visit` with the index of each cell near the `mark`, and the term that the mark adds
    /// to that cell's [`Neighbourhood`].
    #[inline(always)]
    pub fn for_each_neighbour(
        &self,
        mark: usize,
        player: Player,
        mut visit: impl FnMut(usize, Neighbourhood),
    ) {
        for (index, term) in self.neighbours[mark][player as usize] {
            visit(index as usize, term);
        }
    }

    /// The six rows that describe a cell from X's point of view.
    #[inline(always)]
    pub fn rows(&self, shapes: CellShapes, neighbourhood: Neighbourhood) -> [usize; 6] {
        let [across, down, falling, rising] = shape_rows(shapes);
        let ring = usize::from(self.row_of_ring[usize::from(neighbourhood as u16)]);
        let knights = FIRST_KNIGHT_ROW + (neighbourhood >> 16) as usize;
        [across, down, falling, rising, ring, knights]
    }
}

/// The rows for a cell's `shapes`, in the order of [`lines_through`]. Each is below [`SHAPE_ROWS`].
#[inline(always)]
pub(super) fn shape_rows(shapes: CellShapes) -> [usize; 4] {
    let [across, down, falling, rising] = shapes.bytes().map(usize::from);
    [across, down, SHAPE_PAIRS + falling, SHAPE_PAIRS + rising]
}

/// Whether this row for shapes says that neither player can complete a line there.
pub fn is_dead(shape_row: usize) -> bool {
    shape_row.is_multiple_of(SHAPE_PAIRS)
}

/// The row of the embedding table for the same pattern as `row`, but with X and O swapped.
pub fn swap_players(row: usize) -> usize {
    match row {
        ..SHAPE_ROWS => row & SHAPE_PAIRS | usize::from((row as u8).rotate_left(4)),
        SHAPE_ROWS..FIRST_KNIGHT_ROW => {
            let digits = ring_digits(ENCODER.ring_of_row[row - SHAPE_ROWS]);
            ENCODER.row_of_ring[ring_from_digits(digits.map(|digit| (3 - digit) % 3))].into()
        }
        _ => {
            let counts = row - FIRST_KNIGHT_ROW;
            FIRST_KNIGHT_ROW + counts % KNIGHT_COUNTS * KNIGHT_COUNTS + counts / KNIGHT_COUNTS
        }
    }
}

/// The numbers of the row, the column and the two diagonals through a cell, each below [`LINES`].
#[inline(always)]
pub fn lines_through(cell: Cell) -> [usize; 4] {
    let (row, column) = (cell.row(), cell.column());
    [row, MAX_SIDE + column, 3 * MAX_SIDE - 1 + row - column, 4 * MAX_SIDE - 1 + row + column]
}

/// The 16 cells near a mark, each with the term that the mark adds to its [`Neighbourhood`].
/// A cell off the board is replaced by the mark's own, with a term of 0.
fn neighbours(mark: usize, player: Player) -> [(u32, Neighbourhood); 16] {
    let stride = STEPS[1];
    std::array::from_fn(|i| {
        let ((down, right), term) = match RING_OFFSETS.get(i) {
            Some(&offset) => (offset, (1 + player as u32) * 3_u32.pow(i as u32)),
            None => {
                let term = (KNIGHT_COUNTS as u32).pow(player as u32) << 16;
                (KNIGHT_OFFSETS[i - RING_OFFSETS.len()], term)
            }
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

/// The smallest number among a ring's rotations and mirror images.
fn smallest_symmetric_ring(ring: usize) -> usize {
    let digits = ring_digits(ring);
    let mut smallest = ring;
    for turn in [0, 2, 4, 6] {
        let rotated = std::array::from_fn(|i| digits[(i + turn) % 8]);
        let mirrored = std::array::from_fn(|i| digits[(8 + turn - i) % 8]);
        smallest = smallest.min(ring_from_digits(rotated)).min(ring_from_digits(mirrored));
    }
    smallest
}

/// A ring's cells, clockwise: 0 for an empty one, 1 for X and 2 for O.
fn ring_digits(ring: usize) -> [usize; 8] {
    std::array::from_fn(|i| ring / 3_usize.pow(i as u32) % 3)
}

fn ring_from_digits(digits: [usize; 8]) -> usize {
    digits.into_iter().rfold(0, |ring, digit| 3 * ring + digit)
}
