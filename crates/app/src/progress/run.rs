//! One player's run of puzzles, which get harder as they are solved.

use super::{Goal, Order, Puzzle};
use crate::Rules;
use crate::bits::scramble;

const SUCCESSES_FOR_A_LEVEL: usize = 2;
const HIGHEST_LEVEL: usize = 6;
const HIGHEST_STANDING: usize = HIGHEST_LEVEL * SUCCESSES_FOR_A_LEVEL - 1;

/// A puzzle may come back after this many others.
const MOST_REMEMBERED: usize = 200;

#[derive(Clone)]
pub struct Course {
    seed: u64,
    /// Of the last puzzle. Another board starts the course anew.
    rules: Option<Rules>,
    ordered: u64,
    /// Up one for a puzzle that is solved at the first try, and down one for any other.
    standing: usize,
    solved: usize,
    seen: Vec<String>,
}

impl Course {
    pub fn new(seed: u64) -> Self {
        Self { seed, rules: None, ordered: 0, standing: 0, solved: 0, seen: Vec::new() }
    }

    /// The course that had this [`standing`](Self::standing) and so many puzzles solved.
    pub fn resumed(seed: u64, rules: Rules, standing: usize, solved: usize) -> Self {
        let standing = standing.min(HIGHEST_STANDING);
        Self { rules: Some(rules), standing, solved, ..Self::new(seed) }
    }

    pub fn standing(&self) -> usize {
        self.standing
    }

    /// How many moves ahead a puzzle should ask the player to see, if the board has such puzzles.
    pub fn level(&self) -> usize {
        1 + self.standing / SUCCESSES_FOR_A_LEVEL
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn order(&mut self, rules: Rules) -> Order {
        self.move_to(rules);
        self.ordered += 1;
        Order {
            seed: scramble(self.seed) ^ self.ordered,
            goal: if self.ordered % 2 == 1 { Goal::Win } else { Goal::Hold },
            depth: self.level(),
            seen: self.seen.clone(),
        }
    }

    pub fn pose(&mut self, puzzle: &Puzzle) {
        self.move_to(puzzle.game.start().rules());
        self.seen.insert(0, puzzle.game.position().to_string());
        self.seen.truncate(MOST_REMEMBERED);
    }

    pub fn succeed(&mut self, is_first_try: bool) {
        self.solved = self.solved.saturating_add(1);
        self.standing = HIGHEST_STANDING.min(self.standing + usize::from(is_first_try));
    }

    pub fn stumble(&mut self) {
        self.standing = self.standing.saturating_sub(1);
    }

    fn move_to(&mut self, rules: Rules) {
        if self.rules != Some(rules) {
            *self = Self { rules: Some(rules), ordered: self.ordered, ..Self::new(self.seed) };
        }
    }
}
