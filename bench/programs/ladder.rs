//! Measures how each level scores against the one below it.

use clap::Parser;
use noughts::{Engine, Level, Limit, Outcome, Player, Position, Rules};
use noughts_bench::GameArgs;
use rayon::prelude::*;

#[derive(Parser)]
#[command(about = "Plays each level against the one below, from the empty board, with X in turn")]
struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many games each pair of levels plays
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many positions level 10 searches for a move. Unlike a time, this repeats exactly
    #[arg(long, default_value_t = 100_000)]
    positions: u64,
    /// Leaves out the levels below this one
    #[arg(long, default_value_t = 1)]
    bottom: usize,
    /// Leaves out the levels above this one
    #[arg(long, default_value_t = 10)]
    top: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = args.game.rules()?;
    let mut levels = Level::LADDER.to_vec();
    levels.retain(|level| (args.bottom..=args.top).contains(&level.number()));

    println!("| Level | Against | Won | Lost | Drawn | Points |");
    for &[lower, upper] in levels.array_windows() {
        let seeds = args.seed..args.seed + args.games;
        let play = |seed| play(rules, upper, lower, seed, args.positions);
        let points: Vec<f64> = seeds.into_par_iter().map(play).collect();
        let count = |result: f64| points.iter().filter(|&&game| game == result).count();
        println!(
            "| {} | {} | {} | {} | {} | {:.0}% |",
            upper.number(),
            lower.number(),
            count(1.0),
            count(0.0),
            count(0.5),
            100.0 * points.iter().sum::<f64>() / args.games as f64
        );
    }
    Ok(())
}

/// Plays one game and returns the points of `level`, which is X if the seed is even.
fn play(rules: Rules, level: Level, opponent: Level, seed: u64, positions: u64) -> f64 {
    let side = if seed.is_multiple_of(2) { Player::X } else { Player::O };
    let mut position = Position::new(rules);
    let mut engine = Engine::new();
    while position.outcome().is_none() {
        let mover = if position.turn() == side { level } else { opponent };
        let limit = Limit::none().with_positions(positions);
        let cell = mover.choose_with(&mut engine, &position, seed, &limit);
        position.play(cell.expect("the game is not over")).expect("a level's move is legal");
    }
    match position.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == side),
        _ => 0.5,
    }
}
