//! Games of the engine against itself, with the result of its search in each position.

use noughts::{Engine, Game, Limit, Rules};
use noughts_bench::openings;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// An opening is drawn again until it is about even, but not for ever: lopsided games teach too.
const TRIES_FOR_AN_OPENING: usize = 8;
const POSITIONS_FOR_AN_OPENING: u64 = 100;
const MARGIN_OF_AN_OPENING: f64 = 0.2;

/// How often one of the next best moves is played, so that the network also learns the positions
/// after poor moves, which a search meets all the time.
const EXPLORATION_RATE: f64 = 0.08;
const MOVES_TO_EXPLORE: usize = 8;
const POSITIONS_FOR_EXPLORING: u64 = 50;

/// A game is stopped after this many moves, since the rest is mostly a draw being played out.
const MAX_MOVES: usize = 80;

/// A game as it is saved in the training folder.
#[derive(Serialize, Deserialize)]
pub struct SelfPlayGame {
    pub side: usize,
    pub rule: String,
    pub moves: String,
    /// The result of the search before each move, leaving out those of the opening.
    pub results: Vec<SearchResult>,
}

/// The engine's best move in one position, and the mover's chance.
#[derive(Serialize, Deserialize)]
pub struct SearchResult {
    /// The row and column of the move that the search liked best.
    pub best: (usize, usize),
    pub chance: f32,
}

impl SelfPlayGame {
    pub fn game(&self) -> anyhow::Result<Game> {
        let rules = Rules::sized(self.side, self.side)?.with_rule(self.rule.parse()?)?;
        openings::from_line(&self.moves, rules)
    }
}

/// Plays one game from a random opening, searching `positions` positions for each move.
pub fn play(
    engine: &mut Engine,
    rules: Rules,
    positions: u64,
    rng: &mut impl Rng,
) -> anyhow::Result<SelfPlayGame> {
    let mut game = openings::random(rules, rng);
    for _ in 0..TRIES_FOR_AN_OPENING {
        if openings::is_even(&game, engine, POSITIONS_FOR_AN_OPENING, MARGIN_OF_AN_OPENING) {
            break;
        }
        game = openings::random(rules, rng);
    }
    let limit = |positions| Limit::none().with_positions(positions);
    let mut results = Vec::new();
    while game.moves().len() < MAX_MOVES
        && let Some(best) = engine.analyse(game.position(), 1, &limit(positions)).pop()
    {
        let mut cell = best.cell;
        if rng.random_bool(EXPLORATION_RATE) {
            let others =
                engine.analyse(game.position(), MOVES_TO_EXPLORE, &limit(POSITIONS_FOR_EXPLORING));
            cell = others.choose(rng).map_or(cell, |other| other.cell);
        }
        results.push(SearchResult {
            best: (best.cell.row(), best.cell.column()),
            chance: best.chance as f32,
        });
        game.play(cell)?;
    }
    let moves = openings::to_line(game.moves());
    Ok(SelfPlayGame { side: rules.rows(), rule: rules.rule().to_string(), moves, results })
}
