//! The computer opponent: how each of the ten levels chooses a move.

mod best;
mod level;
mod perception;
mod skill;
mod traps;
mod ultimate;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::cell::INDEX_COUNT;
use crate::{Cell, Engine, Limit, Position, Rule};
pub use level::Level;
use skill::Skill;

impl Level {
    /// A move for the player whose turn it is, or `None` if the game is over.
    ///
    /// The same position and seed give the same move, unless the limit cuts a search short. Another
    /// release may choose differently.
    ///
    /// On a large board `Best` uses all the time that it is given, so give it a deadline.
    /// Levels 1 to 9 need only milliseconds and ignore the limit, so that they play alike
    /// on every machine.
    pub fn choose(self, position: &Position, seed: u64, limit: &Limit) -> Option<Cell> {
        self.choose_with(&mut Engine::new(), position, seed, limit)
    }

    /// Chooses a move like [`choose`](Self::choose), but lets `Best` reuse what `engine` found for
    /// earlier moves, which makes it stronger.
    pub fn choose_with(
        self,
        engine: &mut Engine,
        position: &Position,
        seed: u64,
        limit: &Limit,
    ) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        // One seed serves a whole game, so each move mixes in how far the game has come.
        let progress = position.open_cell_count() as u64 ^ position.ages().to_bits();
        let mut rng = Pcg64::seed_from_u64(seed.wrapping_mul(INDEX_COUNT as u64 + 1) ^ progress);
        match Skill::of(self) {
            Some(_) if position.rules().rule() == Rule::Ultimate => {
                ultimate::choose(self, position, &mut rng)
            }
            Some(skill) => skill.choose(position, &mut rng, limit),
            None => best::choose(engine, position, &mut rng, limit),
        }
    }
}
