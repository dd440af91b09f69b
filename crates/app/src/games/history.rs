//! The games of one session. A new game only puts the last one aside, so no command loses a game.

use std::mem;

use super::round::Round;
use crate::remark::{Refusal, Remark};
use noughts_game::Cell;

pub(crate) struct Games {
    earlier: Vec<Round>,
    pub current: Round,
    /// Those that undo has left, the nearest last.
    later: Vec<Round>,
}

impl Games {
    pub fn new(round: Round) -> Self {
        Self { earlier: Vec::new(), current: round, later: Vec::new() }
    }

    pub fn play(&mut self, cell: Cell) -> Result<Remark, Refusal> {
        let made = self.current.play(cell).map_err(|error| Refusal::Move(cell, error))?;
        self.later.clear();
        Ok(Remark::Played(made))
    }

    pub fn start(&mut self, round: Round) -> Remark {
        let leaves_unfinished = self.current.is_unfinished();
        let left = mem::replace(&mut self.current, round);
        self.earlier.extend(left.is_begun.then_some(left));
        self.later.clear();
        Remark::Started { leaves_unfinished }
    }

    pub fn can_undo(&self) -> bool {
        self.current.last_move_by_person().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.seated.game.clone().redo().is_some() || !self.later.is_empty()
    }

    /// Takes back a person's move; where there is none, the start of this game.
    pub fn undo(&mut self) -> Result<Remark, Refusal> {
        let moves = self.current.undo();
        if !moves.is_empty() {
            return Ok(Remark::Undone(moves));
        }
        let earlier = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
        self.later.push(mem::replace(&mut self.current, earlier));
        Ok(Remark::BroughtBack)
    }

    pub fn redo(&mut self) -> Result<Remark, Refusal> {
        let moves = self.current.redo();
        if !moves.is_empty() {
            return Ok(Remark::Redone(moves));
        }
        let later = self.later.pop().ok_or(Refusal::NothingToRedo)?;
        self.earlier.push(mem::replace(&mut self.current, later));
        Ok(Remark::BroughtBack)
    }
}
