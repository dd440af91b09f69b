//! Trains the network by which the solver estimates what a proof will cost.
//!
//! It starts from random weights, and alternates between making samples with them and learning from
//! those. The result replaces `crates/game/src/solver/cost/weights.bin`.

mod gradient;
mod optimiser;

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use noughts_game::Rules;
use noughts_game::solver::training::{self, LINE_LENGTH, Sample};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use optimiser::Optimiser;

/// The boards to learn from, as rows and columns. One that is listed twice gives twice the samples.
const BOARDS: [(usize, usize); 9] =
    [(7, 8), (7, 9), (8, 8), (8, 8), (8, 9), (8, 9), (8, 9), (9, 9), (9, 9)];

/// About this many samples are made before the weights change again.
const SAMPLES_PER_ROUND: usize = 256;

/// A step of gradient descent is taken for every so many new samples.
const SAMPLES_PER_STEP: usize = 20;

const BATCH_SIZE: usize = 128;

/// The first samples come without proofs, which random weights would make very large.
const SAMPLES_BEFORE_PROOFS: usize = 20_000;

/// The most samples that are kept. Early on it is fewer, since they are outdated sooner.
const MAX_KEPT_SAMPLES: usize = 400_000;

/// Trains the solver's estimate of a proof's cost.
#[derive(Parser)]
struct Args {
    /// The file for the weights
    output: PathBuf,
    /// How many samples to make
    #[arg(long, default_value_t = 2_000_000)]
    samples: usize,
    /// The learning rate at the start, from which it falls in a straight line
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rng = &mut Pcg64::seed_from_u64(args.seed);
    let mut optimiser = Optimiser::new(rng);
    let mut kept: Vec<Sample> = Vec::new();
    let mut made = 0;
    for tenth in 1..=10 {
        let (mut total_error, mut draws) = (0.0, 0);
        while made < args.samples * tenth / 10 {
            let (rows, columns) = BOARDS[rng.random_range(0..BOARDS.len())];
            let rules = Rules::new(rows, columns, LINE_LENGTH)?;
            let prove = made > SAMPLES_BEFORE_PROOFS;
            let samples =
                training::samples(rules, &optimiser.weights, SAMPLES_PER_ROUND, prove, rng);
            let steps = samples.len() / SAMPLES_PER_STEP;
            made += samples.len();
            for sample in samples {
                if kept.len() < MAX_KEPT_SAMPLES.min(2_000 + made / 3) {
                    kept.push(sample);
                } else {
                    let replaced = rng.random_range(0..kept.len());
                    kept[replaced] = sample;
                }
            }
            let rate = args.rate * (1.0 - made as f32 / args.samples as f32).max(0.01);
            for _ in 0..steps {
                let batch = Vec::from_iter(kept.sample(rng, BATCH_SIZE));
                total_error += f64::from(optimiser.step(&batch, rate));
                draws += batch.len();
            }
        }
        let error = total_error / draws as f64;
        println!("{made} samples: the logarithm of the cost is off by {error:.3} on average");
        fs::write(&args.output, optimiser.weights.clone().to_bytes())?;
    }
    Ok(())
}
