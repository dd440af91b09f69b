//! Learns anyone's console game by typing and reading its screen, and judges its rules.

mod dialogue;
mod fault;
mod findings;
mod hints;
mod screen;

use std::io;

pub use fault::{Fault, Rule};
pub use findings::{
    Advice, Afterwards, Doubt, Effect, Findings, Learned, Replay, Ruling, Scene, Stray,
};
pub use hints::Hints;

use crate::run::Program;

pub fn examine(program: &Program, hints: &Hints, _jobs: usize) -> io::Result<Findings> {
    let opening = dialogue::Dialogue::start(program, hints.answers.as_deref().unwrap_or_default())?;
    let doubt = opening.last().ending.map_or(Doubt::NoMoves, Doubt::ReadsNothing);
    Ok(Findings::NotUnderstood { doubt, seen: Some(dialogue::scene(&opening.steps, 0)) })
}
