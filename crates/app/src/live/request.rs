//! What the front end sends to the server, and what it reports back.

use noughts_protocol::{
    self as protocol, ErrorBody, MoveRequest, OfferAnswer, OfferRequest, Resignation,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::{GameRecord, LiveAction, LiveGame};

/// How often a request about the game on the board is repeated.
pub(super) const FOREGROUND_INTERVAL_MS: u32 = 1_000;
pub(super) const BACKGROUND_INTERVAL_MS: u32 = 4_000;

/// All that the front end should be doing on the network now.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct NetworkPlan {
    pub socket: Option<SocketRequest>,
    /// Each is repeated on a timer of its own, for as long as it is in this list.
    pub requests: Vec<HttpRequest>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SocketRequest {
    pub path: String,
    pub first_message: String,
}

/// A request that is safe to repeat. It is a `POST` if it has a body, and otherwise a `GET`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HttpRequest {
    /// Relative to the page's own folder.
    pub path: String,
    pub token: Option<String>,
    pub body: Option<String>,
    pub interval_ms: u32,
    /// The id of the game's record and the version that it had, unless the game is being opened.
    pub(super) about: Option<(String, u64)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NetworkEvent {
    /// The body of the reply, or `None` if none came.
    Reply(HttpRequest, Option<String>),
    SocketMessage(String),
    SocketClosed,
}

/// Why a live game cannot go on just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LiveError {
    Offline,
    Busy,
    CannotStore,
    /// The server does not have the game, or the page has no server.
    Gone,
}

/// Why a reply is not what was asked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ReplyError {
    Live(LiveError),
    SeatsTaken,
    /// The game has changed since the request was made.
    Outdated,
    /// The request would be refused again.
    Refused,
}

pub(super) const GAMES_PATH: &str = "api/games";

pub(super) fn game_path(live_id: &str) -> String {
    format!("{GAMES_PATH}/{live_id}")
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers, strings and lists are all JSON")
}

impl HttpRequest {
    /// A request for a game that has no record yet.
    pub(super) fn opening(path: String, body: Option<String>) -> Self {
        Self { path, token: None, body, interval_ms: FOREGROUND_INTERVAL_MS, about: None }
    }

    /// Asks for the state of a game. With a token, that also shows the player as present.
    pub(super) fn poll(live: &LiveGame, token: Option<String>, interval_ms: u32) -> Self {
        let about = Some((LiveGame::record_id(&live.id), live.version));
        Self { path: game_path(&live.id), token, body: None, interval_ms, about }
    }

    /// Sends the record's unsent action. The server applies it only to the version that it names.
    pub(super) fn unsent_action(record: &GameRecord) -> Option<Self> {
        let live = record.live().filter(|live| !live.is_gone)?;
        let version = Some(live.version);
        let (route, body) = match live.unsent? {
            action @ LiveAction::Move { .. } => {
                let number = record.game.moves().len() + 1;
                let cell = action.cell(record.rules())?.to_string();
                ("moves", to_json(&MoveRequest { number, cell, version }))
            }
            LiveAction::Resign => ("resign", to_json(&Resignation { version })),
            LiveAction::Offer(kind) => ("ask", to_json(&OfferRequest { kind, version })),
            LiveAction::Answer { to, yes } => {
                ("answer", to_json(&OfferAnswer { to, yes, version }))
            }
        };
        let poll = Self::poll(live, live.token.clone(), FOREGROUND_INTERVAL_MS);
        Some(Self { path: format!("{}/{route}", poll.path), body: Some(body), ..poll })
    }
}

pub(super) fn parse_reply<T: DeserializeOwned>(body: Option<&str>) -> Result<T, ReplyError> {
    let offline = ReplyError::Live(LiveError::Offline);
    let body = body.ok_or(offline)?;
    if let Ok(value) = serde_json::from_str(body) {
        return Ok(value);
    }
    // Anything but our own JSON is from a proxy, or from a network that wants a login.
    let ErrorBody { cause, .. } = serde_json::from_str(body).map_err(|_| offline)?;
    Err(match cause.as_str() {
        protocol::UNKNOWN_GAME => ReplyError::Live(LiveError::Gone),
        protocol::CANNOT_STORE => ReplyError::Live(LiveError::CannotStore),
        protocol::BUSY | protocol::TOO_MANY => ReplyError::Live(LiveError::Busy),
        protocol::TOO_SLOW => offline,
        protocol::SEATS_TAKEN => ReplyError::SeatsTaken,
        protocol::OUTDATED => ReplyError::Outdated,
        _ => ReplyError::Refused,
    })
}
