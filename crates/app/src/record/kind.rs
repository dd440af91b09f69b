//! The kinds of game.

use noughts_formats::files::UnsupportedRule;
use noughts_formats::seat::{Seat, Seats};
use noughts_game::{Level, Player};
use serde::{Deserialize, Serialize};

use super::live::LiveGame;

#[derive(Clone, Debug, PartialEq)]
pub enum GameKind {
    /// Two people on one device. Each keeps a score of their own when the marks change hands.
    Local {
        first_player: Player,
    },
    /// The computer has one seat, or both.
    Computer(Seats),
    ByLink(ByLink),
    Live(LiveGame),
    /// A game from a file, a link or pasted moves, or a position from the editor. It is read-only: a
    /// move is made in a copy.
    Imported {
        unsupported_rule: Option<UnsupportedRule>,
    },
}

/// A game in which each player sends the other a link after every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByLink {
    pub side: Player,
    /// The id in its links. Without one, the link may as well have been a position to look at, so
    /// hints and moves for both sides are allowed.
    pub tag: Option<String>,
    /// How many moves the friend has been sent, or `None` before the invitation.
    pub sent: Option<usize>,
}

/// Whom a game is against. Each opponent has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// Another person at the same device.
    Local,
    /// Another person, by link or live.
    Friend,
    /// The computer plays both sides, and the player watches.
    SelfPlay(Seats),
}

/// The one thing for the player to do next in a game with a friend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    Move,
    Invite,
    Send,
    /// The friend has asked for a takeback or a rematch.
    Answer,
    Wait,
}

impl GameKind {
    /// Returns the kind of a game that is played on this device.
    pub fn with_seats(seats: Seats, first_player: Player) -> Self {
        if seats == Seats::default() { Self::Local { first_player } } else { Self::Computer(seats) }
    }
}

impl Opponent {
    pub fn in_seats(seats: Seats) -> Self {
        match seats.person_against_computer() {
            Some((_, level)) => Self::Computer(level),
            None if seats == Seats::default() => Self::Local,
            None => Self::SelfPlay(seats),
        }
    }

    /// The seats when the player has the mark `side`.
    pub fn seats(self, side: Player) -> Seats {
        match self {
            Self::Computer(level) => Seats::human_against(side, Seat::Computer(level)),
            Self::Local | Self::Friend => Seats::default(),
            Self::SelfPlay(seats) => seats,
        }
    }
}
