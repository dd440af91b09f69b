//! Minimax that assumes nothing of an extra mark: it tries every move that does not lose at once.
//! Its one question is whether a player can force a win within so many plies.

use std::cell::RefCell;
use std::collections::HashMap;

use super::method::Method;
use super::numbering::Numbering;
use super::symmetry::Symmetry;
use crate::bits::{Bits, CellSet};
use crate::limit::{Budget, Stopped};
use crate::memory;
use crate::threats::{Grid, Threat};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

/// Each player's marks, on a board of up to 64 cells. Larger boards do without the table.
type Marks = [Bits<1>; 2];

/// What the table needs for an entry, with its spare room and while it grows.
const BYTES_PER_ENTRY: usize = 96;

pub(super) struct Plain {
    rules: Rules,
    numbering: Numbering,
    symmetries: Vec<Symmetry>,
    /// By the marks, the mover and the attacker.
    table: RefCell<HashMap<(Marks, Player, Player), Known>>,
    most_entries: usize,
}

/// The attacker's win takes more plies than `too_few`, and no more than `enough`.
#[derive(Clone, Copy)]
struct Known {
    too_few: u16,
    enough: u16,
}

struct Question<'a> {
    plain: &'a Plain,
    attacker: Player,
    budget: &'a mut Budget,
}

impl Plain {
    pub fn new(rules: Rules, limit: &Limit) -> Self {
        let numbering = Numbering::new(rules);
        let symmetries = Symmetry::all(rules, &numbering);
        let most_entries = limit.table_bytes() / BYTES_PER_ENTRY;
        Self { rules, numbering, symmetries, table: RefCell::default(), most_entries }
    }

    /// A move with which the mover, as the attacker, wins within `plies`, or else stops that.
    fn ask(
        &self,
        position: &Position,
        attacker: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Stopped> {
        let of = |player| {
            let own = self.rules.cells().filter(|&cell| position.mark(cell) == Some(player));
            own.map(|cell| self.numbering.number(cell)).collect()
        };
        let marks = (self.rules.cell_count() <= 64).then(|| [Player::X, Player::O].map(of));
        let mut question = Question { plain: self, attacker, budget };
        question.success(&mut Grid::new(position), marks, plies)
    }

    /// Mirror images are the same game.
    fn least_image(&self, marks: Marks) -> Marks {
        let images = self.symmetries.iter().map(|symmetry| marks.map(|own| symmetry.apply(own)));
        images.fold(marks, Ord::min)
    }

    /// The moves that do not lose at once, the likeliest first. None of them ends in a line.
    fn choices(&self, grid: &Grid) -> Vec<Cell> {
        let (mover, other) = (grid.turn(), grid.turn().other());
        if self.rules.rule().winner(mover) == other {
            let mut cells = grid.ranked(grid.empty() - grid.making(mover, Threat::Win));
            cells.reverse();
            return cells;
        }
        let blocks = grid.making(other, Threat::Win);
        grid.ranked(if blocks.is_empty() { grid.empty() } else { blocks })
    }

    /// A move for a player who loses whatever they do.
    fn any_move(&self, position: &Position) -> Result<Cell, Stopped> {
        let likeliest = self.choices(&Grid::new(position)).first().copied();
        likeliest.or(position.legal_moves().next()).ok_or(Stopped)
    }
}

impl Method for Plain {
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), Stopped> {
        let (mover, other) = (position.turn(), position.turn().other());
        let (plies, budget) = (position.legal_moves().count(), &mut Budget::new(limit));
        if let Some(cell) = self.ask(position, mover, plies, budget)? {
            return Ok((Outcome::Win(mover), cell));
        }
        Ok(match self.ask(position, other, plies, budget)? {
            Some(cell) => (Outcome::Draw, cell),
            None => (Outcome::Win(other), self.any_move(position)?),
        })
    }

    fn plies(
        &self,
        position: &Position,
        winner: Player,
        mut budget: Budget,
    ) -> Result<(usize, Cell), Stopped> {
        let makes_the_line = self.rules.rule().winner(position.turn()) == winner;
        let fewest = if makes_the_line { 1 } else { 2 };
        let mut resistance = self.any_move(position)?;
        for plies in (fewest..=position.legal_moves().count()).step_by(2) {
            match (position.turn() == winner, self.ask(position, winner, plies, &mut budget)?) {
                (true, Some(cell)) => return Ok((plies, cell)),
                (true, None) => {}
                (false, Some(cell)) => resistance = cell,
                (false, None) => return Ok((plies, resistance)),
            }
        }
        Err(Stopped)
    }
}

impl Question<'_> {
    /// As [`Plain::ask`]. There is an empty cell, and `plies` is 1 or more.
    fn success(
        &mut self,
        grid: &mut Grid,
        marks: Option<Marks>,
        plies: usize,
    ) -> Result<Option<Cell>, Stopped> {
        let (mover, plain) = (grid.turn(), self.plain);
        if let Some(win) = self.wins(grid).first() {
            return Ok(Some(Cell::from_index(win)));
        }
        if plies == 1 && mover == self.attacker {
            return Ok(None);
        }
        for cell in plain.choices(grid) {
            let marks = marks.map(|mut marks| {
                marks[mover as usize].insert(plain.numbering.number(cell));
                marks
            });
            let is_won =
                plies > 1 && grid.trying(cell, |grid| self.is_won(grid, marks, plies - 1))?;
            if is_won == (mover == self.attacker) {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the attacker wins within `plies`, whoever is to move.
    fn is_won(
        &mut self,
        grid: &mut Grid,
        marks: Option<Marks>,
        plies: usize,
    ) -> Result<bool, Stopped> {
        self.budget.spend()?;
        let (plain, plies) = (self.plain, plies.min(grid.empty().len()));
        let maker = plain.rules.rule().winner(self.attacker);
        if !grid.has_room_for_a_line(maker) {
            return Ok(false);
        }
        let key = marks.map(|marks| (plain.least_image(marks), grid.turn(), self.attacker));
        let known = key.and_then(|key| plain.table.borrow().get(&key).copied());
        let mut known = known.unwrap_or(Known { too_few: 0, enough: u16::MAX });
        if plies <= known.too_few.into() || plies >= known.enough.into() {
            return Ok(plies >= known.enough.into());
        }
        let is_won = self.success(grid, marks, plies)?.is_some() == (grid.turn() == self.attacker);
        *(if is_won { &mut known.enough } else { &mut known.too_few }) = plies as u16;
        let mut table = plain.table.borrow_mut();
        if table.len() < plain.most_entries && memory::is_granted(|| table.try_reserve(1)) {
            table.extend(key.map(|key| (key, known)));
        }
        Ok(is_won)
    }

    fn wins(&self, grid: &Grid) -> CellSet {
        let is_a_win = self.plain.rules.rule().winner(grid.turn()) == grid.turn();
        if is_a_win { grid.making(grid.turn(), Threat::Win) } else { CellSet::EMPTY }
    }
}
