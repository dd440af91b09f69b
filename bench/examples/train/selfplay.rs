//! Games of the engine against itself, with what it thought of each position.

use noughts::{Engine, Game, Limit, Rules};
use noughts_bench::openings;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

const SIDES: [usize; 8] = [11, 15, 15, 15, 15, 15, 15, 20];

/// An opening is drawn again until it is about even, but not for ever: lopsided games teach too.
const TRIES_FOR_AN_OPENING: usize = 8;
const POSITIONS_FOR_AN_OPENING: u64 = 100;
const MARGIN_OF_AN_OPENING: f64 = 0.2;

/// A search meets many poor moves, so now and then one of the next best is played.
const EXPLORING: f64 = 0.08;
const MOVES_TO_EXPLORE: usize = 8;
const POSITIONS_FOR_EXPLORING: u64 = 50;

/// A longer game is mostly a draw being played out.
const MOST_MOVES: usize = 80;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub side: usize,
    pub moves: String,
    /// For each move after the opening.
    pub thoughts: Vec<Thought>,
}

#[derive(Serialize, Deserialize)]
pub struct Thought {
    /// The row and column of the move that the search liked best.
    pub best: (usize, usize),
    pub chance: f32,
}

impl Record {
    pub fn game(&self) -> anyhow::Result<Game> {
        openings::from_line(&self.moves, Rules::sized(self.side, self.side)?)
    }
}

pub fn play(engine: &mut Engine, positions: u64, rng: &mut impl Rng) -> anyhow::Result<Record> {
    let side = SIDES[rng.random_range(0..SIDES.len())];
    let rules = Rules::sized(side, side)?;
    let mut game = openings::random(rules, rng);
    for _ in 0..TRIES_FOR_AN_OPENING {
        if openings::is_even(&game, engine, POSITIONS_FOR_AN_OPENING, MARGIN_OF_AN_OPENING) {
            break;
        }
        game = openings::random(rules, rng);
    }
    let limit = |positions| Limit::none().with_positions(positions);
    let mut thoughts = Vec::new();
    while game.moves().len() < MOST_MOVES
        && let Some(best) = engine.analyse(game.position(), 1, &limit(positions)).pop()
    {
        let mut cell = best.cell;
        if rng.random_bool(EXPLORING) {
            let others =
                engine.analyse(game.position(), MOVES_TO_EXPLORE, &limit(POSITIONS_FOR_EXPLORING));
            cell = others.choose(rng).map_or(cell, |other| other.cell);
        }
        thoughts.push(Thought {
            best: (best.cell.row(), best.cell.column()),
            chance: best.chance as f32,
        });
        game.play(cell)?;
    }
    Ok(Record { side, moves: openings::to_line(game.moves()), thoughts })
}
