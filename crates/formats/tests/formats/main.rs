//! Tests of the readers and writers, through the crate's public API.

mod boards;
mod friend_links;
mod fuzz;
mod info;
mod move_lists;
mod pasted;
mod records;
mod saved_games;

use proptest::test_runner::{Config, RngSeed};

/// Returns a configuration under which a property test tries the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
