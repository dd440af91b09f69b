//! Which WebSockets follow each game, and which of them belong to its players.

use axum::extract::ws::Utf8Bytes;
use dashmap::DashMap;
use noughts_game::Player;
use noughts_protocol::{GameState, PerPlayer};
use tokio::sync::watch;

/// The subscribers of each game, by the game's id.
#[derive(Default)]
pub struct Subscriptions(DashMap<String, Subscribers>);

/// The WebSockets that follow one game.
#[derive(Default)]
struct Subscribers {
    /// Holds only the latest state as JSON, so a slow socket skips states and delays nobody.
    updates: watch::Sender<Utf8Bytes>,
    sockets: usize,
    player_sockets: PerPlayer<usize>,
}

/// One WebSocket's subscription to a game. Dropping it unsubscribes.
pub struct Subscription<'a> {
    subscriptions: &'a Subscriptions,
    game_id: &'a str,
    side: Option<Player>,
    pub updates: watch::Receiver<Utf8Bytes>,
}

impl Subscriptions {
    pub fn subscribe<'a>(&'a self, game_id: &'a str) -> Subscription<'a> {
        let mut subscribers = self.0.entry(game_id.into()).or_default();
        subscribers.sockets += 1;
        let updates = subscribers.updates.subscribe();
        Subscription { subscriptions: self, game_id, side: None, updates }
    }

    /// Returns for each side whether its player has a WebSocket open.
    pub fn present_players(&self, game_id: &str) -> PerPlayer<bool> {
        match self.0.get(game_id) {
            Some(subscribers) => subscribers.player_sockets.map(|count| count > 0),
            None => PerPlayer::default(),
        }
    }

    pub fn broadcast(&self, state: &GameState) {
        if let Some(subscribers) = self.0.get(&state.id)
            && let Ok(json) = serde_json::to_string(state)
        {
            subscribers.updates.send_replace(json.into());
        }
    }
}

impl Subscription<'_> {
    pub fn is_player(&self) -> bool {
        self.side.is_some()
    }

    /// Counts this WebSocket as that player's, or with `None` as a spectator's.
    pub fn set_side(&mut self, side: Option<Player>) {
        let Some(mut subscribers) = self.subscriptions.0.get_mut(self.game_id) else { return };
        if let Some(old) = self.side {
            subscribers.player_sockets[old] -= 1;
        }
        if let Some(new) = side {
            subscribers.player_sockets[new] += 1;
        }
        self.side = side;
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.set_side(None);
        self.subscriptions.0.remove_if_mut(self.game_id, |_, subscribers| {
            subscribers.sockets -= 1;
            subscribers.sockets == 0
        });
    }
}
