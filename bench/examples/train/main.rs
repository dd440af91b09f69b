//! Makes the engine's weights, by self-play.
//!
//! Each generation plays games with the last one's weights, and learns from all games so far. The
//! first starts from random weights, and has its games played by the network of the lower levels.

mod descent;
mod gradient;
mod sample;
mod selfplay;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use noughts_game::training::{self, Weights};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use sample::Sample;
use selfplay::Record;

/// Twelve generations made the network of the lower levels.
const FIRST_GENERATION: u64 = 13;

/// For each generation: its batches of games, and how often it looks at each sample, on average.
const PLAN: &[(u64, usize)] = &[(123, 8)];

const GAMES_IN_A_BATCH: u64 = 500;
const POSITIONS_FOR_A_MOVE: u64 = 2_000;

/// The loss is reported on so many of the newest samples, before they are learnt.
const SAMPLES_TO_REPORT_ON: usize = 50_000;

#[derive(Parser)]
#[command(about = "Makes the engine's weights, by self-play")]
struct Args {
    /// Keeps the games and each generation's weights. Run it again to go on where it stopped
    folder: PathBuf,
    /// Gets each generation's weights in turn
    weights: PathBuf,
}

fn main() -> Result<()> {
    let Args { folder, weights: destination } = Args::parse();
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (mut weights, mut samples): (Option<Box<Weights>>, Vec<Sample>) = (None, Vec::new());
    for (generation, &(batches, passes)) in (FIRST_GENERATION..).zip(PLAN) {
        let mut records: Vec<Record> = Vec::new();
        for batch in 0..batches {
            let games = kept(&folder.join(format!("{generation}-games-{batch:03}.json")), || {
                Ok(serde_json::to_vec(&play(weights.as_deref(), generation, batch)?)?)
            })?;
            records.extend(serde_json::from_slice::<Vec<Record>>(&games)?);
        }
        let lessons = records.par_iter().map(sample::samples).collect::<Result<Vec<_>>>()?;
        samples.extend(lessons.into_iter().flatten());
        let learnt = kept(&folder.join(format!("{generation}-weights.bin")), || {
            Ok(learn(weights.take(), &samples, generation, passes))
        })?;
        fs::write(&destination, &learnt)
            .with_context(|| format!("cannot write {}", destination.display()))?;
        weights = Some(Weights::from_bytes(&learnt));
    }
    Ok(())
}

/// Every game has its own seed and engine, so the number of cores changes nothing.
fn play(weights: Option<&Weights>, generation: u64, batch: u64) -> Result<Vec<Record>> {
    let engine = training::engines(weights);
    let seeded = |game| Pcg64::seed_from_u64(generation << 32 | game);
    (batch * GAMES_IN_A_BATCH..(batch + 1) * GAMES_IN_A_BATCH)
        .into_par_iter()
        .map(|game| selfplay::play(&mut engine(), POSITIONS_FOR_A_MOVE, &mut seeded(game)))
        .collect()
}

fn learn(
    last: Option<Box<Weights>>,
    samples: &[Sample],
    generation: u64,
    passes: usize,
) -> Vec<u8> {
    let rng = &mut Pcg64::seed_from_u64(generation);
    let mut weights = last.unwrap_or_else(|| descent::first_weights(rng));
    let samples = Vec::from_iter(samples);
    let newest = &samples[samples.len().saturating_sub(SAMPLES_TO_REPORT_ON)..];
    let before = descent::loss(&weights, newest);
    descent::fit(&mut weights, &samples, passes * samples.len(), rng);
    let after = descent::loss(&weights, newest);
    println!(
        "generation {generation}, {} positions: loss on chances {:.4} to {:.4}, on moves {:.4} to {:.4}",
        samples.len(),
        before.chance,
        after.chance,
        before.moves,
        after.moves
    );
    weights.to_bytes()
}

/// The file's contents, which are made first if it is not there.
fn kept(path: &Path, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    if !path.exists() {
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, make()?)
            .with_context(|| format!("cannot write {}", unfinished.display()))?;
        fs::rename(unfinished, path)?;
    }
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
