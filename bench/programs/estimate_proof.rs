//! Estimates what the proof of an empty board with five in a row would cost, from random parts of it.
//!
//! It estimates the sum of all parts, each solved by itself. In the whole proof the parts share
//! positions, but some defences fail. A run on a board that has been solved shows how close it comes.

use anyhow::Context;
use clap::Parser;
use cpu_time::ProcessTime;
use noughts_game::Rules;
use noughts_game::solver::solve_random_subproblem;
use noughts_game::solver::training::LINE_LENGTH;
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// Estimates the cost of a proof, by solving random parts of it.
#[derive(Parser)]
struct Args {
    rows: usize,
    columns: usize,
    /// A part starts after this many moves of X
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..))]
    attacks: u8,
    /// How many parts to solve
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
    samples: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = Rules::new(args.rows, args.columns, LINE_LENGTH)?;
    let rng = &mut Pcg64::seed_from_u64(args.seed);
    let start = ProcessTime::now();
    let mut estimates = Vec::new();
    let (mut positions, mut lost) = (0, 0);
    for sample in 1..=args.samples {
        let part = solve_random_subproblem(rules, args.attacks.into(), rng)
            .context("the solver estimates costs only on boards of up to 81 cells")?;
        let estimate = part.positions as f64 / part.chance;
        eprintln!("Part {sample} took {} positions, and gives {estimate:.2e}.", part.positions);
        estimates.push(estimate);
        positions += part.positions;
        lost += u32::from(part.is_lost);
    }

    let count = f64::from(args.samples);
    let mean = estimates.iter().sum::<f64>() / count;
    let squares: f64 = estimates.iter().map(|estimate| (estimate - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    println!("All parts together: {mean:.2e} positions, with a standard error of {error:.2e}.");
    println!("The {count} parts took {positions} positions, in {:.1?}.", start.elapsed());
    println!("X wins {lost} of them.");
    Ok(())
}
