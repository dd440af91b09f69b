//! The JSON of live games, which the server and the page share.
//!
//! docs/server.md documents it, so a later release may only add routes, keys and causes.

use std::ops::{Index, IndexMut};

use noughts_formats::notation::size_name;
use noughts_formats::parse;
use noughts_game::{Coords, Game, Outcome, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// The body of `POST /api/games`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreateGame {
    pub size: Option<Size>,
    pub win: Option<usize>,
    pub rule: Option<String>,
    pub side: Option<Player>,
    pub clock: Option<TimeControl>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a size is written as \"15\" or \"4x5\"")]
pub enum Size {
    Written(String),
    Square(u8),
}

/// Each player's time for the game, and the seconds that every move adds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

/// The body of `join`, and the message with which a WebSocket shows its player as present.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatClaim {
    pub token: Option<String>,
}

/// The body of `moves`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    /// The number of the move in the game. The first is 1.
    pub number: usize,
    #[serde(rename = "move")]
    pub cell: String,
    /// If this is given, the request is refused unless the game still has this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
}

/// The body of `resign`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resignation {
    /// If this is given, the request is refused unless the game still has this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
}

/// What one player can ask for, and the other has to agree to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Takeback,
    Rematch,
}

/// The body of `ask`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfferRequest {
    #[serde(rename = "for")]
    pub kind: OfferKind,
    /// If this is given, the request is refused unless the game still has this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
}

/// The body of `answer`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfferAnswer {
    pub to: OfferKind,
    pub yes: bool,
    /// If this is given, the request is refused unless the game still has this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
}

/// The reply to a request that creates or joins a game.
#[derive(Serialize, Deserialize)]
pub struct SeatGrant {
    pub id: String,
    pub token: String,
    pub side: Player,
    pub game: GameState,
}

/// The body of every refusal.
#[derive(Serialize, Deserialize)]
pub struct ErrorBody {
    /// The name by which a program tells this refusal from others.
    pub cause: String,
    /// The reason, as a sentence in English.
    pub error: String,
}

// These are the causes that the client acts on. A test in the server checks each against its own.
pub const UNKNOWN_GAME: &str = "unknown-game";
pub const SEATS_TAKEN: &str = "seats-taken";
pub const OUTDATED: &str = "outdated";
pub const BUSY: &str = "busy";
pub const TOO_MANY: &str = "too-many";
pub const TOO_SLOW: &str = "too-slow";
pub const CANNOT_STORE: &str = "cannot-store";

/// The public state of a game, which is everything but the players' tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameState {
    pub id: String,
    /// This goes up by one with every change that is stored.
    pub version: u64,
    pub size: String,
    pub win: usize,
    pub rule: String,
    pub moves: Vec<String>,
    pub result: Option<GameResult>,
    pub ending: Option<Ending>,
    pub clock: Option<TimeControl>,
    /// The milliseconds that each player has left.
    pub clocks: Option<PerPlayer<u64>>,
    /// The player whose clock is running.
    pub running: Option<Player>,
    pub seated: PerPlayer<bool>,
    /// Whether each player has a WebSocket open, or has polled in the last few seconds.
    pub present: PerPlayer<bool>,
    pub asked: Option<Offer>,
    /// The wins in this game and in those that it is a rematch of, by the marks of this game.
    pub wins: PerPlayer<u32>,
    pub draws: u32,
    /// The id of the rematch.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameResult {
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Board,
    Resignation,
    Time,
    /// The game was drawn at the limit on moves, which only vanishing marks can reach.
    Length,
}

/// A request for a takeback or a rematch that is open, or was just declined.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Player,
    #[serde(rename = "for")]
    pub kind: OfferKind,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct PerPlayer<T> {
    pub x: T,
    pub o: T,
}

impl CreateGame {
    pub fn new(rules: Rules, side: Player, clock: Option<TimeControl>) -> Self {
        Self {
            size: Some(Size::Written(size_name(rules))),
            win: Some(rules.line_length()),
            rule: Some(rules.rule().to_string()),
            side: Some(side),
            clock,
        }
    }
}

impl GameState {
    pub fn game(&self) -> Option<Game> {
        replay(&self.size, self.win, &self.rule, &self.moves)
    }
}

/// Returns the game with these rules and moves, or `None` if any of them is not legal.
pub fn replay(size: &str, win: usize, rule: &str, moves: &[String]) -> Option<Game> {
    let rules = parse::size(size).ok()?.with_line_length(win).ok()?;
    let rules = rules.with_rule(rule.parse().ok()?).ok()?;
    let mut game = Game::new(Position::new(rules));
    for cell in moves {
        game.play(Coords::RowColumn.parse(cell, rules).ok()?).ok()?;
    }
    Some(game)
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(Player::X) => Self::X,
            Outcome::Win(Player::O) => Self::O,
            Outcome::Draw => Self::Draw,
        }
    }
}

impl From<GameResult> for Outcome {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::X => Self::Win(Player::X),
            GameResult::O => Self::Win(Player::O),
            GameResult::Draw => Self::Draw,
        }
    }
}

impl<T> PerPlayer<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> PerPlayer<U> {
        PerPlayer { x: change(self.x), o: change(self.o) }
    }

    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x }
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        if player == Player::X { &self.x } else { &self.o }
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        if player == Player::X { &mut self.x } else { &mut self.o }
    }
}
