//! Turns a self-play game into training samples.

use noughts::Player;
use noughts_game::training::{self, CellInput};

use crate::selfplay::SelfPlayGame;

/// How much of a position's chance comes from how the game went on, and not from its own search.
/// This is the λ of temporal-difference learning.
const LAMBDA: f32 = 0.75;

/// A position, with the outputs that the network should learn for it.
pub struct Sample {
    pub mover: Player,
    pub cells: Box<[CellInput]>,
    /// The index in `cells` of the best move, unless every move lost.
    pub best: Option<usize>,
    /// The mover's expected share of the point.
    pub chance: f32,
}

/// A sample for each position of the game that the search would ask the network about.
pub fn samples(record: &SelfPlayGame) -> anyhow::Result<Vec<Sample>> {
    let game = record.game()?;
    let played = game.positions().iter().zip(game.moves()).rev();
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for ((position, cell), result) in played.zip(record.results.iter().rev()) {
        // What came after another move than the best says little about this position.
        let played_best = (cell.row(), cell.column()) == result.best;
        let is_forced = result.chance == 0.0 || result.chance == 1.0;
        let chance = match later {
            Some(reply) if played_best && !is_forced => {
                LAMBDA * (1.0 - reply) + (1.0 - LAMBDA) * result.chance
            }
            _ => result.chance,
        };
        later = Some(chance);
        if let Some(cells) = training::encode(position) {
            let is_best = |input: &CellInput| {
                input.is_candidate && (input.cell.row(), input.cell.column()) == result.best
            };
            let best = if result.chance > 0.0 { cells.iter().position(is_best) } else { None };
            samples.push(Sample { mover: position.turn(), cells: cells.into(), best, chance });
        }
    }
    Ok(samples)
}
