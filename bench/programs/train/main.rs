//! Trains one of the engine's networks by self-play.
//!
//! Each generation plays games with the weights of the one before, and learns from the games so
//! far. Generation 0 is the committed weights, or random ones.

mod descent;
mod in_a_row;
mod network;
mod sample;
mod selfplay;
mod ultimate;

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use noughts_game::training;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use network::Network;
use selfplay::SelfPlayGame;

/// The games are saved in files of this many, so that an interrupted run loses few.
const GAMES_PER_FILE: u64 = 500;

/// The loss is reported on this many of the newest samples, before and after they are learnt.
const REPORTED_SAMPLES: usize = 50_000;

#[derive(Parser)]
#[command(about = "Trains one of the engine's networks by self-play")]
struct Args {
    /// Keeps the games and each generation's weights. Run it again to go on where it stopped
    folder: PathBuf,
    /// The file that gets each generation's weights in turn
    output: PathBuf,
    /// Train the network for Ultimate tic-tac-toe, instead of that for marks in a row
    #[arg(long)]
    ultimate: bool,
    /// Start from random weights instead of the committed ones
    #[arg(long)]
    random: bool,
    /// How many generations to train
    #[arg(long, default_value_t = 1)]
    generations: u64,
    /// How many games each generation plays, rounded up to a multiple of 500
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How often each generation sees each sample, on average
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// How many positions are searched for each move
    #[arg(long, default_value_t = 400)]
    positions: u64,
    /// How much of a position's chance comes from how the game went on, from 0 to 1
    #[arg(long, default_value_t = 0.85)]
    lambda: f32,
    /// Each generation learns only from the games of the last this many
    #[arg(long, value_name = "GENERATIONS")]
    window: Option<NonZeroUsize>,
    #[command(flatten)]
    rates: descent::Rates,
}

fn main() -> Result<()> {
    let args = Args::parse();
    ensure!((0.0..=1.0).contains(&args.lambda), "--lambda must be from 0 to 1");
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    if args.ultimate {
        run::<training::ultimate::Weights>(&args)
    } else {
        run::<training::in_a_row::Weights>(&args)
    }
}

fn run<N: Network>(args: &Args) -> Result<()> {
    let window = args.window.map_or(usize::MAX, NonZeroUsize::get);
    let mut weights = initial_weights::<N>(args)?;
    // The samples of each generation in the window, which are read only when they are needed.
    let mut samples: BTreeMap<u64, Vec<N::Sample>> = BTreeMap::new();
    for generation in 1..=args.generations {
        let bytes = read_or_create(&args.folder.join(format!("{generation}-weights.bin")), || {
            play_generation(args, &*weights, generation)?;
            let recent = Vec::from_iter((1..=generation).rev().take(window));
            samples.retain(|earlier, _| recent.contains(earlier));
            for earlier in recent {
                if let Entry::Vacant(entry) = samples.entry(earlier) {
                    entry.insert(read_samples::<N>(args, earlier)?);
                }
            }
            let samples = Vec::from_iter(samples.values().flatten());
            Ok(train(args, &mut *weights, &samples, generation))
        })?;
        fs::write(&args.output, &bytes)
            .with_context(|| format!("cannot write {}", args.output.display()))?;
        weights = N::from_bytes(&bytes);
    }
    Ok(())
}

/// Returns the weights of generation 0. They are saved in the folder, because the committed ones
/// may have been overwritten by the time that a run is resumed.
fn initial_weights<N: Network>(args: &Args) -> Result<Box<N>> {
    let folder = args.folder.display();
    let random = N::random(&mut Pcg64::seed_from_u64(0)).to_bytes();
    let bytes = read_or_create(&args.folder.join("0-weights.bin"), || {
        Ok(if args.random { random.clone() } else { N::built_in().to_bytes() })
    })?;
    ensure!(bytes.len() == random.len(), "the run in {folder} trains the other network");
    let started = if args.random { "without" } else { "with" };
    ensure!((bytes == random) == args.random, "the run in {folder} was started {started} --random");
    Ok(N::from_bytes(&bytes))
}

fn games_path(folder: &Path, generation: u64, file: u64) -> PathBuf {
    folder.join(format!("{generation}-games-{file:03}.json"))
}

/// Plays and saves the games of a generation that are not saved yet. Every game has its own seed and
/// engine, so the result does not depend on the number of cores.
fn play_generation<N: Network>(args: &Args, weights: &N, generation: u64) -> Result<()> {
    let new_engine = weights.engines();
    let play = |game| {
        let mut rng = Pcg64::seed_from_u64(generation << 32 | game);
        selfplay::play(&mut new_engine(), N::random_rules(&mut rng)?, args.positions, &mut rng)
    };
    for file in 0..args.games.div_ceil(GAMES_PER_FILE) {
        read_or_create(&games_path(&args.folder, generation, file), || {
            let games = (file * GAMES_PER_FILE..(file + 1) * GAMES_PER_FILE).into_par_iter();
            Ok(serde_json::to_vec(&games.map(play).collect::<Result<Vec<_>>>()?)?)
        })?;
    }
    Ok(())
}

/// The samples from all the saved games of a generation.
fn read_samples<N: Network>(args: &Args, generation: u64) -> Result<Vec<N::Sample>> {
    let mut samples = Vec::new();
    let paths = (0..).map(|file| games_path(&args.folder, generation, file));
    for path in paths.take_while(|path| path.exists()) {
        let games: Vec<SelfPlayGame> = serde_json::from_slice(&read(&path)?)?;
        let of_games = games.par_iter().map(|game| sample::samples::<N>(game, args.lambda));
        samples.extend(of_games.collect::<Result<Vec<_>>>()?.into_iter().flatten());
    }
    Ok(samples)
}

/// Fits `weights` to `samples`, and returns them in the format of `weights.bin`.
fn train<N: Network>(
    args: &Args,
    weights: &mut N,
    samples: &[&N::Sample],
    generation: u64,
) -> Vec<u8> {
    let mut rng = Pcg64::seed_from_u64(generation);
    let newest = &samples[samples.len().saturating_sub(REPORTED_SAMPLES)..];
    let before = descent::loss(weights, newest);
    descent::fit(weights, samples, args.epochs * samples.len(), &args.rates, &mut rng);
    weights.round();
    let after = descent::loss(weights, newest);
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
    read(path)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
