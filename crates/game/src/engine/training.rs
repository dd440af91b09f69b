//! What the trainer in `bench/` needs of the engine. It is outside the promise on the API.

use std::sync::Arc;

use super::network::Network;
pub use super::network::{policy, summarise};
use super::sight::SIGHT;
pub use super::sight::{LINES, ROWS, SHAPE_ROWS, lines_through, swapped};
use super::table::Table;
pub use super::weights::*;
use super::{Engine, search};
use crate::threats::{self, Grid, PADDED_CELLS, Threat};
use crate::{Cell, Player, Position};

/// A cell in play, as the network sees it.
pub struct Seen {
    /// The cell.
    pub cell: Cell,
    /// Into [`Weights::sights`], from X's side.
    pub rows: [u16; 6],
    /// Whether the search would consider a move here.
    pub is_choice: bool,
}

/// Makes engines that play by `weights`.
pub fn engines(weights: &Weights) -> impl Fn() -> Engine + Sync + use<> {
    let network = Arc::new(Network::new(Weights::from_bytes(&weights.to_bytes())));
    // The next generation learns from these chances, which would shrink every time if they were scaled.
    move || Engine { network: Arc::clone(&network), confidence: 1.0, table: Table::default() }
}

/// The network's input, or `None` where the search would not ask it.
pub fn input(position: &Position) -> Option<Vec<Seen>> {
    let mut grid = Grid::new(position);
    let is_forced = [Player::X, Player::O].iter().any(|&p| !grid.making(p, Threat::Win).is_empty());
    if is_forced || threats::win_by_fours(&mut grid).is_some() {
        return None;
    }
    let (choices, mut near) = (search::choices(&grid), [0; PADDED_CELLS]);
    for player in [Player::X, Player::O] {
        for mark in grid.marks(player).iter() {
            SIGHT.spread(mark, player, |index, term| near[index] += term);
        }
    }
    let seen = |cell: Cell| Seen {
        cell,
        rows: SIGHT.rows(grid.crossing(cell), near[cell.index()]).map(|row| row as u16),
        is_choice: choices.contains(cell.index()),
    };
    Some(grid.in_play().iter().map(Cell::from_index).map(seen).collect())
}
