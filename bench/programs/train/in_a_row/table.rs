//! A table of weights with a row for each pattern, and the gradients for its rows.

use std::array;

use noughts_game::training::FEATURES;
use noughts_game::training::in_a_row::swap_players;

use crate::network::{add_scaled, rounded};

/// The features of a cell or a line: first for X, and then for O.
pub type Features = [f32; 2 * FEATURES];

/// Both players use the same weights, so each row here joins those for X's and O's points of view.
pub struct Table {
    pub rows: Vec<Features>,
    /// The gradient of the loss for each row, summed over the batch so far.
    pub gradients: Vec<Features>,
}

impl Table {
    /// Rounds the `weights` as the engine does, to fixed point in which `scale` stands for 1.
    pub fn new(weights: &[[f32; FEATURES]], scale: i16) -> Self {
        let weights = Vec::from_iter(weights.iter().map(|row| row.map(|it| rounded(it, scale))));
        let both_sides = |row| joined([weights[row], weights[swap_players(row)]]);
        Self {
            rows: (0..weights.len()).map(both_sides).collect(),
            gradients: vec![[0.0; _]; weights.len()],
        }
    }

    /// The gradient for each row of the weights that the table was made from.
    pub fn into_gradients(self) -> Vec<[f32; FEATURES]> {
        let mut of_weights = vec![[0.0; _]; self.rows.len()];
        for (row, gradients) in self.gradients.iter().enumerate() {
            add_scaled(&mut of_weights[row], 1.0, &gradients[..FEATURES]);
            add_scaled(&mut of_weights[swap_players(row)], 1.0, &gradients[FEATURES..]);
        }
        of_weights
    }
}

/// X's half of the features followed by O's.
pub fn joined(sides: [[f32; FEATURES]; 2]) -> Features {
    array::from_fn(|i| sides.as_flattened()[i])
}
