//! Levels 1 to 9 in Ultimate tic-tac-toe: each plays less at random, and searches further.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::level::Level;
use crate::{Candidate, Cell, Engine, Limit, Position};

/// The parameters of one level.
#[derive(Clone, Copy)]
struct Skill {
    /// The probability of making any legal move, without a thought.
    random_rate: f64,
    /// How many positions the engine visits. With none, it only estimates each move.
    positions: u64,
    /// A move whose chance is this much lower than another's is played 1/e times as often.
    temperature: f64,
}

/// Levels 1 to 9. docs/performance.md has their scores against each other, and how to measure them.
#[rustfmt::skip]
const SKILLS: [Skill; 9] = [
    Skill { random_rate: 0.85, positions: 0,      temperature: 0.1 },
    Skill { random_rate: 0.4,  positions: 0,      temperature: 0.1 },
    Skill { random_rate: 0.15, positions: 0,      temperature: 0.08 },
    Skill { random_rate: 0.03, positions: 0,      temperature: 0.043 },
    Skill { random_rate: 0.0,  positions: 25,     temperature: 0.045 },
    Skill { random_rate: 0.0,  positions: 130,    temperature: 0.028 },
    Skill { random_rate: 0.0,  positions: 600,    temperature: 0.018 },
    Skill { random_rate: 0.0,  positions: 3_000,  temperature: 0.013 },
    Skill { random_rate: 0.0,  positions: 20_000, temperature: 0.008 },
];

/// A search compares this many moves. Without one, all are compared.
const CANDIDATES: usize = 3;

/// Chooses the move of a level from 1 to 9.
pub(super) fn choose(level: Level, position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let skill = SKILLS.get(level.number() - 1)?;
    if rng.random_bool(skill.random_rate) {
        return position.legal_moves().choose(rng);
    }
    let count = if skill.positions == 0 { position.legal_moves().count() } else { CANDIDATES };
    let limit = Limit::none().with_positions(skill.positions);
    let candidates = Engine::new().analyse(position, count, &limit);
    let best = candidates.first()?;
    // Among forced results the first is the quickest win or the longest defence.
    if best.chance == 0.0 || best.chance == 1.0 {
        return Some(best.cell);
    }
    let weight = |other: &Candidate| ((other.chance - best.chance) / skill.temperature).exp();
    Some(candidates.choose_weighted(rng, weight).ok()?.cell)
}
