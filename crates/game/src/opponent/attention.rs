//! What a person sees of a large board in one turn. A line is seen or overlooked as a whole.
//!
//! People overlook the other's lines sooner than their own, and a line sooner if it has a gap,
//! is a diagonal, or is far from where they are busy.

use rand::{Rng, RngExt};

use crate::bits::scramble;
use crate::threats::{Grid, Shape};
use crate::{Cell, Player, Position};

/// How much likelier, or less likely, each of those is to be overlooked.
const OWN: f64 = 0.4;
const FOUR: f64 = 0.4;
const OWN_FOUR: f64 = 0.25;
const GAP: f64 = 2.0;
const DIAGONAL: f64 = 1.4;
const FAR: f64 = 1.5;

const MOST_THAT_IS_NEAR: usize = 3;

/// A gap counts if it is at most this far along the line.
const REACH_OF_A_GAP: isize = 3;

pub(super) struct Attention<'a> {
    position: &'a Position,
    grid: Grid,
    /// The chance to overlook a plain three of the other's, close by.
    blindness: f64,
    luck: u64,
    /// Where the mover would most like to build.
    focus: Cell,
}

impl<'a> Attention<'a> {
    pub fn new(position: &'a Position, blindness: f64, rng: &mut impl Rng) -> Self {
        let grid = Grid::new(position);
        let focus = position.legal_moves().max_by_key(|&cell| grid.weight(position.turn(), cell));
        let focus = focus.unwrap_or(position.rules().centre());
        Self { position, grid, blindness, luck: rng.random(), focus }
    }

    /// What `player` seems to make on `cell`, in each direction.
    pub fn shapes(&self, player: Player, cell: Cell) -> [Shape; 4] {
        let mut shapes = self.grid.crossing(cell).shapes(player);
        for (direction, shape) in shapes.iter_mut().enumerate() {
            if *shape >= Shape::Two && self.overlooks(player, cell, direction, *shape) {
                *shape = Shape::Lone;
            }
        }
        shapes
    }

    /// Whether it does not see a four or an open three, of either player.
    pub fn misses_a_threat(&self) -> bool {
        let threats = |shapes: [Shape; 4]| shapes.map(|shape| shape >= Shape::OpenFour);
        self.position.legal_moves().any(|cell| {
            [Player::X, Player::O].into_iter().any(|player| {
                let shapes = self.grid.crossing(cell).shapes(player);
                threats(shapes) != [false; 4]
                    && threats(self.shapes(player, cell)) != threats(shapes)
            })
        })
    }

    fn overlooks(&self, player: Player, cell: Cell, direction: usize, shape: Shape) -> bool {
        let (down, right): (isize, isize) = [(0, 1), (1, 0), (1, 1), (1, -1)][direction];
        // The same all along the line, and how far from the focus it passes.
        let line = |cell: Cell| cell.row() as isize * right - cell.column() as isize * down;
        let mark = |steps: isize| {
            let row = cell.row().checked_add_signed(steps * down);
            let place = row.zip(cell.column().checked_add_signed(steps * right));
            let beside = place.and_then(|(row, column)| self.position.rules().cell(row, column));
            self.position.mark(beside?)
        };
        let is_gap =
            |at: isize| [at - 1, at, at + 1].map(mark) == [Some(player), None, Some(player)];
        let (is_own, is_four) = (player == self.position.turn(), shape == Shape::Five);
        let causes = [
            (is_own, OWN),
            (is_four, FOUR),
            (is_own && is_four, OWN_FOUR),
            ((-REACH_OF_A_GAP..=REACH_OF_A_GAP).any(is_gap), GAP),
            (down != 0 && right != 0, DIAGONAL),
            (line(cell).abs_diff(line(self.focus)) > MOST_THAT_IS_NEAR, FAR),
        ];
        let odds = causes.into_iter().filter(|&(holds, _)| holds).map(|(_, factor)| factor);
        let odds = odds.product::<f64>() * self.blindness / (1.0 - self.blindness);
        let name = (line(cell) * 4 + direction as isize) * 2 + player as isize;
        let roll = scramble(self.luck ^ name as u64) as f64 / u64::MAX as f64;
        roll < odds / (1.0 + odds)
    }
}
