//! Compares the chances that the engine gives with how its games against itself turn out.

use clap::Parser;
use noughts::{Engine, Limit, Outcome, Rules};
use noughts_bench::{GameArgs, openings};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

/// Chances from 0 to 1 are rounded to the nearest of this many steps.
const STEPS: usize = 10;

/// The opening is only kept from being hopeless, so that every chance turns up.
const POSITIONS_FOR_AN_OPENING: u64 = 300;
const MARGIN_OF_AN_OPENING: f64 = 0.3;

#[derive(Parser)]
#[command(about = "Compares the engine's chances with how its games turn out")]
struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, default_value_t = 400)]
    games: u32,
    /// How many positions are searched for each move
    #[arg(long, default_value_t = 10_000)]
    positions: u64,
    #[arg(long)]
    seed: u32,
}

/// The chance that the engine gave a player, and the points that this player got in the end.
#[derive(Clone)]
struct Forecast {
    chance: f64,
    points: f64,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = args.game.rules()?;
    let seeded = |game| Pcg64::seed_from_u64(u64::from(args.seed) << 32 | u64::from(game));
    let games =
        (0..args.games).into_par_iter().map(|game| play(rules, args.positions, &mut seeded(game)));
    let forecasts = games.collect::<anyhow::Result<Vec<_>>>()?.concat();

    println!("given  points  won  positions");
    for step in 0..=STEPS {
        let is_in_bin =
            |forecast: &&Forecast| (forecast.chance * STEPS as f64).round() as usize == step;
        let bin: Vec<&Forecast> = forecasts.iter().filter(is_in_bin).collect();
        let mean_percent = |value: fn(&Forecast) -> f64| {
            100.0 * bin.iter().copied().map(value).sum::<f64>() / bin.len() as f64
        };
        let given = mean_percent(|forecast| forecast.chance);
        let points = mean_percent(|forecast| forecast.points);
        let won = mean_percent(|forecast| forecast.points.floor());
        println!("{given:4.0}% {points:6.0}% {won:3.0}% {:10}", bin.len());
    }
    Ok(())
}

/// Plays one game, and returns a forecast for each of its moves.
fn play(rules: Rules, positions: u64, rng: &mut Pcg64) -> anyhow::Result<Vec<Forecast>> {
    let mut engine = Engine::new();
    let mut given = Vec::new();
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
    Ok(given
        .into_iter()
        .map(|(mover, chance)| Forecast { chance, points: points(mover) })
        .collect())
}
