//! Prints openings that the engine judges even, one a line.

use anyhow::ensure;
use clap::Parser;
use noughts::Engine;
use noughts_bench::{GameArgs, openings};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

/// An opening must pass each of these: a number of positions to search, and how far from a half the
/// mover's chance may then be. The short searches come first, to reject most openings quickly.
const FILTERS: [(u64, f64); 3] = [(300, 0.11), (3_000, 0.07), (30_000, 0.06)];

const MIN_SIDE: usize = 9;

#[derive(Parser)]
#[command(about = "Prints openings that the engine judges even, one a line")]
struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, default_value_t = 100)]
    count: u32,
    /// Another seed gives other openings
    #[arg(long)]
    seed: u32,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = args.game.rules()?;
    ensure!(rules.rows() >= MIN_SIDE, "the side must be at least {MIN_SIDE}");
    let opening = |number| {
        let mut rng = Pcg64::seed_from_u64(u64::from(args.seed) << 32 | u64::from(number));
        let mut engine = Engine::new();
        loop {
            let game = openings::random(rules, &mut rng);
            let passes =
                |(positions, margin)| openings::is_even(&game, &mut engine, positions, margin);
            if FILTERS.into_iter().all(passes) {
                break openings::to_line(game.moves());
            }
        }
    };
    let lines: Vec<String> = (0..args.count).into_par_iter().map(opening).collect();
    println!("{}", lines.join("\n"));
    Ok(())
}
