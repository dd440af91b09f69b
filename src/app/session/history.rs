//! The games of one sitting. A new game only puts the last one aside, so no command loses a game.

use std::mem;

use super::table::Table;
use crate::Cell;
use crate::app::remark::{Refusal, Remark};

pub(super) struct History {
    earlier: Vec<Table>,
    pub table: Table,
    /// Those that undo has left, the nearest last.
    later: Vec<Table>,
}

impl History {
    pub fn new(table: Table) -> Self {
        Self { earlier: Vec::new(), table, later: Vec::new() }
    }

    pub fn play(&mut self, cell: Cell) -> Result<Remark, Refusal> {
        let made = self.table.play(cell).map_err(|error| Refusal::Move(cell, error))?;
        self.later.clear();
        Ok(Remark::Played(made))
    }

    pub fn start(&mut self, table: Table) -> Remark {
        let left = mem::replace(&mut self.table, table);
        let leaves_unfinished = left.is_begun && left.position().outcome().is_none();
        self.earlier.extend(left.is_begun.then_some(left));
        self.later.clear();
        Remark::Started { leaves_unfinished }
    }

    pub fn can_undo(&self) -> bool {
        self.table.last_move_by_person().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.table.seated.game.clone().redo().is_some() || !self.later.is_empty()
    }

    /// Takes back a person's move; where there is none, the start of this game.
    pub fn undo(&mut self) -> Result<Remark, Refusal> {
        let moves = self.table.undo();
        if !moves.is_empty() {
            return Ok(Remark::Undone(moves));
        }
        let earlier = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
        self.later.push(mem::replace(&mut self.table, earlier));
        Ok(Remark::BroughtBack)
    }

    pub fn redo(&mut self) -> Result<Remark, Refusal> {
        let moves = self.table.redo();
        if !moves.is_empty() {
            return Ok(Remark::Redone(moves));
        }
        let later = self.later.pop().ok_or(Refusal::NothingToRedo)?;
        self.earlier.push(mem::replace(&mut self.table, later));
        Ok(Remark::BroughtBack)
    }
}
