//! Minimax, for the rules under which an extra mark can hurt its owner. It tries every move that
//! does not lose at once, and asks whether a player can force a win within a number of plies.

use std::cell::RefCell;
use std::collections::HashMap;

use super::numbering::Numbering;
use super::symmetry::Symmetry;
use super::value::ExactSearch;
use crate::bits::{BitSet, CellSet};
use crate::limit::{Budget, LimitReached};
use crate::memory;
use crate::threats::{ThreatBoard, ThreatLevel};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

/// Each player's marks, on a board of up to 64 cells. Larger boards do without the table.
type Marks = [BitSet<1>; 2];

/// The memory for one entry of the table, counting its spare capacity and the copy made while it
/// grows.
const BYTES_PER_ENTRY: usize = 96;

/// A minimax search with a transposition table.
pub(super) struct Minimax {
    rules: Rules,
    numbering: Numbering,
    symmetries: Vec<Symmetry>,
    /// What is known of each position, keyed by its marks, the mover and the attacker.
    table: RefCell<HashMap<(Marks, Player, Player), PlyBounds>>,
    max_entries: usize,
}

/// The attacker cannot force a win within `too_few` plies, and can within `enough`.
#[derive(Clone, Copy)]
struct PlyBounds {
    too_few: u16,
    enough: u16,
}

/// One run of the search, which asks whether `attacker` can force a win.
struct WinQuery<'a> {
    minimax: &'a Minimax,
    attacker: Player,
    budget: &'a mut Budget,
}

impl Minimax {
    pub fn new(rules: Rules, limit: &Limit) -> Self {
        let numbering = Numbering::new(rules);
        let symmetries = Symmetry::all(rules, &numbering);
        let max_entries = limit.table_bytes() / BYTES_PER_ENTRY;
        Self { rules, numbering, symmetries, table: RefCell::default(), max_entries }
    }

    /// Finds a move with which the attacker wins within `plies`, or the defender prevents it.
    fn successful_move(
        &self,
        position: &Position,
        attacker: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, LimitReached> {
        let marks_of = |player| {
            let own = self.rules.cells().filter(|&cell| position.mark(cell) == Some(player));
            own.map(|cell| self.numbering.number(cell)).collect()
        };
        let marks = (self.rules.cell_count() <= 64).then(|| [Player::X, Player::O].map(marks_of));
        let mut query = WinQuery { minimax: self, attacker, budget };
        query.successful_move(&mut ThreatBoard::new(position), marks, plies)
    }

    /// The smallest of the rotations and mirror images of `marks`, so that they all share an entry.
    fn canonical(&self, marks: Marks) -> Marks {
        let images = self.symmetries.iter().map(|symmetry| marks.map(|own| symmetry.apply(own)));
        images.fold(marks, Ord::min)
    }

    /// The moves that do not lose at once, the most promising first. The mover must have no win.
    fn candidates(&self, board: &ThreatBoard) -> Vec<Cell> {
        let (mover, other) = (board.turn(), board.turn().other());
        if self.rules.rule().winner(mover) == other {
            let mut cells =
                board.sorted_moves(board.empty() - board.cells_with(mover, ThreatLevel::Win));
            cells.reverse();
            return cells;
        }
        board.blocks_or_all_moves()
    }

    /// A move for a player who loses whatever they do.
    fn any_move(&self, position: &Position) -> Result<Cell, LimitReached> {
        let first_choice = self.candidates(&ThreatBoard::new(position)).first().copied();
        first_choice.or(position.legal_moves().next()).ok_or(LimitReached)
    }
}

impl ExactSearch for Minimax {
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), LimitReached> {
        let (mover, other) = (position.turn(), position.turn().other());
        let plies = position.legal_moves().count();
        let budget = &mut Budget::new(limit);
        if let Some(cell) = self.successful_move(position, mover, plies, budget)? {
            return Ok((Outcome::Win(mover), cell));
        }
        Ok(match self.successful_move(position, other, plies, budget)? {
            Some(cell) => (Outcome::Draw, cell),
            None => (Outcome::Win(other), self.any_move(position)?),
        })
    }

    fn plies(
        &self,
        position: &Position,
        winner: Player,
        mut budget: Budget,
    ) -> Result<(usize, Cell), LimitReached> {
        let makes_the_line = self.rules.rule().winner(position.turn()) == winner;
        let fewest = if makes_the_line { 1 } else { 2 };
        let mut longest_defence = self.any_move(position)?;
        for plies in (fewest..=position.legal_moves().count()).step_by(2) {
            match (
                position.turn() == winner,
                self.successful_move(position, winner, plies, &mut budget)?,
            ) {
                (true, Some(cell)) => return Ok((plies, cell)),
                (true, None) => {}
                (false, Some(cell)) => longest_defence = cell,
                (false, None) => return Ok((plies, longest_defence)),
            }
        }
        Err(LimitReached)
    }
}

impl WinQuery<'_> {
    /// Finds a move with which the attacker wins within `plies`, or the defender prevents it.
    /// There must be an empty cell, and `plies` must be at least 1.
    fn successful_move(
        &mut self,
        board: &mut ThreatBoard,
        marks: Option<Marks>,
        plies: usize,
    ) -> Result<Option<Cell>, LimitReached> {
        let mover = board.turn();
        let minimax = self.minimax;
        if let Some(win) = self.winning_cells(board).first() {
            return Ok(Some(Cell::from_index(win)));
        }
        if plies == 1 && mover == self.attacker {
            return Ok(None);
        }
        for cell in minimax.candidates(board) {
            let marks = marks.map(|mut marks| {
                marks[mover as usize].insert(minimax.numbering.number(cell));
                marks
            });
            let is_won =
                plies > 1 && board.with_move(cell, |board| self.is_won(board, marks, plies - 1))?;
            if is_won == (mover == self.attacker) {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the attacker wins within `plies`, whoever is to move.
    fn is_won(
        &mut self,
        board: &mut ThreatBoard,
        marks: Option<Marks>,
        plies: usize,
    ) -> Result<bool, LimitReached> {
        self.budget.spend()?;
        let minimax = self.minimax;
        let plies = plies.min(board.empty().len());
        let maker = minimax.rules.rule().winner(self.attacker);
        if !board.has_room_for_a_line(maker) {
            return Ok(false);
        }
        let key = marks.map(|marks| (minimax.canonical(marks), board.turn(), self.attacker));
        let bounds = key.and_then(|key| minimax.table.borrow().get(&key).copied());
        let mut bounds = bounds.unwrap_or(PlyBounds { too_few: 0, enough: u16::MAX });
        if plies <= bounds.too_few.into() || plies >= bounds.enough.into() {
            return Ok(plies >= bounds.enough.into());
        }
        let is_won =
            self.successful_move(board, marks, plies)?.is_some() == (board.turn() == self.attacker);
        if is_won {
            bounds.enough = plies as u16;
        } else {
            bounds.too_few = plies as u16;
        }
        let mut table = minimax.table.borrow_mut();
        if let Some(key) = key
            && table.len() < minimax.max_entries
        {
            memory::insert_in_cache(&mut table, key, bounds);
        }
        Ok(is_won)
    }

    /// The cells where the mover wins at once. In misère there are none.
    fn winning_cells(&self, board: &ThreatBoard) -> CellSet {
        let is_a_win = self.minimax.rules.rule().winner(board.turn()) == board.turn();
        if is_a_win { board.cells_with(board.turn(), ThreatLevel::Win) } else { CellSet::EMPTY }
    }
}
