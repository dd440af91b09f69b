//! What every mode does, besides obeying commands of its own.

use noughts_game::{Cell, Game};

use super::{Board, State};
use crate::remark::{Refusal, Remark};
use crate::thinking::{Answer, Question};

/// Something new to say, or nothing yet.
pub(crate) type Reply = Result<Option<Remark>, Refusal>;

/// For a move that is not made until something has been found out about it.
pub(super) fn must_be_legal(game: &Game, cell: Cell) -> Result<(), Refusal> {
    game.position().clone().play(cell).map_err(|error| Refusal::Move(cell, error))
}

pub(crate) trait Activity {
    fn board<'a>(&'a self, state: &'a State) -> Board<'a>;

    /// A cell has been typed or tapped.
    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply;

    fn hint(&mut self, state: &mut State) -> Reply;

    /// The slow work that is wanted, the most urgent first.
    fn questions(&self, state: &State) -> Vec<Question>;

    /// More of it, which nobody waits for.
    fn spare_questions(&self, _: &State) -> Vec<Question> {
        Vec::new()
    }

    /// The game that a question is about. While that stays the same, so does its request.
    fn subject<'a>(&'a self, _: &Question, state: &'a State) -> &'a Game {
        self.board(state).game
    }

    /// Takes in the answer to one of those.
    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply;
}
