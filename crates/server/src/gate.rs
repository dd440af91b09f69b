//! Shares the server out fairly among addresses.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::limits::{self, ADDRESSES_OF_THIS_MACHINE};
use crate::refusal::Refusal;

/// Whoever the limits take for one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    ThisMachine,
    At(IpAddr),
}

pub struct Gate {
    requests: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    connections: DashMap<Client, u32>,
}

/// Counts as one of a client's connections until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    client: Client,
}

impl Client {
    pub fn at(address: IpAddr) -> Self {
        match address.to_canonical() {
            address if address.is_loopback() => Self::ThisMachine,
            // One subscriber has a whole /64.
            IpAddr::V6(address) => {
                Self::At(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into())
            }
            address => Self::At(address),
        }
    }

    /// Only a proxy on this machine is believed, and only for the address that it has added itself.
    pub fn behind(self, headers: &HeaderMap) -> Self {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse().ok().map(Self::at)
        };
        if self == Self::ThisMachine { forwarded().unwrap_or(self) } else { self }
    }

    /// Allowances are counted in what this machine pays.
    fn price(self) -> u32 {
        if self == Self::ThisMachine { 1 } else { ADDRESSES_OF_THIS_MACHINE }
    }

    fn pays(self, limiter: &DefaultKeyedRateLimiter<Self>) -> bool {
        let price = NonZeroU32::new(self.price()).unwrap_or(NonZeroU32::MIN);
        matches!(limiter.check_key_n(&self, price), Ok(Ok(())))
    }
}

impl Gate {
    pub fn new() -> Self {
        let limiter = |(at_once, period): (u32, Duration)| {
            let quota = Quota::with_period(period / ADDRESSES_OF_THIS_MACHINE)
                .zip(NonZeroU32::new(at_once * ADDRESSES_OF_THIS_MACHINE))
                .map(|(quota, at_once)| quota.allow_burst(at_once));
            DefaultKeyedRateLimiter::keyed(quota.expect("no limit is 0"))
        };
        Self {
            requests: limiter(limits::REQUESTS_OF_AN_ADDRESS),
            games: limiter(limits::GAMES_OF_AN_ADDRESS),
            connections: DashMap::new(),
        }
    }

    pub fn request(&self, client: Client) -> Result<(), Refusal> {
        client.pays(&self.requests).then_some(()).ok_or(Refusal::TooManyRequests)
    }

    pub fn new_game(&self, client: Client) -> Result<(), Refusal> {
        client.pays(&self.games).then_some(()).ok_or(Refusal::TooManyGames)
    }

    pub fn connection(self: &Arc<Self>, client: Client) -> Result<Pass, Refusal> {
        let mut open = self.connections.entry(client).or_default();
        if *open * client.price() >= limits::CONNECTIONS_OF_AN_ADDRESS * ADDRESSES_OF_THIS_MACHINE {
            return Err(Refusal::TooManyConnections);
        }
        *open += 1;
        Ok(Pass { gate: self.clone(), client })
    }

    /// Forgets the addresses that have their whole allowance back.
    pub fn tidy(&self) {
        self.requests.retain_recent();
        self.games.retain_recent();
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.connections.remove_if_mut(&self.client, |_, open| {
            *open -= 1;
            *open == 0
        });
    }
}
