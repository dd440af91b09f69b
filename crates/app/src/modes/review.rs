//! In the terminal: stepping through a finished game, while its positions are searched one by one.

use noughts_game::coach::GameReview;
use noughts_game::{Cell, PlayError};
use noughts_words::say;

use super::{Activity, Board, Reply, State};
use crate::remark::{Refusal, Remark};
use crate::text::Text;
use crate::thinking::{Answer, Question};

#[derive(Default)]
pub(crate) struct Review {
    /// The index of the move to show. Until there is one, the last move stands in.
    chosen: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Shows the decisive move, or else the turning point, once that is known.
    Open,
    /// Shows the move at this index, and what it changed.
    Show(usize),
}

pub struct Status<'a> {
    /// Of the move that is shown.
    pub index: usize,
    pub move_count: usize,
    /// As far as it has got.
    pub review: &'a GameReview,
}

impl Status<'_> {
    pub(super) fn heading(&self, text: Text) -> String {
        say!(text, "reviewing", number = self.index + 1, total = self.move_count)
    }
}

impl Review {
    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        let count = state.game().moves().len();
        let chosen = match command {
            Command::Open => None,
            Command::Show(index) => Some(index),
        };
        if !state.is_over() {
            return Err(Refusal::GameNotOver);
        }
        if chosen.unwrap_or(0) >= count {
            return Err(Refusal::NoSuchMove(count));
        }
        (self.chosen, state.remark) = (chosen, None);
        Ok(self.remark(state))
    }

    pub fn status<'a>(&self, state: &'a State) -> Status<'a> {
        Status {
            index: self.index(state),
            move_count: state.game().moves().len(),
            review: &state.cache.review,
        }
    }

    fn index(&self, state: &State) -> usize {
        self.chosen.unwrap_or(state.game().moves().len() - 1)
    }

    /// What there is to say of the chosen move, if enough has been found.
    fn remark(&mut self, State { cache, .. }: &State) -> Option<Remark> {
        self.chosen = self.chosen.or_else(|| cache.review.first_move_to_show());
        cache.review.review_of_move(self.chosen?).map(Box::new).map(Remark::Reviewed)
    }
}

impl Activity for Review {
    fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board::at(state.game(), self.index(state) + 1).with_better_moves(state.remark.as_ref())
    }

    fn make_move(&mut self, cell: Cell, _: &mut State) -> Reply {
        Err(Refusal::Move(cell, PlayError::GameOver))
    }

    fn hint(&mut self, _: &mut State) -> Reply {
        Err(Refusal::GameOver)
    }

    fn questions(&self, state: &State) -> Vec<Question> {
        Vec::from_iter(
            state.cache.review.next_search(Some(self.index(state))).map(Question::Appraisal),
        )
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        let (Answer::Appraisal(index, appraisal), cache) = (answer, &mut state.cache) else {
            return Ok(None);
        };
        cache.review.add(index, appraisal);
        // A move that has been spoken of is not announced again for each position.
        Ok(self.remark(state).filter(|said| Some(said) != state.remark.as_ref()))
    }
}
