//! A model of what a person notices on a large board. Each line is seen or overlooked as a whole.
//!
//! People overlook the opponent's lines sooner than their own, and a line sooner if it has a gap,
//! is a diagonal, or is far from where they are building.

use rand::{Rng, RngExt};

use crate::bits::mix_bits;
use crate::threats::{Shape, ThreatBoard};
use crate::{Cell, Player, Position};

// The odds of overlooking a line are multiplied by each of these factors that applies to it.
const OWN_LINE_FACTOR: f64 = 0.4;
const FOUR_FACTOR: f64 = 0.4;
const OWN_FOUR_FACTOR: f64 = 0.25;
const GAP_FACTOR: f64 = 2.0;
const DIAGONAL_FACTOR: f64 = 1.4;
const FAR_FACTOR: f64 = 1.5;

/// A line is far away if it passes the mover's focus at more than this distance.
const MAX_NEAR_DISTANCE: usize = 3;

/// A gap in a line counts if it is at most this many cells from the cell in question.
const MAX_GAP_DISTANCE: isize = 3;

/// The steps down and to the right of the four directions, in the order that shapes have.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A position as the player to move sees it during one turn, with some lines overlooked.
pub(super) struct Perception<'a> {
    position: &'a Position,
    board: ThreatBoard,
    /// The probability of overlooking a line to which no factor applies.
    miss_rate: f64,
    /// Decides which lines are overlooked this turn.
    seed: u64,
    /// The cell where the mover would most like to build.
    focus: Cell,
}

impl<'a> Perception<'a> {
    pub fn new(position: &'a Position, miss_rate: f64, rng: &mut impl Rng) -> Self {
        let board = ThreatBoard::new(position);
        let focus = position.legal_moves().max_by_key(|&cell| board.weight(position.turn(), cell));
        let focus = focus.unwrap_or(position.rules().centre());
        Self { position, board, miss_rate, seed: rng.random(), focus }
    }

    /// What `player` seems to make on `cell`, in each direction.
    pub fn shapes(&self, player: Player, cell: Cell) -> [Shape; 4] {
        let mut shapes = self.board.shapes_at(cell).of(player);
        for (direction, shape) in shapes.iter_mut().enumerate() {
            if *shape >= Shape::Two && self.overlooks(player, cell, direction, *shape) {
                *shape = Shape::One;
            }
        }
        shapes
    }

    /// Whether the mover overlooks a four or an open three of either player.
    pub fn misses_a_threat(&self) -> bool {
        let threats = |shapes: [Shape; 4]| shapes.map(|shape| shape >= Shape::OpenFour);
        self.position.legal_moves().any(|cell| {
            [Player::X, Player::O].into_iter().any(|player| {
                let real = threats(self.board.shapes_at(cell).of(player));
                real != [false; 4] && threats(self.shapes(player, cell)) != real
            })
        })
    }

    /// Whether the mover overlooks the line on which `player` would make `shape` at `cell`.
    fn overlooks(&self, player: Player, cell: Cell, direction: usize, shape: Shape) -> bool {
        let (down, right) = DIRECTIONS[direction];
        // This number is the same for all cells on a line, and differs by 1 between neighbouring
        // lines.
        let line_number = |cell: Cell| cell.row() as isize * right - cell.column() as isize * down;
        let mark_at = |steps: isize| {
            let row = cell.row().checked_add_signed(steps * down)?;
            let column = cell.column().checked_add_signed(steps * right)?;
            self.position.mark(self.position.rules().cell(row, column)?)
        };
        let is_gap =
            |at: isize| [at - 1, at, at + 1].map(mark_at) == [Some(player), None, Some(player)];
        let is_own = player == self.position.turn();
        let is_four = shape == Shape::Five;
        let factors = [
            (is_own, OWN_LINE_FACTOR),
            (is_four, FOUR_FACTOR),
            (is_own && is_four, OWN_FOUR_FACTOR),
            ((-MAX_GAP_DISTANCE..=MAX_GAP_DISTANCE).any(is_gap), GAP_FACTOR),
            (down != 0 && right != 0, DIAGONAL_FACTOR),
            (line_number(cell).abs_diff(line_number(self.focus)) > MAX_NEAR_DISTANCE, FAR_FACTOR),
        ];
        let factor: f64 =
            factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
        let odds = factor * self.miss_rate / (1.0 - self.miss_rate);

        // The random number is a hash of the line, so that every cell on it gets the same one.
        let line_id = (line_number(cell) * 4 + direction as isize) * 2 + player as isize;
        let random = mix_bits(self.seed ^ line_id as u64) as f64 / u64::MAX as f64;
        random < odds / (1.0 + odds)
    }
}
