//! Every limit of the server. docs/server.md states them.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const BODY_BYTES: usize = 1 << 10;
pub const HEAD_BYTES: usize = 16 << 10;

/// For a request's head, for its body, and for taking more of a reply.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub const CONNECTIONS: usize = 10_000;
pub const CONNECTIONS_OF_AN_ADDRESS: u32 = 600;

/// So many at once, and then one in so much time.
pub const REQUESTS_OF_AN_ADDRESS: (u32, Duration) = (2_000, Duration::from_millis(5));
/// One address cannot make `GAMES` within `DAYS_KEPT`.
pub const GAMES_OF_AN_ADDRESS: (u32, Duration) = (3_000, Duration::from_secs(30));

/// This machine counts as so many addresses, since a proxy here may speak for everybody.
pub const ADDRESSES_OF_THIS_MACHINE: u32 = 25;

pub const GAMES: u32 = 100_000;
pub const DAYS_KEPT: i64 = 30;
pub const MOVES: usize = 1_000;

pub const CLOCK_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 3600;
pub const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=24 * 3600;

/// A socket is pinged this often. It is closed after so many pings without a sign of life, or if
/// it sends more than so many frames between two of them.
pub const PING: Duration = Duration::from_secs(5);
pub const UNANSWERED_PINGS: u32 = 3;
pub const FRAMES_PER_PING: u32 = 20;

/// Jobs that wait for the database.
pub const QUEUE: usize = 20_000;
