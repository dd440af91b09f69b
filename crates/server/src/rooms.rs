//! Who is connected to each game.

use axum::extract::ws::Utf8Bytes;
use dashmap::DashMap;
use noughts_app::protocol::{BySide, Standing};
use noughts_game::Player;
use tokio::sync::watch;

#[derive(Default)]
pub struct Rooms(DashMap<String, Room>);

#[derive(Default)]
struct Room {
    /// Holds only the latest standing, so a slow socket skips some and holds up nobody.
    news: watch::Sender<Utf8Bytes>,
    sockets: usize,
    players: BySide<usize>,
}

/// One socket's stay in a room.
pub struct Visit<'a> {
    rooms: &'a Rooms,
    id: &'a str,
    side: Option<Player>,
    pub news: watch::Receiver<Utf8Bytes>,
}

impl Rooms {
    pub fn enter<'a>(&'a self, id: &'a str) -> Visit<'a> {
        let mut room = self.0.entry(id.into()).or_default();
        room.sockets += 1;
        Visit { rooms: self, id, side: None, news: room.news.subscribe() }
    }

    pub fn present(&self, id: &str) -> BySide<bool> {
        self.0.get(id).map(|room| room.players.map(|sockets| sockets > 0)).unwrap_or_default()
    }

    pub fn tell(&self, standing: &Standing) {
        if let Some(room) = self.0.get(&standing.id)
            && let Ok(json) = serde_json::to_string(standing)
        {
            room.news.send_replace(json.into());
        }
    }
}

impl Visit<'_> {
    pub fn side(&self) -> Option<Player> {
        self.side
    }

    pub fn sit(&mut self, side: Option<Player>) {
        let Some(mut room) = self.rooms.0.get_mut(self.id) else { return };
        if let Some(left) = std::mem::replace(&mut self.side, side) {
            room.players[left] -= 1;
        }
        if let Some(taken) = side {
            room.players[taken] += 1;
        }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.sit(None);
        self.rooms.0.remove_if_mut(self.id, |_, room| {
            room.sockets -= 1;
            room.sockets == 0
        });
    }
}
