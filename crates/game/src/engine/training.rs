//! What the trainer in `bench/` needs of the engine. It is outside the promise on the API.

use super::network::Network;
pub use super::network::layer;
pub use super::weights::*;
use super::{Engine, search};
use crate::threats::{self, Grid, Threat};
use crate::{Cell, Player, Position};

/// A cell in play, as the network sees it.
pub struct Seen {
    /// The cell.
    pub cell: Cell,
    /// For two straight lines and then two diagonals, the index into [`Weights::lines`] from the
    /// mover's side.
    pub lines: [u8; 4],
    /// Whether the search would consider a move here.
    pub is_choice: bool,
}

/// Makes engines that play by `weights`.
pub fn engines(weights: &Weights) -> impl Fn() -> Engine + Sync + use<> {
    let network = Network::new(Weights::from_bytes(&weights.to_bytes()));
    move || Engine { pupil: Some(network.clone()), ..Engine::new() }
}

/// The network's input, or `None` where the search would not ask it.
pub fn input(position: &Position) -> Option<Vec<Seen>> {
    let mut grid = Grid::new(position);
    let is_forced = [Player::X, Player::O].iter().any(|&p| !grid.making(p, Threat::Win).is_empty());
    if is_forced || threats::win_by_fours(&mut grid).is_some() {
        return None;
    }
    let choices = search::choices(&grid);
    let seen = |cell: Cell| {
        let crossing = grid.crossing(cell);
        let crossing = if grid.turn() == Player::X { crossing } else { crossing.swapped() };
        Seen { cell, lines: crossing.lines(), is_choice: choices.contains(cell.index()) }
    };
    Some(grid.in_play().iter().map(Cell::from_index).map(seen).collect())
}
