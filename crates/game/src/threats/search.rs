//! Proves wins by continuous threats.
//!
//! The attacker tries only threats, so a win may be missed. The defender tries every
//! move that could matter, so a win that is found is proved. The proof never assumes that an
//! extra mark helps its owner, which overlines make false under the rule `Exact`. A defender's mark
//! counts only if it takes a cell of the attack or makes a four.
//!
//! This is a plain form of threat-space search: Allis, van den Herik and Huntjens, "Go-Moku
//! Solved by New Search Techniques", Computational Intelligence 12(1), 1996.

use super::{ThreatBoard, ThreatLevel};
use crate::bits::CellSet;
use crate::limit::{Budget, LimitReached};
use crate::{Cell, Outcome, Position};

/// An attack may use any number of fours, but at most this many open threes.
const MAX_THREES: u8 = 12;

/// This many of the best-looking moves are tried as the start of an attack, even if they threaten
/// nothing.
const QUIET_FIRST_MOVES: usize = 3;

const FAILURE_CACHE_SIZE: usize = 1 << 16;

/// Proves that either player wins by continuous threats. Returns that outcome and a move that keeps
/// it, or `None` if no proof was found within the budget.
pub(crate) fn prove_win(position: &Position, mut budget: Budget) -> Option<(Outcome, Cell)> {
    if !position.rules().rule().is_won_by_adding_marks() {
        return None;
    }
    ThreatSearch::new(&mut FailureCache::default(), &mut budget).prove_win(position).ok()?
}

/// Positions where no win was found: the hash, and how many threes were allowed. A search that is
/// repeated with the same cache soon gets to where it stopped. It is empty until it is first used.
#[derive(Default)]
pub(crate) struct FailureCache(Vec<(u64, u8)>);

/// A depth-first search for a win in which every move of the attacker is a threat.
pub(crate) struct ThreatSearch<'a> {
    budget: &'a mut Budget,
    failures: &'a mut [(u64, u8)],
}

/// A proved win by continuous threats.
struct Attack {
    first_move: Cell,
    /// If the win uses only fours: the only cells where one more mark could save the defender.
    defences: CellSet,
}

impl<'a> ThreatSearch<'a> {
    pub fn new(FailureCache(failures): &'a mut FailureCache, budget: &'a mut Budget) -> Self {
        failures.resize(FAILURE_CACHE_SIZE, (u64::MAX, 0));
        Self { budget, failures }
    }

    /// Proves that either player wins. Returns that outcome and a move that keeps it, or `None` if no
    /// budget would be enough. The game has to be one that is won by adding marks.
    pub fn prove_win(
        &mut self,
        position: &Position,
    ) -> Result<Option<(Outcome, Cell)>, LimitReached> {
        let mut board = ThreatBoard::new(position);
        let first_moves = board.all_moves_sorted(position.rules().centre());
        let mover = position.turn();
        for threes in 0..=MAX_THREES {
            if let Some(cell) = self.winning_move(&mut board, threes)? {
                return Ok(Some((Outcome::Win(mover), cell)));
            }
            if self.is_lost(&mut board, threes)? {
                let defence = board.blocks_or_all_moves().first().copied();
                return Ok(defence.map(|cell| (Outcome::Win(mover.other()), cell)));
            }
            for &cell in first_moves.iter().take(QUIET_FIRST_MOVES) {
                if board.with_move(cell, |board| self.is_lost(board, threes))? {
                    return Ok(Some((Outcome::Win(mover), cell)));
                }
            }
        }
        Ok(None)
    }

    /// Finds a move that wins by any number of fours and at most `threes` open threes.
    pub fn winning_move(
        &mut self,
        board: &mut ThreatBoard,
        threes: u8,
    ) -> Result<Option<Cell>, LimitReached> {
        Ok(self.attack(board, threes)?.map(|attack| attack.first_move))
    }

    /// Whether every move is proved to lose to an attack with at most `threes` open threes.
    fn is_lost(&mut self, board: &mut ThreatBoard, threes: u8) -> Result<bool, LimitReached> {
        if self.defend(board, threes)?.is_some() {
            return Ok(true);
        }
        if board.empty().is_empty() || !board.cells_with(board.turn(), ThreatLevel::Win).is_empty()
        {
            return Ok(false);
        }
        // No win by fours is threatened yet, so every move has to be tried.
        for cell in board.sorted_moves(board.empty()) {
            if board.with_move(cell, |board| self.attack(board, threes))?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Searches a position with the attacker to move.
    fn attack(
        &mut self,
        board: &mut ThreatBoard,
        threes: u8,
    ) -> Result<Option<Attack>, LimitReached> {
        let attacker = board.turn();
        let defender = attacker.other();
        if let Some(win) = board.cells_with(attacker, ThreatLevel::Win).first() {
            let defences = CellSet::EMPTY.with(win);
            return Ok(Some(Attack { first_move: Cell::from_index(win), defences }));
        }
        let slot = board.hash() as usize % FAILURE_CACHE_SIZE;
        let (failed_hash, failed_threes) = self.failures[slot];
        if failed_hash == board.hash() && failed_threes >= threes {
            return Ok(None);
        }
        self.budget.spend()?;

        let blocks = board.cells_with(defender, ThreatLevel::Win);
        let forks = board.cells_with(attacker, ThreatLevel::Fork);
        let moves = if !blocks.is_empty() {
            blocks
        } else if !forks.is_empty() {
            forks
        } else if threes > 0 {
            board.cells_with_at_least(attacker, ThreatLevel::OpenThree)
        } else {
            board.cells_with_at_least(attacker, ThreatLevel::Four)
        };
        for cell in board.sorted_moves(moves) {
            let is_four = board.threat(attacker, cell) >= ThreatLevel::Four;
            if !is_four && threes == 0 {
                continue;
            }
            // Neither a four nor a forced block uses up one of the threes.
            let threes = if is_four || !blocks.is_empty() { threes } else { threes - 1 };
            if let Some(defences) = board.with_move(cell, |board| self.defend(board, threes))? {
                // A four of the defender's own would interrupt the attack, so it is a defence too.
                let counter_fours = board.cells_with_at_least(defender, ThreatLevel::Four);
                let defences = defences.with(cell.index()) | counter_fours;
                return Ok(Some(Attack { first_move: cell, defences }));
            }
        }
        self.failures[slot] = (board.hash(), threes);
        Ok(None)
    }

    /// Searches a position with the defender to move. If they are proved to lose, it returns the
    /// cells where one more mark could have saved them from a win by fours.
    fn defend(
        &mut self,
        board: &mut ThreatBoard,
        threes: u8,
    ) -> Result<Option<CellSet>, LimitReached> {
        let defender = board.turn();
        if !board.cells_with(defender, ThreatLevel::Win).is_empty() {
            return Ok(None);
        }
        let mut defences = board.cells_with(defender.other(), ThreatLevel::Win);
        if defences.len() > 1 {
            return Ok(Some(defences));
        }
        if defences.is_empty() {
            // Passing shows what the attacker threatens, and so which moves could help.
            board.pass();
            let threatened = self.attack(board, 0);
            board.pass();
            let Some(attack) = threatened? else { return Ok(None) };
            defences = attack.defences;
        }
        for cell in board.sorted_moves(defences) {
            match board.with_move(cell, |board| self.attack(board, threes))? {
                Some(attack) => defences |= attack.defences,
                None => return Ok(None),
            }
        }
        Ok(Some(defences))
    }
}
