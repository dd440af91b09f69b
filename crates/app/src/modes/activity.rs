//! What every mode does, besides obeying commands of its own.

use noughts_game::Cell;

use super::{Board, State};
use crate::remark::{Refusal, Remark};
use crate::thinking::{Answer, Question};

/// Something new to say, or nothing yet.
pub(crate) type Reply = Result<Option<Remark>, Refusal>;

pub(crate) trait Activity {
    fn board<'a>(&'a self, state: &'a State) -> Board<'a>;

    /// A cell has been typed or tapped.
    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply;

    fn hint(&mut self, state: &mut State) -> Reply;

    /// The slow work that is wanted, about the game on the board, the most urgent first.
    fn questions(&self, state: &State) -> Vec<Question>;

    /// Takes in the answer to one of those.
    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply;
}
