//! Turns a self-play game into training samples.

use anyhow::Context;

use crate::network::Network;
use crate::selfplay::SelfPlayGame;

/// How much of a position's chance comes from how the game went on, and not from its own search.
/// This is the λ of temporal-difference learning.
const LAMBDA: f32 = 0.75;

/// A sample for each position of the game that the search would ask the network about.
pub fn samples<N: Network>(record: &SelfPlayGame) -> anyhow::Result<Vec<N::Sample>> {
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
                LAMBDA * (1.0 - reply) + (1.0 - LAMBDA) * result.chance
            }
            _ => result.chance,
        };
        later = Some(chance);
        samples.extend(N::sample(position, best, chance));
    }
    Ok(samples)
}
