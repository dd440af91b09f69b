//! The JSON of live games, which the server and the page share. It is promised: see docs/server.md.

use std::ops::{Index, IndexMut};

use noughts_game::{Coords, Game, Outcome, Player, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::naming::size_name;
use crate::reading;
use crate::seat::Side;

/// The body of `POST /api/games`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub size: Option<Size>,
    pub win: Option<usize>,
    pub rule: Option<String>,
    pub side: Option<Side>,
    pub clock: Option<Clock>,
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
pub struct Clock {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

/// The body of `join`, and what a socket says to show who is there.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub token: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// From 1.
    pub number: usize,
    #[serde(rename = "move")]
    pub cell: String,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Favour {
    Takeback,
    Rematch,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    #[serde(rename = "for")]
    pub favour: Favour,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub to: Favour,
    pub yes: bool,
}

/// The reply to whoever makes or joins a game.
#[derive(Serialize, Deserialize)]
pub struct Seated {
    pub id: String,
    pub token: String,
    pub side: Side,
    pub game: Standing,
}

/// The body of every refusal.
#[derive(Serialize, Deserialize)]
pub struct Refused {
    /// One of a few names, for a program.
    pub cause: String,
    pub error: String,
}

pub const UNKNOWN_GAME: &str = "unknown-game";
pub const SEATS_TAKEN: &str = "seats-taken";
pub const BUSY: &str = "busy";
pub const TOO_MANY: &str = "too-many";
pub const TOO_SLOW: &str = "too-slow";
pub const CANNOT_STORE: &str = "cannot-store";

/// All that anybody may know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub id: String,
    /// Goes up with every change that is stored.
    pub version: u64,
    pub size: String,
    pub win: usize,
    pub rule: String,
    pub moves: Vec<String>,
    pub result: Option<Verdict>,
    pub ending: Option<Ending>,
    pub clock: Option<Clock>,
    /// The milliseconds that are left.
    pub clocks: Option<BySide<u64>>,
    pub running: Option<Side>,
    pub seated: BySide<bool>,
    pub present: BySide<bool>,
    pub asked: Option<Asked>,
    /// Of this game and those that it is a rematch of, by the marks of this one.
    pub wins: BySide<u32>,
    pub draws: u32,
    /// The id of the rematch.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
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
    /// Vanishing marks could go on for very long.
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub by: Side,
    #[serde(rename = "for")]
    pub favour: Favour,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct BySide<T> {
    pub x: T,
    pub o: T,
}

impl Order {
    pub fn of(rules: Rules, side: Player, clock: Option<Clock>) -> Self {
        Self {
            size: Some(Size::Written(size_name(rules))),
            win: Some(rules.line_length()),
            rule: Some(rules.rule().to_string()),
            side: Some(side.into()),
            clock,
        }
    }
}

impl Standing {
    pub fn game(&self) -> Option<Game> {
        replay(&self.size, self.win, &self.rule, &self.moves)
    }
}

/// `None` unless all of it is legal.
pub fn replay(size: &str, win: usize, rule: &str, moves: &[String]) -> Option<Game> {
    let rules = reading::size(size).ok()?.with_line_length(win).ok()?;
    let rules = rules.with_rule(rule.parse().ok()?).ok()?;
    let mut game = Game::new(Position::new(rules));
    for cell in moves {
        game.play(Coords::RowColumn.parse(cell, rules).ok()?).ok()?;
    }
    Some(game)
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(Player::X) => Self::X,
            Outcome::Win(Player::O) => Self::O,
            Outcome::Draw => Self::Draw,
        }
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::X => Self::Win(Player::X),
            Verdict::O => Self::Win(Player::O),
            Verdict::Draw => Self::Draw,
        }
    }
}

impl<T> BySide<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> BySide<U> {
        BySide { x: change(self.x), o: change(self.o) }
    }

    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x }
    }
}

impl<T> Index<Player> for BySide<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        if player == Player::X { &self.x } else { &self.o }
    }
}

impl<T> IndexMut<Player> for BySide<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        if player == Player::X { &mut self.x } else { &mut self.o }
    }
}
