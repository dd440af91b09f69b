//! Random starts for games. From the empty board X wins too often for a game to show anything.

use std::ops::RangeInclusive;

use noughts::{Cell, Coords, Engine, Game, Limit, Position, Rule, Rules};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// How many marks an opening has.
const MARKS: RangeInclusive<usize> = 2..=7;

/// The marks lie in a square with a side of this length, anywhere on the board.
const SPREAD: RangeInclusive<usize> = 4..=7;

/// A random opening of a few marks.
pub fn random(rules: Rules, rng: &mut impl Rng) -> Game {
    if rules.rule() == Rule::Ultimate { any_moves(rules, rng) } else { close_together(rules, rng) }
}

fn any_moves(rules: Rules, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(Position::new(rules));
    for _ in 0..rng.random_range(MARKS) {
        let cell = game.position().legal_moves().choose(rng).expect("no game ends so soon");
        game.play(cell).expect("the move is legal");
    }
    game
}

fn close_together(rules: Rules, rng: &mut impl Rng) -> Game {
    let spread = rng.random_range(SPREAD).min(rules.rows()).min(rules.columns());
    let [top, left] =
        [rules.rows(), rules.columns()].map(|side| rng.random_range(0..=side - spread));
    let marks = rng.random_range(MARKS);
    let mut game = Game::new(Position::new(rules));
    while game.moves().len() < marks && game.position().outcome().is_none() {
        let cell =
            rules.cell(top + rng.random_range(0..spread), left + rng.random_range(0..spread));
        // A cell that is taken is drawn again.
        let _ = cell.map(|cell| game.play(cell));
    }
    game
}

/// Whether a search of `positions` gives the mover a chance within `margin` of a half.
pub fn is_even(game: &Game, engine: &mut Engine, positions: u64, margin: f64) -> bool {
    let best = engine.analyse(game.position(), 1, &Limit::none().with_positions(positions));
    best.first().is_some_and(|best| (best.chance - 0.5).abs() <= margin)
}

/// The moves as a line of text.
pub fn to_line(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads what `to_line` wrote.
pub fn from_line(line: &str, rules: Rules) -> anyhow::Result<Game> {
    let mut game = Game::new(Position::new(rules));
    for cell in line.split_whitespace() {
        game.play(Coords::RowColumn.parse(cell, rules)?)?;
    }
    Ok(game)
}
