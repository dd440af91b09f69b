//! Every limit of the server. docs/server.md states them.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The limit on a request's body, which also applies to a WebSocket message.
pub const MAX_BODY_BYTES: usize = 1024;
pub const MAX_HEADER_BYTES: usize = 16 * 1024;

/// How long a client may take to send its headers, to send its body, or to read more of a reply.
pub const IO_TIMEOUT: Duration = Duration::from_secs(10);

pub const MAX_CONNECTIONS: usize = 10_000;
pub const MAX_CONNECTIONS_PER_CLIENT: u32 = 600;

/// A client may do something `burst` times at once, and after that once per `interval`.
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

pub const REQUEST_RATE: Rate = Rate { burst: 2_000, interval: Duration::from_millis(5) };

/// At this rate one client cannot create `MAX_GAMES` games within `RETENTION_DAYS`.
pub const NEW_GAME_RATE: Rate = Rate { burst: 3_000, interval: Duration::from_secs(30) };

/// The loopback address gets this many times a client's limits, since it may be a proxy for all.
pub const LOOPBACK_MULTIPLIER: u32 = 25;

pub const MAX_GAMES: u32 = 100_000;

/// A game is deleted when the server has run this long since the game last changed.
pub const RETENTION_DAYS: i64 = 30;

/// A game is drawn at this length, which only a game with vanishing marks can reach.
pub const MAX_MOVES: usize = 1_000;

pub const CLOCK_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 3600;
pub const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=24 * 3600;

pub const PING_INTERVAL: Duration = Duration::from_secs(5);
pub const MAX_UNANSWERED_PINGS: u32 = 3;
pub const MAX_FRAMES_PER_PING_INTERVAL: u32 = 20;

/// How long a player without a WebSocket counts as present after asking for the game's state.
pub const PRESENCE_AFTER_POLL: Duration = Duration::from_secs(5);

/// How many requests may wait for the database.
pub const MAX_QUEUED_REQUESTS: usize = 20_000;
