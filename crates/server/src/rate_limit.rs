//! Limits each client's requests, new games and open connections.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::http::HeaderMap;
use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::error::ApiError;
use crate::limits::{self, LOOPBACK_MULTIPLIER, Rate};

/// The client that limits apply to: this machine, an IPv4 address, or an IPv6 /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ClientKey {
    Loopback,
    Remote(IpAddr),
}

impl ClientKey {
    pub fn new(address: IpAddr) -> Self {
        match address.to_canonical() {
            address if address.is_loopback() => Self::Loopback,
            // A provider gives each customer a whole /64.
            IpAddr::V6(address) => {
                let prefix = address.to_bits() & (u128::MAX << 64);
                Self::Remote(Ipv6Addr::from_bits(prefix).into())
            }
            address => Self::Remote(address),
        }
    }

    /// Returns the client that a proxy on this machine names in `X-Forwarded-For`, or else `self`.
    pub fn or_forwarded(self, headers: &HeaderMap) -> Self {
        match (self, last_forwarded_address(headers)) {
            (Self::Loopback, Some(address)) => Self::new(address),
            _ => self,
        }
    }

    /// Every client has the same budget, and loopback gets more out of it by paying less.
    fn cost(self) -> u32 {
        match self {
            Self::Loopback => 1,
            Self::Remote(_) => LOOPBACK_MULTIPLIER,
        }
    }
}

/// The proxy appends the last address itself. A client can make up the earlier ones.
fn last_forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

pub struct RateLimiter {
    requests: TokenBuckets,
    new_games: TokenBuckets,
    open_connections: DashMap<ClientKey, u32>,
}

impl RateLimiter {
    pub fn new() -> Self {
        Self {
            requests: TokenBuckets::new(limits::REQUEST_RATE),
            new_games: TokenBuckets::new(limits::NEW_GAME_RATE),
            open_connections: DashMap::new(),
        }
    }

    pub fn check_request(&self, client: ClientKey) -> Result<(), ApiError> {
        if self.requests.try_take(client) { Ok(()) } else { Err(ApiError::TooMany("requests")) }
    }

    pub fn check_new_game(&self, client: ClientKey) -> Result<(), ApiError> {
        if self.new_games.try_take(client) { Ok(()) } else { Err(ApiError::TooMany("new games")) }
    }

    pub fn acquire_connection(self: &Arc<Self>, client: ClientKey) -> Result<Permit, ApiError> {
        let budget = limits::MAX_CONNECTIONS_PER_CLIENT * LOOPBACK_MULTIPLIER;
        let mut open = self.open_connections.entry(client).or_default();
        if *open * client.cost() >= budget {
            return Err(ApiError::TooMany("connections"));
        }
        *open += 1;
        Ok(Permit { limiter: self.clone(), client })
    }

    /// Frees the memory for clients whose buckets are full again.
    pub fn forget_idle_clients(&self) {
        self.requests.0.retain_recent();
        self.new_games.0.retain_recent();
    }
}

/// A token bucket for each client.
struct TokenBuckets(DefaultKeyedRateLimiter<ClientKey>);

impl TokenBuckets {
    fn new(rate: Rate) -> Self {
        let burst = NonZeroU32::new(rate.burst * LOOPBACK_MULTIPLIER).expect("no burst is 0");
        let quota = Quota::with_period(rate.interval / LOOPBACK_MULTIPLIER);
        Self(DefaultKeyedRateLimiter::keyed(quota.expect("no interval is 0").allow_burst(burst)))
    }

    fn try_take(&self, client: ClientKey) -> bool {
        let cost = NonZeroU32::new(client.cost()).expect("no cost is 0");
        matches!(self.0.check_key_n(&client, cost), Ok(Ok(())))
    }
}

/// Counts as one of a client's open connections until it is dropped.
pub struct Permit {
    limiter: Arc<RateLimiter>,
    client: ClientKey,
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.limiter.open_connections.remove_if_mut(&self.client, |_, open| {
            *open -= 1;
            *open == 0
        });
    }
}
