//! How far the player has got with the puzzles.

use noughts_game::coach::puzzle::Course;
use serde::{Deserialize, Serialize};

use super::storage::{self, Storage};
use crate::saved::link;

const KEY: &str = "noughts:progress";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The link to the last puzzle, which also gives the board.
    pub puzzle: String,
    pub is_solved: bool,
    pub standing: usize,
    pub solved: usize,
}

impl Progress {
    pub fn load(storage: &dyn Storage) -> Option<Self> {
        storage::read(&storage.get(KEY)?).ok()
    }

    pub fn save(&self, storage: &dyn Storage) {
        storage.set(KEY, &storage::write(self));
    }

    pub fn course(&self, seed: u64) -> Option<Course> {
        let rules = link::game_in(&self.puzzle).ok()?.game.start().rules();
        Some(Course::resumed(seed, rules, self.standing, self.solved))
    }
}
