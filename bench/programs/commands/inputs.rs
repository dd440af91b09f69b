//! The games and positions that the commands are given. All come from one seed.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use noughts::{Game, Level, Limit, Position, Rule, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// The moves of games between the computer's levels, and lists of positions with one on each line.
pub struct Inputs {
    pub classic_game: Moves,
    pub misere_game: Moves,
    pub five_in_a_row_game: Moves,
    pub ultimate_game: Moves,
    /// A game on 20×20 with 20 in a row, which fills most of the board.
    pub longest_game: Moves,
    pub classic_positions: String,
    pub misere_positions: String,
    pub exact_positions: String,
    pub six_by_six_positions: String,
}

/// The names of a game's moves, as row,column.
pub struct Moves(pub Vec<String>);

impl Moves {
    /// The moves with spaces between them, in quotes.
    pub fn quoted(&self) -> String {
        format!("'{}'", self.0.join(" "))
    }

    pub fn lines(&self) -> String {
        self.0.join("\n") + "\n"
    }

    pub fn first(&self, count: usize) -> Self {
        Self(self.0.iter().take(count).cloned().collect())
    }

    pub fn without_last(&self, count: usize) -> Self {
        self.first(self.0.len().saturating_sub(count))
    }

    fn of(game: &Game) -> Self {
        Self(game.moves().iter().map(ToString::to_string).collect())
    }
}

impl Inputs {
    pub fn new(seed: u64) -> Result<Self> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let misere = Rules::sized(4, 4)?.with_rule(Rule::Misere)?;
        let exact = Rules::new(5, 5, 4)?.with_rule(Rule::Exact)?;
        Ok(Self {
            classic_game: self_play(Rules::CLASSIC, Level::Medium, 7..=9, rng)?,
            misere_game: Moves::of(&random_game(misere, 16, rng)),
            five_in_a_row_game: self_play(Rules::sized(15, 15)?, Level::Hard, 34..=44, rng)?,
            ultimate_game: self_play(Rules::ULTIMATE, Level::Hard, 40..=60, rng)?,
            longest_game: Moves::of(&random_game(Rules::new(20, 20, 20)?, 390, rng)),
            classic_positions: random_positions(Rules::CLASSIC, 1_000, 0..=6, rng),
            misere_positions: random_positions(misere, 100, 0..=6, rng),
            exact_positions: random_positions(exact, 20, 3..=8, rng),
            six_by_six_positions: random_positions(Rules::new(6, 6, 4)?, 100, 0..=6, rng),
        })
    }
}

/// Lets `level` play itself until it has finished a game of the wanted length.
fn self_play(
    rules: Rules,
    level: Level,
    length: RangeInclusive<usize>,
    rng: &mut Pcg64,
) -> Result<Moves> {
    loop {
        let mut game = Game::new(Position::new(rules));
        while game.position().outcome().is_none() && game.moves().len() <= *length.end() {
            let cell = level.choose(game.position(), rng.random(), &Limit::none());
            game.play(cell.context("a level has found no move")?)?;
        }
        if length.contains(&game.moves().len()) {
            return Ok(Moves::of(&game));
        }
    }
}

/// Makes random moves, until there are `length` of them or the game is over.
fn random_game(rules: Rules, length: usize, rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Position::new(rules));
    while game.moves().len() < length
        && let Some(cell) = game.position().legal_moves().choose(rng)
    {
        game.play(cell).expect("the move is legal");
    }
    game
}

fn random_positions(
    rules: Rules,
    count: usize,
    marks: RangeInclusive<usize>,
    rng: &mut Pcg64,
) -> String {
    let mut lines = String::new();
    for _ in 0..count {
        let game = random_game(rules, rng.random_range(marks.clone()), rng);
        lines += &format!("{}\n", game.position());
    }
    lines
}
