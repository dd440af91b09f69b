//! A run of wins or of losses against the computer, and the level that it calls for.

use noughts_game::Level;

use super::entry::{Entry, Tally};
use super::list::Library;
use super::opponent::Opponent;

/// Whoever stays is asked again only after as many more.
const RUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub level: Level,
    pub is_harder: bool,
}

impl Library {
    /// After the game `last`. Only its level and its board count, and a draw ends no run.
    pub fn suggestion(&self, last: &Entry) -> Option<Suggestion> {
        let Opponent::Computer(level) = last.opponent else { return None };
        let rules = |entry: &Entry| entry.game().ok().map(|seated| seated.game.start().rules());
        let is_decided = |entry: &Entry| matches!(entry.tally, Tally::Won | Tally::Lost);
        let mut games = self.sorted().into_iter().filter(|entry| {
            entry.opponent == last.opponent && is_decided(entry) && rules(entry) == rules(last)
        });
        games.next().filter(|newest| newest.id == last.id)?;
        let run = 1 + games.take_while(|entry| entry.tally == last.tally).count();
        let (is_harder, mut ladder) = (last.tally == Tally::Won, Level::LADDER.into_iter());
        let level = match is_harder {
            true => ladder.find(|&other| other > level),
            false => ladder.rfind(|&other| other < level),
        };
        level.filter(|_| run.is_multiple_of(RUN)).map(|level| Suggestion { level, is_harder })
    }
}
