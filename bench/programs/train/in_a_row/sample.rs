//! What the network for marks in a row learns from.

use noughts::{Cell, Player, Position};
use noughts_game::training::in_a_row::{self, CellInput};

/// A position, with the outputs that the network should learn for it.
pub struct Sample {
    pub mover: Player,
    pub cells: Box<[CellInput]>,
    /// The index in `cells` of the best move, unless every move lost.
    pub best: Option<usize>,
    /// The mover's expected share of the point.
    pub chance: f32,
}

impl Sample {
    pub fn new(position: &Position, best: Cell, chance: f32) -> Option<Self> {
        let cells = in_a_row::encode(position)?;
        let is_best = |input: &CellInput| input.is_candidate && input.cell == best;
        let best = if chance > 0.0 { cells.iter().position(is_best) } else { None };
        Some(Self { mover: position.turn(), cells: cells.into(), best, chance })
    }
}
