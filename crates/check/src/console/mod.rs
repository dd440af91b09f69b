//! Discovers how to play a console game by typing and reading its screen, and judges its rules.

mod advice;
mod description;
mod dialogue;
mod discover;
mod extra;
mod findings;
mod free_play;
mod hints;
mod modes;
mod notation;
mod opponent;
mod play;
mod screen;
mod suite;

use std::io;

pub use findings::{
    Advice, AdviceKind, ConsoleFindings, Effect, FailingGame, GameDescription, NotUnderstoodReason,
    Opponent, RuleResult, Strength, Weakness,
};
pub use hints::Hints;

use crate::exercise::{Exercise, Role};
use crate::sandbox::Program;
use discover::{Literals, PriorKnowledge, Unplayable};

/// The time for all games against the computer, as a multiple of the time-out. Covering every line
/// of play against a plain minimax in Python takes a minute or two.
const TIMEOUTS_FOR_RULES: u32 = 2;
const TIMEOUTS_WHEN_EXTENDED: u32 = 6;
const TIMEOUTS_FOR_STRENGTH: u32 = 48;

/// Discovers how to play the program and judges it, running up to `jobs` copies at once. A computer
/// is played for longer if the exercise gives points for its strength. The `source`, if it is known,
/// only suggests what to type.
pub fn examine(
    program: &Program,
    source: &str,
    exercise: &Exercise,
    hints: &Hints,
    jobs: usize,
) -> io::Result<ConsoleFindings> {
    if cfg!(not(unix)) {
        return Ok(ConsoleFindings::NotUnderstood {
            reason: NotUnderstoodReason::NoTerminal,
            seen: None,
        });
    }
    let runner = dialogue::Runner::new(program, jobs);
    let known = &PriorKnowledge { hints, literals: Literals::of(source) };
    match discover::discover(&runner, known)? {
        Ok(protocol) => {
            let modes::Modes { playable: modes, offered } = modes::find(&runner, known, protocol)?;
            let timeouts = if exercise.has(Role::NeverLoses) {
                TIMEOUTS_FOR_STRENGTH
            } else {
                TIMEOUTS_FOR_RULES
            };
            let computers = modes.iter().filter(|mode| mode.protocol.has_computer).count().max(1);
            let share = |timeouts| program.timeout.saturating_mul(timeouts) / computers as u32;
            let time = opponent::TimeLimits {
                once_beaten: share(TIMEOUTS_FOR_RULES),
                while_unbeaten: share(timeouts),
                // Each mode needs a number of games, so the more there are, the longer they take.
                extended: share(TIMEOUTS_WHEN_EXTENDED)
                    .max(program.timeout.saturating_mul(TIMEOUTS_FOR_RULES)),
            };
            let mut all = Vec::new();
            for modes::Mode { protocol, level, .. } in modes {
                let mut findings = if protocol.has_computer {
                    opponent::judge(&runner, protocol, time)?
                } else {
                    suite::judge(&runner, protocol)?
                };
                if let ConsoleFindings::Understood { opponents, .. } = &mut findings {
                    opponents.iter_mut().for_each(|opponent| opponent.level = level);
                }
                all.push(findings);
            }
            let mut findings = all
                .into_iter()
                .reduce(modes::merge)
                .expect("the mode that was discovered is one of them");
            modes::add_untried(&mut findings, &offered);
            Ok(findings)
        }
        Err(Unplayable::Fails(fault, excerpt)) => Ok(ConsoleFindings::unplayable(fault, excerpt)),
        Err(Unplayable::Unknown(reason, seen)) => {
            Ok(ConsoleFindings::NotUnderstood { reason, seen: Some(seen) })
        }
    }
}
