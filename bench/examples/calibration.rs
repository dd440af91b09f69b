//! Compares the chances that the engine gives with how its games against itself turn out.

use clap::Parser;
use noughts::{Engine, Limit, Outcome, Rules};
use noughts_bench::openings;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

/// Chances from 0 to 1 are rounded to the nearest of this many steps.
const STEPS: usize = 10;

/// The opening is only kept from being hopeless, so that every chance turns up.
const POSITIONS_FOR_AN_OPENING: u64 = 300;
const MARGIN_OF_AN_OPENING: f64 = 0.3;

#[derive(Parser)]
#[command(about = "Compares the engine's chances with how its games on 15×15 turn out")]
struct Args {
    #[arg(long, default_value_t = 400)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    positions: u64,
    #[arg(long)]
    seed: u32,
}

/// The chance that a mover was given, and the points that they got.
type Forecast = (f64, f64);

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let seeded = |game| Pcg64::seed_from_u64(u64::from(args.seed) << 32 | u64::from(game));
    let games = (0..args.games).into_par_iter().map(|game| play(args.positions, &mut seeded(game)));
    let forecasts = games.collect::<anyhow::Result<Vec<_>>>()?.concat();

    println!("given  points  won  positions");
    for step in 0..=STEPS {
        let is_here = |(chance, _): &&Forecast| (chance * STEPS as f64).round() as usize == step;
        let here: Vec<_> = forecasts.iter().filter(is_here).collect();
        let percent = |of: fn(&&Forecast) -> f64| {
            100.0 * here.iter().map(of).sum::<f64>() / here.len() as f64
        };
        let (given, points, won) =
            (percent(|one| one.0), percent(|one| one.1), percent(|one| one.1.floor()));
        println!("{given:4.0}% {points:6.0}% {won:3.0}% {:10}", here.len());
    }
    Ok(())
}

fn play(positions: u64, rng: &mut Pcg64) -> anyhow::Result<Vec<Forecast>> {
    let (rules, mut engine, mut given) = (Rules::sized(15, 15)?, Engine::new(), Vec::new());
    let mut game = openings::random(rules, rng);
    while !openings::is_even(&game, &mut engine, POSITIONS_FOR_AN_OPENING, MARGIN_OF_AN_OPENING) {
        game = openings::random(rules, rng);
    }
    while let Some(best) =
        engine.analyse(game.position(), 1, &Limit::none().with_positions(positions)).pop()
    {
        given.push((game.position().turn(), best.chance));
        game.play(best.cell)?;
    }
    let points = |mover| match game.position().outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == mover),
        _ => 0.5,
    };
    Ok(given.into_iter().map(|(mover, chance)| (chance, points(mover))).collect())
}
