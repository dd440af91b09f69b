//! The live games that are not on the board: their moves are still sent, and the list stays true.

use super::keeping::Sitting;
use crate::library::Entry;
use crate::live::{self, Call, Failure, Trouble, path_of};

/// The newest are followed.
const MOST_GAMES: usize = 8;

impl Sitting {
    /// To make now and then, each in turn.
    pub fn calls_elsewhere(&self) -> Vec<Call> {
        let mut games = Vec::from_iter(self.games_elsewhere());
        games.sort_by_key(|entry| (entry.is_ahead_of_the_server(), entry.changed));
        games.into_iter().rev().take(MOST_GAMES).filter_map(call_for).collect()
    }

    pub(super) fn hear_of_another(&mut self, path: &str, reply: &str) {
        let is_meant = |entry: &&Entry| call_for(entry).is_some_and(|call| call.path == path);
        let Some(before) = self.games_elsewhere().find(is_meant).cloned() else { return };
        let mut entry = before.clone();
        match live::read(Some(reply)) {
            Ok(standing) => entry.follow(&standing),
            Err(Failure::Refused) => entry.drop_unsent_move(),
            Err(Failure::Trouble(Trouble::Gone)) => self.gone.push(entry.id.clone()),
            Err(_) => {}
        }
        // Another tab may have it on its board, and know better.
        self.library.refresh(&entry.id);
        if entry != before && self.library.get(&entry.id) == Some(&before) {
            entry.changed = (self.clock)();
            self.library.put(entry);
        }
    }

    fn games_elsewhere(&self) -> impl Iterator<Item = &Entry> {
        self.library.live().filter(|entry| {
            let goes_on = !entry.is_over() || entry.is_ahead_of_the_server();
            let is_there = self.has_server() && !self.gone.contains(&entry.id);
            goes_on && is_there && entry.id != self.entry.id
        })
    }
}

fn call_for(entry: &Entry) -> Option<Call> {
    let look = Call { path: path_of(&entry.live()?.id), token: None, body: None };
    Some(entry.unsent_move().unwrap_or(look))
}
