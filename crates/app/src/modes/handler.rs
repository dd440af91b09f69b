//! What every mode does, besides handling commands of its own.

use noughts_game::{Cell, Game};

use super::board::Board;
use crate::context::Context;
use crate::message::{Message, Refusal};
use crate::search::{Search, SearchResult};

/// The response to a command: something new to say, nothing yet, or why it was refused.
pub(crate) type Reply = Result<Option<Message>, Refusal>;

/// A search that a mode is waiting for, or would like to have done meanwhile.
pub(crate) struct WantedSearch<'a> {
    pub search: Search,
    pub game: &'a Game,
    pub is_background: bool,
}

impl<'a> WantedSearch<'a> {
    pub fn now(search: Search, game: &'a Game) -> Self {
        Self { search, game, is_background: false }
    }

    pub fn in_background(search: Search, game: &'a Game) -> Self {
        Self { search, game, is_background: true }
    }
}

pub(crate) trait ModeHandler {
    fn board<'a>(&'a self, context: &'a Context) -> Board<'a>;

    fn make_move(&mut self, cell: Cell, context: &mut Context) -> Reply;

    fn hint(&mut self, context: &mut Context) -> Reply;

    /// The slow work that is wanted, the most urgent first.
    fn searches<'a>(&'a self, context: &'a Context) -> Vec<WantedSearch<'a>>;

    /// Takes the result of one of those searches.
    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Reply;
}
