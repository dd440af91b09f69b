//! What a game teaches: positions, each with a chance and a best move.

use noughts::Player;
use noughts_game::training::{self, Seen};

use crate::selfplay::Record;

/// How much of a position's chance comes from how the game went on, and not from its own search.
/// This is the λ of temporal-difference learning.
const HINDSIGHT: f32 = 0.75;

pub struct Sample {
    pub mover: Player,
    pub cells: Box<[Seen]>,
    /// The index of the best move, unless every move lost.
    pub best: Option<usize>,
    pub chance: f32,
}

pub fn samples(record: &Record) -> anyhow::Result<Vec<Sample>> {
    let game = record.game()?;
    let played = game.positions().iter().zip(game.moves()).rev();
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for ((position, cell), thought) in played.zip(record.thoughts.iter().rev()) {
        // What came after another move than the best says little about this position.
        let followed = later.filter(|_| (cell.row(), cell.column()) == thought.best);
        let is_forced = thought.chance == 0.0 || thought.chance == 1.0;
        let chance = match followed {
            Some(reply) if !is_forced => {
                HINDSIGHT * (1.0 - reply) + (1.0 - HINDSIGHT) * thought.chance
            }
            _ => thought.chance,
        };
        later = Some(chance);
        if let Some(cells) = training::input(position) {
            let is_best = |seen: &Seen| {
                seen.is_choice && (seen.cell.row(), seen.cell.column()) == thought.best
            };
            let best = cells.iter().position(is_best).filter(|_| thought.chance > 0.0);
            samples.push(Sample { mover: position.turn(), cells: cells.into(), best, chance });
        }
    }
    Ok(samples)
}
