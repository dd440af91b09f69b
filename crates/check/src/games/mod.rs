//! Puts the Dutch exercise's console game to a program, and finds out where it goes wrong.

pub mod batch;
pub mod causes;
mod every_move;
pub mod retell;
pub mod script;
mod shrink;
mod suite;
mod symptom;
pub mod trial;

use std::io;
use std::sync::LazyLock;

use super::cause::Cause;
use batch::{Batch, MOST_TIME_OUTS};
use script::Script;
use trial::Trial;

/// The games to play. Short ones come first, so that whatever is skipped, the shortest failure is not.
pub fn scripts(all: bool) -> &'static [Script] {
    static DEFAULT: LazyLock<Vec<Script>> = LazyLock::new(|| in_order(suite::games()));
    static ALL: LazyLock<Vec<Script>> =
        LazyLock::new(|| in_order([suite::games(), every_move::games()].concat()));
    if all { &ALL } else { &DEFAULT }
}

fn in_order(mut scripts: Vec<Script>) -> Vec<Script> {
    scripts.sort();
    scripts.dedup();
    scripts
}

pub struct Findings<'a> {
    pub trials: Vec<Trial>,
    pub skipped: &'a [Script],
    pub shortest: Option<Trial>,
    pub causes: Vec<Cause>,
}

pub fn examine<'a>(scripts: &'a [Script], batch: &Batch) -> io::Result<Findings<'a>> {
    let trials = batch.run(scripts, MOST_TIME_OUTS)?;
    let shortest = shrink::shortest_failure(&trials, batch)?;
    Ok(Findings {
        skipped: &scripts[trials.len()..],
        causes: causes::of(&trials),
        trials,
        shortest,
    })
}
