//! The games of one sitting. A new game only puts the last one aside, so no command loses a game.

use std::mem;

use super::table::Table;
use crate::remark::{Refusal, Remark};
use crate::seat::SeatedGame;
use noughts_game::Cell;

pub(super) struct History {
    pub earlier: Vec<Table>,
    pub table: Table,
    /// Those that undo has left, the nearest last.
    pub later: Vec<Table>,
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
        let leaves_unfinished = self.table.is_unfinished();
        self.put_aside_for(table);
        Remark::Started { leaves_unfinished }
    }

    /// Takes up a game from a file or a link.
    pub fn open(&mut self, seated: SeatedGame) -> Remark {
        let mut table = self.table.followed_by(seated);
        if !table.is_begun {
            return self.start(table);
        }
        if table.continues(&self.table) {
            for &cell in &table.seated.game.moves()[self.table.seated.game.moves().len()..] {
                let played = self.play(cell);
                debug_assert!(played.is_ok());
            }
            self.table.is_begun = true;
        } else {
            // The game to go back to may itself be waiting behind another that was opened.
            table.interrupts = self.table.is_unfinished() || self.table.interrupts;
            self.put_aside_for(table);
        }
        Remark::Opened(self.table.moves().last().copied())
    }

    fn put_aside_for(&mut self, table: Table) {
        let left = mem::replace(&mut self.table, table);
        self.earlier.extend(left.is_begun.then_some(left));
        self.later.clear();
    }

    /// Where among the earlier games the one is that this game interrupted.
    pub fn interrupted(&self) -> Option<usize> {
        self.earlier.iter().rposition(Table::is_unfinished).filter(|_| self.table.interrupts)
    }

    /// Goes back to the interrupted game, and puts this one aside in its turn.
    pub fn switch(&mut self) -> Result<Remark, Refusal> {
        let mut other = self.earlier.remove(self.interrupted().ok_or(Refusal::NothingToUndo)?);
        other.interrupts = self.table.is_unfinished();
        let left = mem::replace(&mut self.table, other);
        self.earlier.push(left);
        Ok(Remark::BroughtBack)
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
