//! How far the player has got: with puzzles, courses, past mistakes and the computer's levels.

mod daily;
mod puzzles;

use std::collections::{BTreeMap, BTreeSet};

use noughts_formats::files::link;
use noughts_formats::seat::{Seat, SeatedGame, Seats};
use noughts_game::{Game, Level, Player, Position, Rules};
use serde::{Deserialize, Deserializer, Serialize};

use crate::courses::Course;
pub use daily::{DailyProgress, DailyResult, Day};
pub use puzzles::PuzzleProgress;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// There is one entry for each board, and the board that had the last puzzle comes first.
    puzzles: Vec<PuzzleProgress>,
    /// The stars that each lesson has earned, by its id.
    stars: BTreeMap<String, u8>,
    /// The links of the lost games whose mistake has been corrected, or that have none to correct.
    #[serde(rename = "mended", deserialize_with = "stored_links")]
    closed_mistakes: BTreeSet<String>,
    #[serde(skip_serializing_if = "DailyProgress::is_empty")]
    daily: DailyProgress,
    /// The link to the empty board against each level that the player has beaten there.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    beaten: BTreeSet<String>,
}

fn stored_links<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeSet<String>, D::Error> {
    let links = Vec::<String>::deserialize(deserializer)?;
    Ok(links.iter().map(|stored| link::with_level_names(stored)).collect())
}

impl Progress {
    pub fn puzzles(&self, rules: Rules) -> PuzzleProgress {
        let new = PuzzleProgress::new(rules);
        self.puzzles.iter().find(|known| known.board == new.board).cloned().unwrap_or(new)
    }

    /// Also makes this the board that had the last puzzle.
    pub(crate) fn puzzles_mut(&mut self, rules: Rules) -> &mut PuzzleProgress {
        let current = self.puzzles(rules);
        self.puzzles.retain(|other| other.board != current.board);
        self.puzzles.insert(0, current);
        &mut self.puzzles[0]
    }

    pub(crate) fn last_puzzle_board(&self) -> Option<Rules> {
        self.puzzles.first()?.rules()
    }

    pub fn puzzles_solved(&self) -> usize {
        self.puzzles.iter().map(PuzzleProgress::solved).fold(0, usize::saturating_add)
    }

    pub fn stars(&self, lesson: &str) -> u8 {
        self.stars.get(lesson).copied().unwrap_or(0)
    }

    /// Stars that were earned before are never taken away.
    pub(crate) fn award_stars(&mut self, lesson: &str, stars: u8) {
        self.stars.insert(lesson.into(), stars.max(self.stars(lesson)));
    }

    pub(crate) fn is_mistake_closed(&self, link: &str) -> bool {
        self.closed_mistakes.contains(link)
    }

    pub(crate) fn close_mistake(&mut self, link: &str) {
        self.closed_mistakes.insert(link.into());
    }

    pub fn daily(&self) -> &DailyProgress {
        &self.daily
    }

    pub(crate) fn daily_mut(&mut self) -> &mut DailyProgress {
        &mut self.daily
    }

    pub fn has_completed(&self, course: &Course) -> bool {
        course.lessons.iter().all(|lesson| self.stars(&lesson.id) > 0)
    }

    pub fn lessons_passed(&self) -> usize {
        self.stars.len()
    }

    pub(crate) fn has_beaten(&self, rules: Rules, level: Level) -> bool {
        self.beaten.contains(&link_to_level(rules, level))
    }

    pub(crate) fn count_win(&mut self, rules: Rules, level: Level) {
        self.beaten.insert(link_to_level(rules, level));
    }

    /// Adds what was reached in another tab, or on another device. Nothing is lost by it.
    pub(crate) fn merge(&mut self, other: Self) {
        for puzzles in other.puzzles {
            match self.puzzles.iter_mut().find(|own| own.board == puzzles.board) {
                Some(own) if own.solved() < puzzles.solved() => *own = puzzles,
                Some(_) => {}
                None => self.puzzles.push(puzzles),
            }
        }
        for (lesson, &stars) in &other.stars {
            self.award_stars(lesson, stars);
        }
        self.closed_mistakes.extend(other.closed_mistakes);
        self.daily.merge(other.daily);
        self.beaten.extend(other.beaten);
    }
}

fn link_to_level(rules: Rules, level: Level) -> String {
    let seats = Seats::human_against(Player::X, Seat::Computer(level));
    link::write(&SeatedGame { game: Game::new(Position::new(rules)), seats })
}
