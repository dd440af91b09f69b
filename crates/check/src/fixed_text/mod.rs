//! Plays console games whose input and text an exercise prescribes. The judge applies the rules to
//! the output, and `diff` compares its wording.

pub mod batch;
pub mod causes;
mod diff;
pub mod played;
mod rules;
mod screens;

use std::collections::BTreeSet;
use std::io;

use crate::cause::Cause;
use crate::exercise::Exercise;
use crate::games::script::Script;
use crate::games::shrink;
use batch::{Batch, MAX_TIME_OUTS};
use played::PlayedGame;
pub use rules::ran_out_of_input;

const MAX_SHORTER_GAMES: usize = 24;

/// The result of playing the suite on a command.
pub struct SuiteResult<'a> {
    pub exercise: &'a Exercise,
    pub games: Vec<PlayedGame>,
    pub skipped: &'a [Script],
    pub shortest: Option<PlayedGame>,
    pub causes: Vec<Cause>,
}

pub fn examine<'a>(scripts: &'a [Script], batch: &Batch<'a>) -> io::Result<SuiteResult<'a>> {
    let games = batch.run(scripts, MAX_TIME_OUTS)?;
    let shortest = shortest_failure(&games, batch)?;
    Ok(SuiteResult {
        exercise: batch.exercise,
        skipped: &scripts[games.len()..],
        causes: causes::of(&games),
        games,
        shortest,
    })
}

fn shortest_failure(games: &[PlayedGame], batch: &Batch) -> io::Result<Option<PlayedGame>> {
    let Some(first) = games.iter().find(|played| !played.passed()) else { return Ok(None) };
    if first.never_started() {
        return Ok(Some(first.clone()));
    }
    let all = first.script.moves();
    let moves = &all[..first.difference.map_or(all.len(), |seen| seen.step.min(all.len()))];
    let candidates = shrink::candidates(moves).into_iter().chain([moves.to_vec()]);
    let finished: BTreeSet<Script> = candidates.map(|game| Script::new(game).finished()).collect();
    let shorter = finished.into_iter().filter(|game| game.last_step() < all.len());
    let played = batch.run(&Vec::from_iter(shorter.take(MAX_SHORTER_GAMES)), 1)?;
    Ok(Some(played.into_iter().find(|played| !played.passed()).unwrap_or_else(|| first.clone())))
}
