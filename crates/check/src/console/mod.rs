//! Learns anyone's console game by typing and reading its screen, and judges its rules.

mod dialogue;

mod findings;
mod hints;
mod judge;
mod layout;
mod learn;
mod notation;
mod play;

mod screen;
mod text;

use std::io;

pub use findings::{
    Advice, Afterwards, Doubt, Effect, Findings, Learned, Replay, Ruling, Scene, Stray,
};
pub use hints::Hints;

use crate::run::{HangDetector, Program};
use learn::Discovery;

/// Up to `jobs` copies of the program are busy at once.
pub fn examine(program: &Program, hints: &Hints, jobs: usize) -> io::Result<Findings> {
    if cfg!(not(unix)) {
        return Ok(Findings::NotUnderstood { doubt: Doubt::NoTerminal, seen: None });
    }
    let runner = dialogue::Runner { program, hangs: HangDetector::default() };
    match learn::learn(&runner, hints)? {
        Discovery::Found(habits) => judge::judge(&runner, *habits, jobs),
        Discovery::Fails(fault, scene) => Ok(Findings::unplayable(fault, scene)),
        Discovery::Unknown(doubt, seen) => Ok(Findings::NotUnderstood { doubt, seen: Some(seen) }),
    }
}
