//! Puts an exercise's console game to a program, and finds out where it goes wrong.

pub mod batch;
pub mod causes;
#[cfg(test)]
mod cover;
mod every_move;
pub mod normalise;
pub mod played;
pub mod script;
mod shrink;
mod symptom;

use std::borrow::Cow;
use std::io;
use std::sync::LazyLock;

use noughts_game::Rules;

use super::cause::Cause;
use super::exercise::{Aspect, Exercise};
use batch::{Batch, MOST_TIME_OUTS};
use played::PlayedGame;
use script::Script;

/// The games to play. Short ones come first, so that whatever is skipped, the shortest failure is not.
pub fn scripts(exercise: &Exercise, all: bool) -> Cow<'static, [Script]> {
    static DEFAULT: LazyLock<Vec<Script>> = LazyLock::new(suite);
    static ALL: LazyLock<Vec<Script>> =
        LazyLock::new(|| in_order([suite(), every_move::games()].concat()));
    let scripts: &[Script] = if all { &ALL } else { &DEFAULT };
    if exercise.judges(Aspect::TakenCells) {
        return scripts.into();
    }
    scripts.iter().filter(|script| !script.has_refusal()).cloned().collect()
}

/// Each line of the file is a game, with a digit for each cell from 0 in reading order.
fn suite() -> Vec<Script> {
    let cell = |digit: u8| Rules::CLASSIC.cells().nth((digit - b'0').into());
    include_str!("suite.txt")
        .lines()
        .map(|line| Script::new(line.bytes().filter_map(cell)))
        .collect()
}

fn in_order(mut scripts: Vec<Script>) -> Vec<Script> {
    scripts.sort();
    scripts.dedup();
    scripts
}

pub struct Findings<'a> {
    pub exercise: &'a Exercise,
    pub games: Vec<PlayedGame>,
    pub skipped: &'a [Script],
    pub shortest: Option<PlayedGame>,
    pub causes: Vec<Cause>,
}

pub fn examine<'a>(scripts: &'a [Script], batch: &Batch<'a>) -> io::Result<Findings<'a>> {
    let games = batch.run(scripts, MOST_TIME_OUTS)?;
    let shortest = shrink::shortest_failure(&games, batch)?;
    Ok(Findings {
        exercise: batch.exercise,
        skipped: &scripts[games.len()..],
        causes: causes::of(&games),
        games,
        shortest,
    })
}
