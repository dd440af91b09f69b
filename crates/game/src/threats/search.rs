//! Proves wins by continuous threats.
//!
//! The attacker tries only threats, so a win may be missed. The defender tries every
//! move that could matter, so a win that is found is proved. Neither side is assumed to gain by
//! an extra mark: the defender's matters only where it takes a cell of the attack or makes a four.
//! So this holds for exactly five too.
//!
//! This is a plain form of threat-space search: Allis, van den Herik and Huntjens, "Go-Moku
//! Solved by New Search Techniques", Computational Intelligence 12(1), 1996.

use super::{Grid, Threat};
use crate::Cell;
use crate::bits::CellSet;
use crate::limit::{Budget, Stopped};

const REMEMBERED_FAILURES: usize = 1 << 16;

pub(crate) struct ThreatSearch {
    budget: Budget,
    /// A position's hash, and the threes that were too few to win it.
    failures: Vec<(u64, u8)>,
}

/// For a win by fours alone: the only cells where one more mark could save the defender.
type Defences = CellSet;

impl ThreatSearch {
    pub fn new(budget: Budget) -> Self {
        Self { budget, failures: vec![(u64::MAX, 0); REMEMBERED_FAILURES] }
    }

    /// A move that wins by any number of fours and at most `threes` lesser threats.
    pub fn winning_move(&mut self, grid: &mut Grid, threes: u8) -> Result<Option<Cell>, Stopped> {
        Ok(self.attack(grid, threes)?.map(|(cell, _)| cell))
    }

    /// Whether every move loses to such an attack.
    pub fn is_lost(&mut self, grid: &mut Grid, threes: u8) -> Result<bool, Stopped> {
        if self.defend(grid, threes)?.is_some() {
            return Ok(true);
        }
        if grid.empty().is_empty() || !grid.making(grid.turn(), Threat::Win).is_empty() {
            return Ok(false);
        }
        // With no fours threatened yet, nothing narrows the moves down.
        for cell in grid.ranked(grid.empty()) {
            if grid.trying(cell, |grid| self.attack(grid, threes))?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn attack(&mut self, grid: &mut Grid, threes: u8) -> Result<Option<(Cell, Defences)>, Stopped> {
        let (attacker, defender) = (grid.turn(), grid.turn().other());
        if let Some(win) = grid.making(attacker, Threat::Win).first() {
            return Ok(Some((Cell::from_index(win), CellSet::EMPTY.with(win))));
        }
        let slot = grid.hash() as usize % REMEMBERED_FAILURES;
        if matches!(self.failures[slot], (hash, tried) if hash == grid.hash() && tried >= threes) {
            return Ok(None);
        }
        self.budget.spend()?;

        let blocks = grid.making(defender, Threat::Win);
        let forks = grid.making(attacker, Threat::Fork);
        let least = if threes > 0 { Threat::OpenThree } else { Threat::Four };
        let moves = [blocks, forks].into_iter().find(|moves| !moves.is_empty());
        for cell in grid.ranked(moves.unwrap_or_else(|| grid.making_at_least(attacker, least))) {
            let threat = grid.threat(attacker, cell);
            if threat < Threat::Four && threes == 0 {
                continue;
            }
            let is_free = threat >= Threat::Four || !blocks.is_empty();
            let threes = if is_free { threes } else { threes - 1 };
            if let Some(defences) = grid.trying(cell, |grid| self.defend(grid, threes))? {
                // A four of the defender's own would break into the attack.
                let counters = grid.making_at_least(defender, Threat::Four);
                return Ok(Some((cell, defences.with(cell.index()) | counters)));
            }
        }
        self.failures[slot] = (grid.hash(), threes);
        Ok(None)
    }

    /// Returns `Some` if the defender, who is to move, loses.
    fn defend(&mut self, grid: &mut Grid, threes: u8) -> Result<Option<Defences>, Stopped> {
        let (defender, attacker) = (grid.turn(), grid.turn().other());
        if !grid.making(defender, Threat::Win).is_empty() {
            return Ok(None);
        }
        let mut defences = grid.making(attacker, Threat::Win);
        if defences.len() > 1 {
            return Ok(Some(defences));
        }
        if defences.is_empty() {
            // Passing shows what is threatened, and so which moves could help.
            grid.pass();
            let threatened = self.attack(grid, 0);
            grid.pass();
            let Some((_, cells)) = threatened? else { return Ok(None) };
            defences = cells;
        }
        for cell in grid.ranked(defences) {
            match grid.trying(cell, |grid| self.attack(grid, threes))? {
                Some((_, later)) => defences |= later,
                None => return Ok(None),
            }
        }
        Ok(Some(defences))
    }
}
