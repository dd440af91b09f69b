//! A live game as a front end meets it: what to send to the server, and what to show.

use serde::Serialize;

use crate::protocol::{self, BySide, Favour, Refused};
use noughts_game::Player;

/// A request to make, and to repeat for as long as it is wanted. Without a body it is a `GET`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Call {
    /// From the page's own folder.
    pub path: String,
    pub token: Option<String>,
    pub body: Option<String>,
}

/// The game to keep a socket to, and to ask for whenever that fails.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Watch {
    pub path: String,
    /// The first thing to send.
    pub greeting: String,
}

/// What the server has said, or `None` if it could not be reached.
pub enum Heard {
    Pushed(String),
    Polled(Option<String>),
    /// To the [`Call`] that is wanted now.
    Replied(Option<String>),
    /// To the call with this path, about a game that is not on the board.
    Elsewhere(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Resign,
    Ask(Favour),
    Answer(Favour, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Offline,
    Busy,
    CannotStore,
    /// The server does not have the game, or the page has no server.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asking {
    You,
    Friend(Favour),
    /// The friend has said no.
    Declined,
}

/// What is known of the live game on the board only while the page is open.
#[derive(Debug, Default, PartialEq)]
pub struct LiveStatus {
    pub trouble: Option<Trouble>,
    pub asked: Option<Asking>,
    pub away: BySide<bool>,
    /// The milliseconds that are left now.
    pub clocks: Option<BySide<u64>>,
    pub running: Option<Player>,
}

impl Call {
    pub(crate) fn post(path: String, token: Option<&String>, body: &impl Serialize) -> Self {
        Self { path, token: token.cloned(), body: serde_json::to_string(body).ok() }
    }
}

pub(crate) const GAMES: &str = "api/games";

pub(crate) fn path_of(id: &str) -> String {
    format!("{GAMES}/{id}")
}

/// Why a reply is not what was asked for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Failure {
    Trouble(Trouble),
    SeatsTaken,
    /// It would be refused again. The game's standing shows why.
    Refused,
}

pub(crate) fn read<T: serde::de::DeserializeOwned>(reply: Option<&str>) -> Result<T, Failure> {
    let offline = Failure::Trouble(Trouble::Offline);
    let reply = reply.ok_or(offline)?;
    // Anything else is from a proxy, or from a network that wants a login.
    serde_json::from_str(reply).map_err(|_| match serde_json::from_str(reply) {
        Ok(Refused { cause, .. }) => match &*cause {
            protocol::UNKNOWN_GAME => Failure::Trouble(Trouble::Gone),
            protocol::CANNOT_STORE => Failure::Trouble(Trouble::CannotStore),
            protocol::BUSY | protocol::TOO_MANY => Failure::Trouble(Trouble::Busy),
            protocol::TOO_SLOW => offline,
            protocol::SEATS_TAKEN => Failure::SeatsTaken,
            _ => Failure::Refused,
        },
        Err(_) => offline,
    })
}
