//! Discovers how to play a console game by typing and reading its screen, and judges its rules.

mod advice;
mod dialogue;
mod discover;
mod extra;
mod findings;
mod hints;
mod notation;
mod play;
mod screen;
mod suite;

use std::io;

pub use findings::{
    Advice, AdviceKind, ConsoleFindings, Effect, FailingGame, GameDescription, NotUnderstoodReason,
    RuleResult,
};
pub use hints::Hints;

use crate::sandbox::{HangDetector, Program};
use discover::Discovery;

/// Discovers how to play the program and judges it, running up to `jobs` copies at once.
pub fn examine(program: &Program, hints: &Hints, jobs: usize) -> io::Result<ConsoleFindings> {
    if cfg!(not(unix)) {
        return Ok(ConsoleFindings::NotUnderstood {
            reason: NotUnderstoodReason::NoTerminal,
            seen: None,
        });
    }
    let runner = dialogue::Runner { program, hangs: HangDetector::default() };
    match discover::discover(&runner, hints)? {
        Discovery::Found(protocol) => suite::judge(&runner, *protocol, jobs),
        Discovery::Fails(fault, excerpt) => Ok(ConsoleFindings::unplayable(fault, excerpt)),
        Discovery::Unknown(reason, seen) => {
            Ok(ConsoleFindings::NotUnderstood { reason, seen: Some(seen) })
        }
    }
}
