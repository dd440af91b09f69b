//! What a source of challenges has to do.

use noughts_game::Game;

use crate::challenge::Challenge;
use crate::context::Context;
use crate::message::{Prompt, Refusal};
use crate::modes::handler::WantedSearch;
use crate::search::SearchResult;

/// What a source has for the player now.
pub(super) enum Supply {
    Ready(Challenge, Prompt),
    /// The source needs the results of its searches first.
    Searching,
    Unavailable(Refusal),
}

/// How the player has done in a challenge so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Attempts {
    pub wrong_moves: usize,
    pub hints: usize,
}

impl Attempts {
    pub fn slips(self) -> usize {
        self.wrong_moves + self.hints
    }
}

pub(super) trait ChallengeSource {
    /// The game to show while there is no challenge.
    fn placeholder(&self) -> &Game;

    /// Moves on to the next challenge. An error leaves the present one as it is.
    fn next(&mut self, is_solved: bool, context: &mut Context) -> Result<Supply, Refusal>;

    /// The searches that it needs. `open` is how the challenge on the board is going, if any is open.
    fn searches(&self, _open: Option<Attempts>, _: &Context) -> Option<WantedSearch<'_>> {
        None
    }

    /// Takes the result of its search, and returns what it now has if that has changed.
    fn receive(&mut self, _: SearchResult, _: &mut Context) -> Option<Supply> {
        None
    }

    /// Called after each wrong move and each hint.
    fn count_slip(&mut self, _: Attempts, _: &mut Context) {}

    /// Returns the stars, if this has completed a lesson.
    fn count_success(&mut self, attempts: Attempts, context: &mut Context) -> Option<u8>;
}
