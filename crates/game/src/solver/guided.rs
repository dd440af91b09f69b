//! Proves a long win on an open board, with the engine or a slice of the board as a guide.
//!
//! A guide only suggests the winner's moves. Every reply is then tried, and every line is
//! followed to a win by fours, so the proof rests on none of its guesses.

use std::collections::HashMap;

use super::slice::Slice;
use crate::limit::{Budget, LimitReached};
use crate::threats::{ThreatBoard, ThreatLevel, ThreatSearch};
use crate::{Candidate, Cell, Engine, Limit, Outcome, Position, memory};

/// The engine's first search for a win visits this many positions, and each next one three times
/// more.
const FIRST_ENGINE_BUDGET: u64 = 300;

/// The share of the limit in which the engine has to find that either player wins at all.
const SHARE_FOR_FIRST_SEARCH: f64 = 0.6;
/// The share of what is left of the limit in which the engine has to find each later move of a win.
const SHARE_FOR_LATER_SEARCH: f64 = 0.2;

/// The engine searches this many positions before a slice is asked, since it may find a shorter
/// win.
const POSITIONS_BEFORE_THE_SLICE: u64 = 3_000;
/// The engine searches this many positions if the slice gives no winning move either.
const POSITIONS_AFTER_THE_SLICE: u64 = 1_000_000;

/// The network never estimates a chance this high, so a higher one means that the search found a
/// win.
const MIN_WINNING_CHANCE: f64 = 0.999_99;

/// Proves that either player wins, with the engine as the guide. Returns that outcome and a move
/// that keeps it, or `None` if no proof was found.
pub(super) fn prove_with_engine(position: &Position, limit: &Limit) -> Option<(Outcome, Cell)> {
    let mut search = GuidedSearch::new(limit);
    let best = search.decisive_candidate(position, &[], &limit.fraction(SHARE_FOR_FIRST_SEARCH))?;
    let board = &mut ThreatBoard::new(position);
    if best.chance > MIN_WINNING_CHANCE {
        let cell = search.winning_move(position, board).ok().flatten()?;
        Some((Outcome::Win(position.turn()), cell))
    } else {
        let is_lost = search.is_lost(position, board, None).ok()?;
        is_lost.then_some((Outcome::Win(position.turn().other()), best.cell))
    }
}

/// Proves that either player wins on a narrow board, with a win on a slice of it as the guide.
/// Returns that outcome and a move that keeps it, or `None` if no proof was found.
pub(super) fn prove_with_slice(position: &Position, limit: &Limit) -> Option<(Outcome, Cell)> {
    let slice = Slice::around_marks(position, limit)?;
    let (winner, cell) = slice.winner(position, limit)?;
    let mut search = GuidedSearch { slice: Some(slice), ..GuidedSearch::new(limit) };
    let board = &mut ThreatBoard::new(position);
    let is_proved = if winner == position.turn() {
        search.move_wins(cell, position, board).ok()?
    } else {
        search.is_lost(position, board, None).ok()?
    };
    is_proved.then_some((Outcome::Win(winner), cell))
}

/// Proves that every other move loses too, where the one on `refuted` is known to.
/// In a real game that move is often the hardest defence, which a search could not refute by
/// itself.
pub(crate) fn all_others_lose(position: &Position, refuted: Cell, limit: &Limit) -> bool {
    position.rules().rule().is_won_by_adding_marks()
        && GuidedSearch::new(limit)
            .is_lost(position, &mut ThreatBoard::new(position), Some(refuted))
            .unwrap_or(false)
}

/// A search that takes the winner's moves from a guide, and tries every reply to them.
///
/// Its methods take a `position` and a `board`, which must hold the same marks.
struct GuidedSearch<'a> {
    engine: Engine,
    slice: Option<Slice>,
    threats: ThreatSearch,
    limit: &'a Limit,
    /// For each position that was searched, the winning move if one was found.
    cache: HashMap<Position, Option<Cell>>,
}

impl<'a> GuidedSearch<'a> {
    fn new(limit: &'a Limit) -> Self {
        let threats = ThreatSearch::new(Budget::new(limit));
        Self {
            engine: Engine::with_table_for(limit),
            slice: None,
            threats,
            limit,
            cache: HashMap::new(),
        }
    }

    /// Finds a move that is proved to win. `None` does not prove that there is none.
    fn winning_move(
        &mut self,
        position: &Position,
        board: &mut ThreatBoard,
    ) -> Result<Option<Cell>, LimitReached> {
        if let Some(cell) = self.threats.winning_move(board, 0)? {
            return Ok(Some(cell));
        }
        if let Some(block) = board.cells_with(board.turn().other(), ThreatLevel::Win).first() {
            let block = Cell::from_index(block);
            return Ok(self.move_wins(block, position, board)?.then_some(block));
        }
        if let Some(&win) = self.cache.get(position) {
            return Ok(win);
        }
        let win = match self.slice {
            Some(_) => self.follow_the_slice(position, board)?,
            None => self.follow_the_engine(position, board, u64::MAX)?,
        };
        memory::insert_in_cache(&mut self.cache, position.clone(), win);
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
        if let Some(slice) = &self.slice
            && let Some((winner, cell)) = slice.winner(position, self.limit)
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
            let Some(best) = self.decisive_candidate(position, &failed, &limit) else {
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
                && best.chance.max(1.0 - best.chance) > MIN_WINNING_CHANCE
            {
                return Some(best);
            }
            positions = positions.checked_mul(3)?;
        }
        None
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
