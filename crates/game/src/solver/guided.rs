//! Proves a long win on an open board, with the engine or a slice of the board as a guide.
//!
//! A guide only suggests the winner's moves. Every reply is then tried, and every line is
//! followed to a win by fours, so the proof rests on none of its guesses.

use std::collections::HashMap;
use std::iter;

use super::slice::Slice;
use crate::limit::{Budget, Stopped};
use crate::threats::{Grid, Threat, ThreatSearch};
use crate::{Candidate, Cell, Engine, Limit, Outcome, Position, Rule};

/// The engine looks for a win three times as long at each try, from this many positions.
const FEWEST_POSITIONS: u64 = 300;

/// Of what is left of the limit, it may take these shares to see whether there is a win at all,
/// and to find a later move of it.
const SHARE_FOR_A_FIRST_LOOK: f64 = 0.6;
const SHARE_FOR_A_MOVE: f64 = 0.2;

/// With a slice, the engine gets a glance first, since it sees a short win where the slice may
/// give a long one. Where both fail, it gets a longer look.
const POSITIONS_BEFORE_THE_SLICE: u64 = 3_000;
const POSITIONS_AFTER_THE_SLICE: u64 = 1_000_000;

/// More than the network ever guesses, so the engine's search has seen a win.
const CHANCE_OF_A_SEEN_WIN: f64 = 0.999_99;

/// Proves that either player wins, and gives a move that keeps that.
pub(super) fn decide(position: &Position, limit: &Limit) -> Option<(Outcome, Cell)> {
    let mut prover = Prover::new(limit);
    let first = prover.seen_result(position, &[], &limit.part(SHARE_FOR_A_FIRST_LOOK))?;
    let grid = &mut Grid::new(position);
    if first.chance > CHANCE_OF_A_SEEN_WIN {
        Some((Outcome::Win(position.turn()), prover.winning_move(position, grid).ok()??))
    } else {
        prover
            .is_lost(position, grid, None)
            .ok()?
            .then_some((Outcome::Win(position.turn().other()), first.cell))
    }
}

/// As [`decide`], on a narrow board where a slice is won by either player.
pub(super) fn decide_by_a_slice(position: &Position, limit: &Limit) -> Option<(Outcome, Cell)> {
    let slice = Slice::of(position, limit)?;
    let (winner, cell) = slice.winner(position, limit)?;
    let mut prover = Prover { slice: Some(slice), ..Prover::new(limit) };
    let grid = &mut Grid::new(position);
    let is_proved = if winner == position.turn() {
        prover.if_it_wins(cell, position, grid).ok()?.is_some()
    } else {
        prover.is_lost(position, grid, None).ok()?
    };
    is_proved.then_some((Outcome::Win(winner), cell))
}

/// Proves that every other move loses too, where the one on `refuted` is known to.
/// In a real game that is mostly the hardest defence, which a search could not refute by itself.
pub(crate) fn all_others_lose(position: &Position, refuted: Cell, limit: &Limit) -> bool {
    matches!(position.rules().rule(), Rule::Normal | Rule::Exact)
        && Prover::new(limit)
            .is_lost(position, &mut Grid::new(position), Some(refuted))
            .unwrap_or(false)
}

/// Its functions are given one position in two forms.
struct Prover<'a> {
    engine: Engine,
    slice: Option<Slice>,
    threats: ThreatSearch,
    limit: &'a Limit,
    known: HashMap<Position, Option<Cell>>,
}

impl<'a> Prover<'a> {
    fn new(limit: &'a Limit) -> Self {
        let threats = ThreatSearch::new(Budget::new(limit));
        Self {
            engine: Engine::with_room_for(limit),
            slice: None,
            threats,
            limit,
            known: HashMap::new(),
        }
    }

    /// `None` proves nothing.
    fn winning_move(
        &mut self,
        position: &Position,
        grid: &mut Grid,
    ) -> Result<Option<Cell>, Stopped> {
        if let Some(cell) = self.threats.winning_move(grid, 0)? {
            return Ok(Some(cell));
        }
        if let Some(block) = grid.making(grid.turn().other(), Threat::Win).first() {
            return self.if_it_wins(Cell::from_index(block), position, grid);
        }
        if let Some(&known) = self.known.get(position) {
            return Ok(known);
        }
        let win = match self.slice {
            Some(_) => self.follow_the_slice(position, grid)?,
            None => self.follow_the_engine(position, grid, u64::MAX)?,
        };
        self.known.insert(position.clone(), win);
        Ok(win)
    }

    fn follow_the_slice(
        &mut self,
        position: &Position,
        grid: &mut Grid,
    ) -> Result<Option<Cell>, Stopped> {
        if let win @ Some(_) = self.follow_the_engine(position, grid, POSITIONS_BEFORE_THE_SLICE)? {
            return Ok(win);
        }
        if let Some((winner, cell)) =
            self.slice.as_ref().and_then(|slice| slice.winner(position, self.limit))
            && winner == position.turn()
            && let win @ Some(_) = self.if_it_wins(cell, position, grid)?
        {
            return Ok(win);
        }
        self.follow_the_engine(position, grid, POSITIONS_AFTER_THE_SLICE)
    }

    fn follow_the_engine(
        &mut self,
        position: &Position,
        grid: &mut Grid,
        positions: u64,
    ) -> Result<Option<Cell>, Stopped> {
        let mut failed = Vec::new();
        while let Some(best) = self.seen_result(
            position,
            &failed,
            &self.limit.part(SHARE_FOR_A_MOVE).at_most(positions),
        ) && best.chance > CHANCE_OF_A_SEEN_WIN
            && !failed.contains(&best.cell)
        {
            if let win @ Some(_) = self.if_it_wins(best.cell, position, grid)? {
                return Ok(win);
            }
            failed.push(best.cell);
        }
        Ok(None)
    }

    /// The engine's best move but for those that `failed`, once it sees a win for either side.
    fn seen_result(
        &mut self,
        position: &Position,
        failed: &[Cell],
        limit: &Limit,
    ) -> Option<Candidate> {
        let efforts =
            iter::successors(Some(FEWEST_POSITIONS), |positions| positions.checked_mul(3));
        efforts.take_while(|_| !limit.has_run_out()).find_map(|positions| {
            let is_new = |cell| !failed.contains(&cell);
            let best =
                self.engine.analyse_where(position, is_new, 1, &limit.at_most(positions)).pop()?;
            (best.chance.max(1.0 - best.chance) > CHANCE_OF_A_SEEN_WIN).then_some(best)
        })
    }

    fn if_it_wins(
        &mut self,
        cell: Cell,
        position: &Position,
        grid: &mut Grid,
    ) -> Result<Option<Cell>, Stopped> {
        Ok(grid
            .trying(cell, |grid| self.is_lost(&position.after(cell), grid, None))?
            .then_some(cell))
    }

    /// Whether every move is proved to lose.
    fn is_lost(
        &mut self,
        position: &Position,
        grid: &mut Grid,
        refuted: Option<Cell>,
    ) -> Result<bool, Stopped> {
        if position.outcome().is_some() || !grid.making(grid.turn(), Threat::Win).is_empty() {
            return Ok(false);
        }
        let blocks = grid.making(grid.turn().other(), Threat::Win);
        for cell in grid.ranked(if blocks.is_empty() { grid.empty() } else { blocks }) {
            if Some(cell) != refuted
                && grid
                    .trying(cell, |grid| self.winning_move(&position.after(cell), grid))?
                    .is_none()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
