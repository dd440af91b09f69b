//! Makes the engine's weights from nothing, by self-play.
//!
//! Each generation plays games with the last one's weights, and learns from the latest games.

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

/// So many generations, of so many games, with so many positions searched for each move.
const PLAN: [(usize, u64, u64); 3] = [(3, 1_500, 200), (3, 3_000, 600), (6, 3_500, 2_000)];

/// How often, on average, a generation looks at each of the latest samples.
const PASSES: usize = 5;

#[derive(Parser)]
#[command(about = "Makes the engine's weights from nothing, by self-play")]
struct Args {
    /// Keeps each generation's games and weights. Run it again to go on where it stopped
    folder: PathBuf,
    /// Gets the last generation's weights
    weights: PathBuf,
}

fn main() -> Result<()> {
    let Args { folder, weights: destination } = Args::parse();
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut weights = descent::first_weights(&mut Pcg64::seed_from_u64(0));
    let mut lessons: Vec<Vec<Sample>> = Vec::new();
    let plan = PLAN.iter().flat_map(|&(count, games, positions)| vec![(games, positions); count]);
    for (generation, (games, positions)) in (1..).zip(plan) {
        let file = |name| folder.join(format!("{generation:02}-{name}"));
        let records = kept(&file("games.json"), || {
            Ok(serde_json::to_vec(&play(&weights, generation, games, positions)?)?)
        })?;
        let records: Vec<Record> = serde_json::from_slice(&records)?;
        let samples = records.par_iter().map(sample::samples).collect::<Result<Vec<_>>>()?;
        lessons.push(samples.into_iter().flatten().collect());
        weights =
            Weights::from_bytes(&kept(&file("weights.bin"), || Ok(learn(weights, &lessons)))?);
    }
    fs::write(&destination, weights.to_bytes())
        .with_context(|| format!("cannot write {}", destination.display()))
}

/// Every game has its own seed and engine, so the number of cores changes nothing.
fn play(weights: &Weights, generation: u64, games: u64, positions: u64) -> Result<Vec<Record>> {
    let engine = training::engines(weights);
    let seeded = |game| Pcg64::seed_from_u64(generation << 32 | game);
    (0..games)
        .into_par_iter()
        .map(|game| selfplay::play(&mut engine(), positions, &mut seeded(game)))
        .collect()
}

fn learn(mut weights: Box<Weights>, lessons: &[Vec<Sample>]) -> Vec<u8> {
    let generation = lessons.len();
    let newest: Vec<&Sample> = lessons[generation - 1].iter().collect();
    let unseen = descent::loss(&weights, &newest);
    println!(
        "generation {generation}: {} new positions; loss {:.4} on chances, {:.4} on moves",
        newest.len(),
        unseen.chance,
        unseen.moves
    );
    let latest: Vec<&Sample> = lessons[generation / 2..].iter().flatten().collect();
    descent::fit(
        &mut weights,
        &latest,
        PASSES * latest.len(),
        &mut Pcg64::seed_from_u64(generation as u64),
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
