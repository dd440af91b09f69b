//! Which players have lately asked for their game's state, and so are present without a WebSocket.

use std::collections::HashMap;
use std::time::Instant;

use noughts_game::Player;
use noughts_protocol::PerPlayer;

use crate::limits::PRESENCE_AFTER_POLL;

/// The time of each player's last poll, by the game's id.
#[derive(Default)]
pub struct RecentPolls(HashMap<String, PerPlayer<Option<Instant>>>);

impl RecentPolls {
    pub fn record(&mut self, game_id: &str, side: Player, now: Instant) {
        self.0.entry(game_id.into()).or_default()[side] = Some(now);
    }

    pub fn contains(&self, game_id: &str, side: Player) -> bool {
        self.0.get(game_id).is_some_and(|polls| polls[side].is_some())
    }

    /// Forgets the polls that no longer count, and returns the ids of their games.
    pub fn remove_expired(&mut self, now: Instant) -> Vec<String> {
        let mut game_ids = Vec::new();
        self.0.retain(|game_id, polls| {
            let recent = polls.map(|poll| poll.filter(|&time| now - time < PRESENCE_AFTER_POLL));
            if recent != *polls {
                game_ids.push(game_id.clone());
            }
            *polls = recent;
            recent.x.is_some() || recent.o.is_some()
        });
        game_ids
    }
}
