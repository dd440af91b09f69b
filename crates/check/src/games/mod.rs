//! The games that console programs are given: the suite, a sample of it, and shorter versions.

mod every_move;
pub mod position;
pub mod sample;
pub mod script;
pub mod shrink;

use std::borrow::Cow;
use std::sync::LazyLock;

use noughts_game::Rules;

use crate::exercise::{Aspect, Exercise};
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
