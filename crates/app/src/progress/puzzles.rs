//! One player's progress with the puzzles on one board, which get harder as they are solved.

use noughts_formats::files::link;
use noughts_game::coach::puzzle::{Puzzle, PuzzleRequest, Theme};
use noughts_game::{Game, Position, Rules};
use serde::{Deserialize, Serialize};

const SUCCESSES_FOR_A_LEVEL: usize = 2;
const MAX_LEVEL: usize = 6;
const MAX_RATING: usize = MAX_LEVEL * SUCCESSES_FOR_A_LEVEL - 1;

/// A puzzle may come back after this many others.
const MAX_REMEMBERED: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    /// The link to the empty board.
    pub(super) board: String,
    /// The link to the puzzle that is still to be solved.
    #[serde(rename = "at_hand")]
    unsolved: Option<String>,
    theme: Option<String>,
    /// This goes up one for a puzzle that is solved at the first try, and down one for any other.
    #[serde(rename = "standing")]
    rating: usize,
    solved: usize,
    /// The positions of the latest puzzles, which are not posed again.
    #[serde(skip)]
    seen: Vec<String>,
    /// How many puzzles this session has posed, which makes each request different.
    #[serde(skip)]
    posed: u64,
}

impl PuzzleProgress {
    pub fn new(rules: Rules) -> Self {
        Self { board: link::write(&Game::new(Position::new(rules)).into()), ..Self::default() }
    }

    /// How many moves ahead a puzzle should ask the player to see, if the board has such puzzles.
    pub fn level(&self) -> usize {
        1 + self.rating.min(MAX_RATING) / SUCCESSES_FOR_A_LEVEL
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::from_name(self.theme.as_ref()?)
    }

    /// Choosing another theme drops the unsolved puzzle.
    pub fn choose_theme(&mut self, theme: Option<Theme>) {
        if theme != self.theme() {
            self.theme = theme.map(|theme| theme.name().into());
            self.unsolved = None;
        }
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        Some(link::read_stored(&self.board).ok()?.game.start().rules())
    }

    pub(crate) fn unsolved(&self) -> Option<Game> {
        Some(link::read_stored(self.unsolved.as_ref()?).ok()?.game)
    }

    pub fn request(&self, seed: u64) -> PuzzleRequest {
        let (depth, theme, seen) = (self.level(), self.theme(), self.seen.clone());
        PuzzleRequest { seed, number: self.posed, depth, theme, seen }
    }

    pub fn pose(&mut self, puzzle: &Puzzle) {
        self.unsolved = Some(link::write_puzzle(puzzle));
        self.posed += 1;
        self.seen.insert(0, puzzle.game.position().to_string());
        self.seen.truncate(MAX_REMEMBERED);
    }

    pub fn count_success(&mut self, is_first_try: bool) {
        self.unsolved = None;
        self.solved = self.solved.saturating_add(1);
        self.rating = MAX_RATING.min(self.rating.saturating_add(is_first_try.into()));
    }

    pub(crate) fn count_failure(&mut self) {
        self.rating = self.rating.saturating_sub(1);
    }
}
