//! What the player's results so far suggest: another level, another game, or a backup.

use noughts_formats::variations::Variations;
use noughts_game::{Level, Outcome, Rules};

use super::state::Session;
use crate::record::{GameKind, GameRecord, Opponent};
use crate::setup::LevelSuggestion;

/// Another level is suggested after so many wins or losses in a row, and again after as many more.
const STREAK_FOR_ANOTHER_LEVEL: usize = 3;

/// After so many draws against perfect play, the player has learned all that the game has to teach.
const DRAWS_FOR_ANOTHER_GAME: u32 = 3;

// A player with fewer games, lessons and puzzles than these has only tried the page out.
const GAMES_WORTH_KEEPING: usize = 20;
/// These are games with a friend, and imported ones.
const SPECIAL_GAMES_WORTH_KEEPING: usize = 3;
const LESSONS_WORTH_KEEPING: usize = 3;
const PUZZLES_WORTH_KEEPING: usize = 10;
const DAILY_PUZZLES_WORTH_KEEPING: usize = 3;

impl Session {
    /// The level to offer after the current game, if that ends a streak. A draw breaks no streak.
    pub fn level_suggestion(&self) -> Option<LevelSuggestion> {
        let Opponent::Computer(level) = self.record().opponent() else { return None };
        let has_won = |record: &GameRecord| match record.scored_outcome()? {
            Outcome::Win(winner) => Some(winner == record.side()),
            Outcome::Draw => None,
        };
        let is_harder = has_won(self.record())?;
        let mut decided =
            Vec::from_iter(self.context.games_in_score().filter(|it| has_won(it).is_some()));
        decided.sort_by_cached_key(|record| record.changed.cast_signed().saturating_neg());
        let streak = decided.iter().take_while(|record| has_won(record) == Some(is_harder)).count();
        if decided.first()?.id != self.record().id
            || !streak.is_multiple_of(STREAK_FOR_ANOTHER_LEVEL)
        {
            return None;
        }
        let number = if is_harder { level.number() + 1 } else { level.number() - 1 };
        Some(LevelSuggestion { level: Level::numbered(number)?, is_harder })
    }

    /// Whether the current game is one of several draws at tic-tac-toe against the level that never loses.
    pub fn has_mastered_the_game(&self) -> bool {
        let record = self.record();
        record.rules() == Rules::CLASSIC
            && record.opponent() == Opponent::Computer(Level::Best)
            && record.scored_outcome() == Some(Outcome::Draw)
            && self.score().draws >= DRAWS_FOR_ANOTHER_GAME
    }

    /// The levels that the player has beaten under these rules, from the weakest. The progress remembers
    /// a win after its game is deleted, and the list has those of older releases.
    pub fn beaten_levels(&self, rules: Rules) -> Vec<Level> {
        let games = self.store().records().filter(|record| record.rules() == rules);
        let in_list = Vec::from_iter(games.filter_map(GameRecord::beaten_level));
        let is_beaten =
            |level: &Level| in_list.contains(level) || self.progress().has_beaten(rules, *level);
        Level::LADDER.into_iter().filter(is_beaten).collect()
    }

    /// Whether the player would mind if the browser cleared its storage.
    pub fn has_something_to_lose(&self) -> bool {
        let records = || self.store().records();
        let is_special = |record: &&GameRecord| {
            record.is_match_with_friend() || matches!(record.kind, GameKind::Imported { .. })
        };
        let progress = self.progress();
        records().any(|record| record.variations != Variations::default())
            || records().filter(is_special).count() >= SPECIAL_GAMES_WORTH_KEEPING
            || records().count() >= GAMES_WORTH_KEEPING
            || progress.lessons_passed() >= LESSONS_WORTH_KEEPING
            || progress.puzzles_solved() >= PUZZLES_WORTH_KEEPING
            || progress.daily().solved_count() >= DAILY_PUZZLES_WORTH_KEEPING
    }
}
