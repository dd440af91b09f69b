//! What a game teaches: positions, each with a chance and a best move.

use noughts_game::training::{self, Seen};

use crate::selfplay::Record;

/// How much of a position's chance comes from how the game went on, and not from its own search.
/// This is the λ of temporal-difference learning.
const HINDSIGHT: f32 = 0.75;

pub struct Sample {
    pub groups: Box<[Group]>,
    /// The index of the best move's group, unless every move lost.
    pub best: Option<usize>,
    pub chance: f32,
}

/// Cells that look alike to the network.
#[derive(Clone, Copy)]
pub struct Group {
    pub lines: [u8; 4],
    pub cells: u8,
    /// How many of them the search would consider.
    pub choices: u8,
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
            let best = (thought.chance > 0.0).then_some(thought.best);
            samples.push(grouped(cells, best, chance));
        }
    }
    Ok(samples)
}

fn grouped(mut cells: Vec<Seen>, best: Option<(usize, usize)>, chance: f32) -> Sample {
    for seen in &mut cells {
        seen.lines.chunks_mut(2).for_each(<[u8]>::sort);
    }
    cells.sort_by_key(|seen| seen.lines);
    let alike = || cells.chunk_by(|a, b| a.lines == b.lines);
    let group = |cells: &[Seen]| Group {
        lines: cells[0].lines,
        cells: cells.len() as u8,
        choices: cells.iter().filter(|seen| seen.is_choice).count() as u8,
    };
    let is_best =
        |seen: &Seen| seen.is_choice && Some((seen.cell.row(), seen.cell.column())) == best;
    Sample {
        groups: alike().map(group).collect(),
        best: alike().position(|cells| cells.iter().any(is_best)),
        chance,
    }
}
