//! Proves a long win on an open board, with the help of the engine or of a slice of the board.
//!
//! Those only suggest the winner's moves. Every reply is then tried, and every line is followed to a
//! win by fours, so the proof rests on none of their guesses.

use std::collections::HashMap;

use super::slice::Slice;
use crate::limit::{Budget, LimitReached};
use crate::threats::{FailureCache, ThreatBoard, ThreatLevel, ThreatSearch};
use crate::{Candidate, Cell, Engine, Limit, Outcome, Position, memory};

/// The engine's first search for a win visits this many positions, and each next one three times
/// more.
const FIRST_ENGINE_BUDGET: u64 = 300;

/// A win that the engine has seen is nearly always there, so its proof gets this many times the
/// positions in which the engine had to see it.
const PROOF_BUDGET_FACTOR: u64 = 8;

/// The share of what is left of the limit in which the engine has to find each later move of a win.
const SHARE_FOR_LATER_SEARCH: f64 = 0.2;

/// The engine searches this many positions before a slice is asked, since it may find a shorter
/// win.
const POSITIONS_BEFORE_THE_SLICE: u64 = 3_000;
/// The engine searches this many positions if the slice gives no winning move either.
const POSITIONS_AFTER_THE_SLICE: u64 = 1_000_000;

/// A prover that has more wins than this forgets them before its next proof, to bound its memory.
const MAX_KEPT_WINS: usize = 100_000;

/// The network never estimates a chance this high, so a higher one means that the search found a
/// win.
const MIN_WINNING_CHANCE: f64 = 0.999_99;

/// Whether the engine has found a win for either player after this move. That is no proof.
pub(crate) fn sees_a_win(candidate: &Candidate) -> bool {
    candidate.chance.max(1.0 - candidate.chance) > MIN_WINNING_CHANCE
}

/// Proves that either player wins on a narrow board, by following a win on a `slice` of it.
/// Returns that outcome and a move that keeps it, or `None` if the slice is of no use.
///
/// The error means that the slice was not solved within `positions`. The proof that follows may take
/// all of `limit`.
pub(super) fn prove_with_slice(
    position: &Position,
    slice: &Slice,
    positions: u64,
    limit: &Limit,
) -> Result<Option<(Outcome, Cell)>, LimitReached> {
    let Some((winner, cell)) = slice.winner(position, &limit.capped_at(positions))? else {
        return Ok(None);
    };
    let prover = &mut EngineProver::new(limit);
    let mut search = GuidedSearch { slice: Some(slice), ..GuidedSearch::new(prover, limit) };
    let board = &mut ThreatBoard::new(position);
    let is_proved = if winner == position.turn() {
        search.move_wins(cell, position, board)
    } else {
        search.is_lost(position, board, None)
    };
    Ok(is_proved.unwrap_or(false).then_some((Outcome::Win(winner), cell)))
}

/// The engine, and the wins that it has helped to prove. Since both are kept, a proof that is cut
/// short soon gets back to where it stopped.
pub(super) struct EngineProver {
    engine: Engine,
    /// The winning move of each position that is proved won.
    wins: HashMap<Position, Cell>,
    threat_failures: FailureCache,
}

impl EngineProver {
    /// A prover whose engine has a table that is large enough for all of `limit`.
    pub fn new(limit: &Limit) -> Self {
        Self {
            engine: Engine::with_table_for(limit),
            wins: HashMap::new(),
            threat_failures: FailureCache::default(),
        }
    }

    /// Proves that either player wins, if the engine sees so within `positions`. Returns that outcome
    /// and a move that keeps it, or `None` if no proof was found.
    pub fn prove_win(
        &mut self,
        position: &Position,
        positions: u64,
        limit: &Limit,
    ) -> Option<(Outcome, Cell)> {
        if let Some(&cell) = self.wins.get(position) {
            return Some((Outcome::Win(position.turn()), cell));
        }
        let best = self.decisive_candidate(position, &[], &limit.capped_at(positions))?;
        let limit = &limit.capped_at(positions.saturating_mul(PROOF_BUDGET_FACTOR));
        let mut search = GuidedSearch::new(self, limit);
        let board = &mut ThreatBoard::new(position);
        if best.chance > MIN_WINNING_CHANCE {
            let cell = search.winning_move(position, board).ok().flatten()?;
            Some((Outcome::Win(position.turn()), cell))
        } else {
            let is_lost = search.is_lost(position, board, None).ok()?;
            is_lost.then_some((Outcome::Win(position.turn().other()), best.cell))
        }
    }

    /// Whether every move is proved to lose, given that the one on `refuted` does.
    pub fn all_others_lose(&mut self, position: &Position, refuted: Cell, limit: &Limit) -> bool {
        let board = &mut ThreatBoard::new(position);
        GuidedSearch::new(self, limit).is_lost(position, board, Some(refuted)).unwrap_or(false)
    }

    /// Runs ever longer searches of the engine until it finds a win for either side, and returns
    /// its best move then. Moves that have `failed` before are left out.
    fn decisive_candidate(
        &mut self,
        position: &Position,
        failed: &[Cell],
        limit: &Limit,
    ) -> Option<Candidate> {
        let is_new = |cell| !failed.contains(&cell);
        let mut positions = FIRST_ENGINE_BUDGET;
        while !limit.has_run_out() {
            let best =
                self.engine.analyse_where(position, is_new, 1, &limit.capped_at(positions)).pop();
            if let Some(best) = best
                && sees_a_win(&best)
            {
                return Some(best);
            }
            positions = positions.checked_mul(3)?;
        }
        None
    }
}

/// A search that takes the winner's moves from the engine or a slice, and tries every reply to them.
///
/// Its methods take a `position` and a `board`, which must hold the same marks.
struct GuidedSearch<'a> {
    prover: &'a mut EngineProver,
    slice: Option<&'a Slice>,
    /// What the search for wins by fours may spend.
    budget: Budget,
    limit: &'a Limit,
    /// The positions in which no win was found. With a larger limit one may be, so they are not kept.
    failures: HashMap<Position, ()>,
}

impl<'a> GuidedSearch<'a> {
    fn new(prover: &'a mut EngineProver, limit: &'a Limit) -> Self {
        if prover.wins.len() > MAX_KEPT_WINS {
            prover.wins.clear();
        }
        Self { prover, slice: None, budget: Budget::new(limit), limit, failures: HashMap::new() }
    }

    /// Finds a move that is proved to win. `None` does not prove that there is none.
    fn winning_move(
        &mut self,
        position: &Position,
        board: &mut ThreatBoard,
    ) -> Result<Option<Cell>, LimitReached> {
        let mut threats = ThreatSearch::new(&mut self.prover.threat_failures, &mut self.budget);
        if let Some(cell) = threats.winning_move(board, 0)? {
            return Ok(Some(cell));
        }
        if let Some(block) = board.cells_with(board.turn().other(), ThreatLevel::Win).first() {
            let block = Cell::from_index(block);
            return Ok(self.move_wins(block, position, board)?.then_some(block));
        }
        if let Some(&win) = self.prover.wins.get(position) {
            return Ok(Some(win));
        }
        if self.failures.contains_key(position) {
            return Ok(None);
        }
        let win = match self.slice {
            Some(_) => self.follow_the_slice(position, board)?,
            None => self.follow_the_engine(position, board, u64::MAX)?,
        };
        match win {
            Some(cell) => memory::insert_in_cache(&mut self.prover.wins, position.clone(), cell),
            None => memory::insert_in_cache(&mut self.failures, position.clone(), ()),
        }
        Ok(win)
    }

    /// Tries a short search of the engine, then the slice's move, and then a long search of the
    /// engine.
    fn follow_the_slice(
        &mut self,
        position: &Position,
        board: &mut ThreatBoard,
    ) -> Result<Option<Cell>, LimitReached> {
        if let Some(cell) = self.follow_the_engine(position, board, POSITIONS_BEFORE_THE_SLICE)? {
            return Ok(Some(cell));
        }
        if let Some(slice) = self.slice
            && let Some((winner, cell)) = slice.winner(position, self.limit)?
            && winner == position.turn()
            && self.move_wins(cell, position, board)?
        {
            return Ok(Some(cell));
        }
        self.follow_the_engine(position, board, POSITIONS_AFTER_THE_SLICE)
    }

    /// Tries the moves that the engine expects to win, until one is proved to or it has no more.
    fn follow_the_engine(
        &mut self,
        position: &Position,
        board: &mut ThreatBoard,
        positions: u64,
    ) -> Result<Option<Cell>, LimitReached> {
        let mut failed = Vec::new();
        loop {
            let limit = self.limit.fraction(SHARE_FOR_LATER_SEARCH).capped_at(positions);
            let Some(best) = self.prover.decisive_candidate(position, &failed, &limit) else {
                return Ok(None);
            };
            if best.chance <= MIN_WINNING_CHANCE || failed.contains(&best.cell) {
                return Ok(None);
            }
            if self.move_wins(best.cell, position, board)? {
                return Ok(Some(best.cell));
            }
            failed.push(best.cell);
        }
    }

    /// Whether the move on `cell` is proved to win.
    fn move_wins(
        &mut self,
        cell: Cell,
        position: &Position,
        board: &mut ThreatBoard,
    ) -> Result<bool, LimitReached> {
        board.with_move(cell, |board| self.is_lost(&position.after(cell), board, None))
    }

    /// Whether every move is proved to lose. The move on `refuted` is already known to.
    fn is_lost(
        &mut self,
        position: &Position,
        board: &mut ThreatBoard,
        refuted: Option<Cell>,
    ) -> Result<bool, LimitReached> {
        if position.outcome().is_some()
            || !board.cells_with(board.turn(), ThreatLevel::Win).is_empty()
        {
            return Ok(false);
        }
        for cell in board.blocks_or_all_moves() {
            if Some(cell) == refuted {
                continue;
            }
            let reply =
                board.with_move(cell, |board| self.winning_move(&position.after(cell), board))?;
            if reply.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
