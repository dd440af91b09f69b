//! Trains the engine's network by self-play.
//!
//! Each generation plays games with the weights of the one before, and learns from all games so
//! far. Generation 0 is the committed weights, or random ones.

mod descent;
mod gradient;
mod sample;
mod selfplay;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use noughts_game::training::{self, Weights};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use sample::Sample;
use selfplay::SelfPlayGame;

/// The games are saved in files of this many, so that an interrupted run loses few.
const GAMES_PER_FILE: u64 = 500;

const POSITIONS_PER_MOVE: u64 = 2_000;

/// The loss is reported on this many of the newest samples, before and after they are learnt.
const REPORTED_SAMPLES: usize = 50_000;

#[derive(Parser)]
#[command(about = "Trains the engine's network by self-play")]
struct Args {
    /// Keeps the games and each generation's weights. Run it again to go on where it stopped
    folder: PathBuf,
    /// The file that gets each generation's weights in turn
    output: PathBuf,
    /// Start from random weights instead of the committed ones
    #[arg(long)]
    random: bool,
    /// How many generations to train
    #[arg(long, default_value_t = 1)]
    generations: u64,
    /// How many games each generation plays, rounded up to a multiple of 500
    #[arg(long, default_value_t = 61_500, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How often each generation sees each sample, on average
    #[arg(long, default_value_t = 8)]
    epochs: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;

    let mut weights = initial_weights(&args)?;
    let mut samples: Vec<Sample> = Vec::new();
    for generation in 1..=args.generations {
        let mut records: Vec<SelfPlayGame> = Vec::new();
        for file in 0..args.games.div_ceil(GAMES_PER_FILE) {
            let path = folder.join(format!("{generation}-games-{file:03}.json"));
            let play = || Ok(serde_json::to_vec(&play_games(&weights, generation, file)?)?);
            records.extend(serde_json::from_slice::<Vec<SelfPlayGame>>(&read_or_create(
                &path, play,
            )?)?);
        }
        let new_samples = records.par_iter().map(sample::samples).collect::<Result<Vec<_>>>()?;
        samples.extend(new_samples.into_iter().flatten());

        let path = folder.join(format!("{generation}-weights.bin"));
        let bytes =
            read_or_create(&path, || Ok(train(weights, &samples, generation, args.epochs)))?;
        fs::write(&args.output, &bytes)
            .with_context(|| format!("cannot write {}", args.output.display()))?;
        weights = Weights::from_bytes(&bytes);
    }
    Ok(())
}

/// Returns the weights of generation 0. They are saved in the folder, because the committed ones
/// may have been overwritten by the time that a run is resumed.
fn initial_weights(args: &Args) -> Result<Box<Weights>> {
    let random = descent::random_weights(&mut Pcg64::seed_from_u64(0)).to_bytes();
    let bytes = read_or_create(&args.folder.join("0-weights.bin"), || {
        Ok(if args.random { random.clone() } else { Weights::built_in().to_bytes() })
    })?;
    ensure!(
        (bytes == random) == args.random,
        "the run in {} was started {} --random",
        args.folder.display(),
        if args.random { "without" } else { "with" }
    );
    Ok(Weights::from_bytes(&bytes))
}

/// Plays the games of one file. Every game has its own seed and engine, so the result does not
/// depend on the number of cores.
fn play_games(weights: &Weights, generation: u64, file: u64) -> Result<Vec<SelfPlayGame>> {
    let new_engine = training::engines(weights);
    (file * GAMES_PER_FILE..(file + 1) * GAMES_PER_FILE)
        .into_par_iter()
        .map(|game| {
            let mut rng = Pcg64::seed_from_u64(generation << 32 | game);
            selfplay::play(&mut new_engine(), POSITIONS_PER_MOVE, &mut rng)
        })
        .collect()
}

/// Fits `weights` to `samples`, and returns them in the format of `weights.bin`.
fn train(mut weights: Box<Weights>, samples: &[Sample], generation: u64, epochs: usize) -> Vec<u8> {
    let mut rng = Pcg64::seed_from_u64(generation);
    let samples: Vec<&Sample> = samples.iter().collect();
    let newest = &samples[samples.len().saturating_sub(REPORTED_SAMPLES)..];
    let before = descent::loss(&weights, newest);
    descent::fit(&mut weights, &samples, epochs * samples.len(), &mut rng);
    let after = descent::loss(&weights, newest);
    println!(
        "generation {generation}, {} positions: value loss {:.4} to {:.4}, policy loss {:.4} to {:.4}",
        samples.len(),
        before.value,
        after.value,
        before.policy,
        after.policy
    );
    weights.to_bytes()
}

/// Reads a file. If it does not exist, it is first written with what `create` returns.
fn read_or_create(path: &Path, create: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    if !path.exists() {
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, create()?)
            .with_context(|| format!("cannot write {}", unfinished.display()))?;
        fs::rename(unfinished, path)?;
    }
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
