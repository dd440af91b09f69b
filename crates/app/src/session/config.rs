//! How a session starts, and the commands that choose its current game.

use std::time::Duration;

use noughts_game::Player;

use crate::record::{Nicknames, Opponent};
use crate::setup::Setup;
use crate::store::Storage;

/// What a session with a list of games starts from.
pub struct Config {
    pub storage: Box<dyn Storage>,
    /// What [`Session::bookmark`](super::Session::bookmark) last returned in this tab.
    pub bookmark: Option<String>,
    /// The key suffix under which storage format 1 kept this tab's games. It is used to migrate them.
    pub slot: Option<String>,
    /// This has to differ from tab to tab, since ids are made from it.
    pub seed: u64,
    /// The time for one move, one hint or one step of a review.
    pub think_time: Duration,
    /// Returns the milliseconds since 1970.
    pub clock: fn() -> u64,
    /// Makes the secret that identifies a player in a live game. It is `None` if there is no server.
    pub new_token: Option<fn() -> String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    Start(Setup),
    /// Starts a game with the same players from the same start.
    Rematch,
    /// Starts a game from the board that is shown, in which the player has this side.
    PlayFromHere(Player, Opponent),
    /// Puts the game of the list with this id on the board.
    Load(String),
    Delete(String),
    /// Brings back the game that was deleted last.
    Undelete,
    /// Names the people in the current game.
    SetNicknames(Nicknames),
    /// Sets the score of the current game and opponent to zero.
    ResetScore,
}
