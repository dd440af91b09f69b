//! How each level scores against the one below, and where the named ones stand.

use std::time::Duration;

use clap::Parser;
use noughts::{Engine, Level, Limit, Outcome, Player, Position, Rules};
use rayon::prelude::*;

#[derive(Parser)]
#[command(about = "Plays each level against the one below, from the empty board, with X in turn")]
struct Args {
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: usize,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The time for a move of level 10, on one thread
    #[arg(long, default_value_t = 200)]
    millis: u64,
    /// Leaves out the levels below this one
    #[arg(long, default_value_t = 1)]
    bottom: usize,
    /// Leaves out the levels above this one
    #[arg(long, default_value_t = 10)]
    top: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = Rules::sized(args.size, args.size)?;
    let ladder = Vec::from_iter(
        (args.bottom..=args.top.min(Level::LADDER.len())).filter_map(Level::numbered),
    );
    let steps = ladder.windows(2).map(|pair| (pair[1], pair[0]));
    let named = [Level::Easy, Level::Medium, Level::Hard].into_iter().flat_map(|name| {
        let below = Level::LADDER.into_iter().rfind(|&level| level < name);
        let above = Level::LADDER.into_iter().find(|&level| level > name);
        below
            .into_iter()
            .chain(above)
            .filter(|level| ladder.contains(level))
            .map(move |level| (name, level))
    });
    println!("| Level | Against | Won | Lost | Drawn | Points |");
    for (level, other) in named.chain(steps) {
        let seeds = args.seed..args.seed + args.games;
        let points: Vec<f64> =
            seeds.into_par_iter().map(|seed| play(rules, [level, other], seed, &args)).collect();
        let [won, lost, drawn] =
            [1.0, 0.0, 0.5].map(|kind| points.iter().filter(|&&game| game == kind).count());
        let percent = 100.0 * points.iter().sum::<f64>() / args.games as f64;
        println!("| {level:?} | {other:?} | {won} | {lost} | {drawn} | {percent:.0}% |");
    }
    Ok(())
}

/// The first level's points.
fn play(rules: Rules, levels: [Level; 2], seed: u64, args: &Args) -> f64 {
    let side = if seed.is_multiple_of(2) { Player::X } else { Player::O };
    let (mut position, mut engine) = (Position::new(rules), Engine::new());
    loop {
        let level = levels[usize::from(position.turn() != side)];
        let limit = Limit::new(Duration::from_millis(args.millis)).with_threads(1);
        let cell = level.choose_with(&mut engine, &position, seed, &limit);
        if cell.is_none_or(|cell| position.play(cell).is_err()) {
            return match position.outcome() {
                Some(Outcome::Win(winner)) => f64::from(winner == side),
                _ => 0.5,
            };
        }
    }
}
