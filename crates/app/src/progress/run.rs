//! One player's run of puzzles on one board. They get harder as they are solved.

use noughts_game::coach::puzzle::{Puzzle, PuzzleRequest, Theme};
use noughts_game::{Game, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::saved::link;

const SUCCESSES_FOR_A_LEVEL: usize = 2;
const HIGHEST_LEVEL: usize = 6;
const HIGHEST_STANDING: usize = HIGHEST_LEVEL * SUCCESSES_FOR_A_LEVEL - 1;

/// A puzzle may come back after this many others.
const MOST_REMEMBERED: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// The link to the empty board.
    pub(super) board: String,
    /// The link to the puzzle that is still to be solved.
    at_hand: Option<String>,
    theme: Option<String>,
    /// Up one for a puzzle that is solved at the first try, and down one for any other.
    standing: usize,
    solved: usize,
    #[serde(skip)]
    seen: Vec<String>,
    #[serde(skip)]
    posed: u64,
}

impl Run {
    pub fn new(rules: Rules) -> Self {
        Self { board: link::write(&Game::new(Position::new(rules)).into()), ..Self::default() }
    }

    /// How many moves ahead a puzzle should ask the player to see, if the board has such puzzles.
    pub fn level(&self) -> usize {
        1 + self.standing.min(HIGHEST_STANDING) / SUCCESSES_FOR_A_LEVEL
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::from_name(self.theme.as_ref()?)
    }

    /// Another theme puts the puzzle at hand aside.
    pub fn choose(&mut self, theme: Option<Theme>) {
        if theme != self.theme() {
            (self.theme, self.at_hand) = (theme.map(|theme| theme.name().into()), None);
        }
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        Some(link::game_in(&self.board).ok()?.game.start().rules())
    }

    pub(crate) fn at_hand(&self) -> Option<Game> {
        Some(link::game_in(self.at_hand.as_ref()?).ok()?.game)
    }

    pub fn order(&self, seed: u64) -> PuzzleRequest {
        let (depth, theme, seen) = (self.level(), self.theme(), self.seen.clone());
        PuzzleRequest { seed, number: self.posed, depth, theme, seen }
    }

    pub fn pose(&mut self, puzzle: &Puzzle) {
        (self.at_hand, self.posed) = (Some(link::write_puzzle(puzzle)), self.posed + 1);
        self.seen.insert(0, puzzle.game.position().to_string());
        self.seen.truncate(MOST_REMEMBERED);
    }

    pub fn succeed(&mut self, is_first_try: bool) {
        (self.at_hand, self.solved) = (None, self.solved.saturating_add(1));
        self.standing = HIGHEST_STANDING.min(self.standing.saturating_add(is_first_try.into()));
    }

    pub(crate) fn stumble(&mut self) {
        self.standing = self.standing.saturating_sub(1);
    }
}
