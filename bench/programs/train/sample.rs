//! Turns a self-play game into training samples.

use anyhow::Context;

use crate::network::Network;
use crate::selfplay::SelfPlayGame;

/// A sample for each position of the game that the search would ask the network about.
///
/// The share `lambda` of a position's chance comes from how the game went on, and the rest from its
/// own search. This is the λ of temporal-difference learning.
pub fn samples<N: Network>(record: &SelfPlayGame, lambda: f32) -> anyhow::Result<Vec<N::Sample>> {
    let game = record.game()?;
    let played = game.positions().iter().zip(game.moves()).rev();
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for ((position, &cell), result) in played.zip(record.results.iter().rev()) {
        let (row, column) = result.best;
        let best = position.rules().cell(row, column).context("a move is off the board")?;
        let is_forced = result.chance == 0.0 || result.chance == 1.0;
        let chance = match later {
            // What came after another move than the best says little about this position.
            Some(reply) if cell == best && !is_forced => {
                lambda * (1.0 - reply) + (1.0 - lambda) * result.chance
            }
            _ => result.chance,
        };
        later = Some(chance);
        samples.extend(N::sample(position, best, chance));
    }
    Ok(samples)
}
