//! The result of searching one position. The review of a move is made from those before and after
//! it.

use super::hint::{self, Hint};
use super::{Chance, tactic};
use crate::solver::{self, Solver};
use crate::{Candidate, Cell, Engine, Limit, Outcome, Player, Position};

/// The share of the limit for a brief search. On a board with many empty cells, more time seldom
/// proves anything, unless the engine sees a win.
const SHARE_FOR_BRIEF_SEARCH: f64 = 0.12;

/// On such a board, the share for finding out which other moves win too.
const SHARE_FOR_OTHER_WINS: f64 = 0.03;

/// What one search has proved or estimated about a position, and the move that it recommends.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PositionEval {
    /// The outcome with best play, if it is proved.
    pub(super) outcome: Option<Outcome>,
    pub(crate) chance: Chance,
    /// The best move, or `None` if the game is over.
    pub(super) hint: Option<Hint>,
    /// The outcome after each move that was solved. It is empty if the mover is lost anyway, or if
    /// nothing is proved.
    pub(super) moves: Vec<(Cell, Outcome)>,
}

impl PositionEval {
    /// Searches `position`, in which the move on `refuted` is known to lose.
    pub(super) fn search(
        position: &Position,
        refuted: Option<Cell>,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Self {
        let solver = &mut Solver::default();
        Self::prove(position, refuted, solver, limit).unwrap_or_else(|| {
            let is_new = |cell| Some(cell) != refuted;
            Self::estimated(position, engine.analyse_where(position, is_new, 1, limit).first())
        })
    }

    /// Like [`search`](Self::search), but where many cells are empty it takes a small part of the
    /// limit, unless the engine sees a win that is worth proving.
    pub(super) fn search_briefly(position: &Position, engine: &mut Engine, limit: &Limit) -> Self {
        if !solver::has_too_many_empty_cells(position) {
            return Self::search(position, None, engine, limit);
        }
        let solver = &mut Solver::default();
        let brief = limit.fraction(SHARE_FOR_BRIEF_SEARCH);
        if let Some(proved) = Self::prove(position, None, solver, &brief) {
            return proved;
        }
        let best = engine.analyse(position, 1, &brief).pop();
        if best.as_ref().is_some_and(solver::sees_a_win)
            && let Some(proved) = Self::prove(position, None, solver, limit)
        {
            return proved;
        }
        Self::estimated(position, best.as_ref())
    }

    /// The result for a position whose outcome the solver proves, or in which the game is over.
    fn prove(
        position: &Position,
        refuted: Option<Cell>,
        solver: &mut Solver,
        limit: &Limit,
    ) -> Option<Self> {
        if let Some(outcome) = position.outcome() {
            let chance = Chance::proved(outcome);
            return Some(Self { outcome: Some(outcome), chance, hint: None, moves: Vec::new() });
        }
        let hint = hint::prove(position, refuted, solver, limit)?;
        let outcome = hint.value?.outcome();
        let values = if outcome == Outcome::Win(position.turn().other()) {
            Vec::new()
        } else if outcome != Outcome::Draw && solver::has_too_many_empty_cells(position) {
            let cells = tactic::forcing_moves(position).iter().map(Cell::from_index).collect();
            solver.solve_moves(position, cells, &limit.fraction(SHARE_FOR_OTHER_WINS))
        } else {
            solver.solve_each(position, limit)
        };
        let moves = values.into_iter().filter_map(|(cell, value)| Some((cell, value?.outcome())));
        Some(Self {
            outcome: Some(outcome),
            chance: Chance::proved(outcome),
            hint: Some(hint),
            moves: moves.collect(),
        })
    }

    /// The result for a position in which the engine's best move is all that is known.
    fn estimated(position: &Position, best: Option<&Candidate>) -> Self {
        Self {
            outcome: None,
            chance: Chance::estimated(position.turn(), best.map_or(0.5, |best| best.chance)),
            hint: best.map(|best| hint::estimated_hint(position, best)),
            moves: Vec::new(),
        }
    }

    /// Whether all the moves that this names can be made in `position`.
    pub(super) fn is_possible_in(&self, position: &Position) -> bool {
        let is_playable = |hint: &Hint| {
            let mut position = position.clone();
            hint.line.first() == Some(&hint.cell)
                && hint.line.iter().all(|&cell| position.play(cell).is_ok())
        };
        self.hint.iter().all(is_playable)
            && self.moves.iter().all(|&(cell, _)| position.is_legal(cell))
    }

    /// Passes a proved outcome across `mover`'s move on `cell`, in either direction: if the move
    /// wins, so did the position before it. Returns whether anything new was proved.
    pub(super) fn propagate(
        mover: Player,
        cell: Cell,
        before: &mut Self,
        after: &mut Self,
    ) -> bool {
        match (before.outcome, after.outcome, before.outcome_after(mover, cell)) {
            (None, Some(won), _) if won == Outcome::Win(mover) => before.set_proved(won),
            (_, None, Some(outcome)) => after.set_proved(outcome),
            _ => return false,
        }
        true
    }

    /// The outcome after `mover`'s move on `cell`, if this search proved it.
    pub(super) fn outcome_after(&self, mover: Player, cell: Cell) -> Option<Outcome> {
        let is_advised =
            self.hint.as_ref().is_some_and(|hint| hint.value.is_some() && hint.cell == cell);
        let keeps = |&outcome: &Outcome| is_advised || outcome == Outcome::Win(mover.other());
        let solved = self.moves.iter().find(|(solved, _)| *solved == cell);
        solved.map(|&(_, outcome)| outcome).or(self.outcome.filter(keeps))
    }

    pub(super) fn set_proved(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.chance = Chance::proved(outcome);
    }
}
