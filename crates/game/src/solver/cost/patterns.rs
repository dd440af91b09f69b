//! The network's input: what surrounds each empty cell, along its row, column and two diagonals.

use std::array;

use crate::Rules;
use crate::bits::BitSet;
use crate::solver::node::{Node, Role};
use crate::solver::numbering::Numbering;

/// The patterns describe lines of this length.
pub const LINE_LENGTH: usize = 5;

/// How far a line through a cell extends from it.
const REACH: usize = LINE_LENGTH - 1;

/// Steps in rows and columns. Flipping the lowest bit of an index gives the opposite direction.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// The number of patterns for one role. Pattern 0 is that of a direction without a live line.
pub const PATTERNS_PER_ROLE: usize = 471;

/// The four nearest cells in one direction, the nearest in the lowest bit. The low half marks those
/// that the attacker cannot use, and the high half those that the defender cannot.
pub type Ray = u8;

/// The bits of a [`Ray`] whose nearest cell has a mark of the defender, or of the attacker.
pub const DEFENDER_MARK: Ray = 0x01;
const ATTACKER_MARK: Ray = 0x10;

/// A cell's rays, in the order of [`DIRECTIONS`].
pub type Rays = [Ray; 8];

/// What one role can use of a ray: a bit for each cell up to the first obstacle, which is set for
/// the role's own marks, and then a leading 1.
type Side = u8;

/// The number of values that a [`Side`] fits in.
const SIDES: usize = 2 << REACH;

/// A neighbour that is empty.
pub struct Neighbour {
    pub cell: usize,
    /// The direction in which it lies.
    pub direction: usize,
    /// The number of cells in between.
    pub gap: usize,
}

/// The tables from which the patterns on one board are computed.
pub struct Patterns {
    /// For each cell and direction, the nearest cells. One that is off the board has a spare number.
    neighbours: Vec<[[u8; REACH]; 8]>,
    /// The rays of each cell on the empty board, and of the spare cell.
    empty_board: Vec<Rays>,
    /// For each role, its side of each ray.
    sides: [[Side; 256]; 2],
    /// The pattern that two opposite sides make.
    numbers: [[u16; SIDES]; SIDES],
}

impl Patterns {
    /// The board must have fewer than 256 cells.
    pub fn new(rules: Rules, numbering: &Numbering) -> Self {
        let spare = rules.cell_count();
        let mut neighbours = vec![[[spare as u8; REACH]; 8]; spare];
        let mut empty_board = vec![Rays::default(); spare + 1];
        for cell in rules.cells() {
            let number = numbering.number(cell);
            for (direction, &(down, right)) in DIRECTIONS.iter().enumerate() {
                for (gap, neighbour) in neighbours[number][direction].iter_mut().enumerate() {
                    let shift =
                        |from: usize, step| from.wrapping_add_signed(step * (gap as isize + 1));
                    match rules.cell(shift(cell.row(), down), shift(cell.column(), right)) {
                        Some(other) => *neighbour = numbering.number(other) as u8,
                        None => {
                            empty_board[number][direction] |= (DEFENDER_MARK | ATTACKER_MARK) << gap
                        }
                    }
                }
            }
        }
        let attacker = array::from_fn(|ray| side(ray as Ray & 0x0f, ray as Ray >> REACH));
        let defender = array::from_fn(|ray| side(ray as Ray >> REACH, ray as Ray & 0x0f));
        let mut numbers = [[0; SIDES]; SIDES];
        for (number, [first, second]) in (1..).zip(live_patterns()) {
            numbers[usize::from(first)][usize::from(second)] = number;
            numbers[usize::from(second)][usize::from(first)] = number;
        }
        Self { neighbours, empty_board, sides: [attacker, defender], numbers }
    }

    /// Fills `rays` with those of each cell of `node`.
    #[inline(always)]
    pub fn find_rays<const WORDS: usize>(&self, node: &Node<WORDS>, rays: &mut Vec<Rays>) {
        rays.clone_from(&self.empty_board);
        for cell in (BitSet::<WORDS>(array::from_fn(|word| !node.empty.0[word]))).iter() {
            let Some(neighbours) = self.neighbours.get(cell) else { break };
            let mark =
                if node.defender_marks.contains(cell) { DEFENDER_MARK } else { ATTACKER_MARK };
            for (direction, neighbours) in neighbours.iter().enumerate() {
                for (gap, &neighbour) in neighbours.iter().enumerate() {
                    rays[usize::from(neighbour)][direction ^ 1] |= mark << gap;
                }
            }
        }
    }

    /// The empty cells whose patterns a mark on `cell`, which has these `rays`, may change.
    #[inline(always)]
    pub fn empty_neighbours(&self, cell: usize, rays: Rays) -> impl Iterator<Item = Neighbour> {
        const LOW_HALVES: u64 = u64::from_le_bytes([0x0f; 8]);
        let rays = u64::from_le_bytes(rays);
        let neighbours = &self.neighbours[cell];
        BitSet([!(rays | rays >> REACH) & LOW_HALVES]).iter().map(move |bit| {
            let (direction, gap) = (bit / 8 % 8, bit % REACH);
            Neighbour { cell: neighbours[direction][gap].into(), direction, gap }
        })
    }

    /// The attacker's and the defender's pattern for a cell with these two opposite rays.
    #[inline(always)]
    pub fn between(&self, first: Ray, second: Ray) -> [usize; 2] {
        let pattern = |role: Role| {
            let side = |ray: Ray| usize::from(self.sides[role as usize][usize::from(ray)]) % SIDES;
            role as usize * PATTERNS_PER_ROLE + usize::from(self.numbers[side(first)][side(second)])
        };
        [pattern(Role::Attacker), pattern(Role::Defender)]
    }

    /// All the patterns of a cell with these rays.
    #[inline(always)]
    pub fn around(&self, rays: Rays) -> [usize; 8] {
        let mut patterns = [0; 8];
        for i in [0, 2, 4, 6] {
            [patterns[i], patterns[i + 1]] = self.between(rays[i], rays[i + 1]);
        }
        patterns
    }
}

fn side(obstacles: u8, own_marks: u8) -> Side {
    let end = 1 << (obstacles | 1 << REACH).trailing_zeros();
    end | own_marks & (end - 1)
}

/// The pairs of sides that have room for a line, in the order of their patterns from 1.
pub fn live_patterns() -> impl Iterator<Item = [Side; 2]> {
    let pairs = (1..SIDES as Side).flat_map(|first| (1..=first).map(move |second| [first, second]));
    pairs.filter(|[first, second]| (first.ilog2() + second.ilog2()) as usize >= REACH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_has_a_number() {
        assert_eq!(1 + live_patterns().count(), PATTERNS_PER_ROLE);
    }
}
