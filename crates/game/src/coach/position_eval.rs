//! The result of searching one position. The review of a move is made from those before and after
//! it.

use super::Chance;
use super::hint::{Hint, hint_and_chance};
use crate::{Cell, Engine, Limit, Outcome, Player, Position, solver};

/// What one search has proved or estimated about a position, and the move that it recommends.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PositionEval {
    /// The outcome with best play, if it is proved.
    pub(super) outcome: Option<Outcome>,
    pub(crate) chance: Chance,
    /// The best move, or `None` if the game is over.
    pub(super) hint: Option<Hint>,
    /// The outcome after each move. It is empty if the mover is lost anyway, or if nothing is
    /// proved.
    pub(super) moves: Vec<(Cell, Option<Outcome>)>,
}

impl PositionEval {
    /// Searches `position`, in which the move on `refuted` is known to lose.
    pub(super) fn search(
        position: &Position,
        refuted: Option<Cell>,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Self {
        let (hint, chance) = hint_and_chance(position, refuted, engine, limit).unzip();
        let proved = hint.as_ref().and_then(|hint| Some(hint.value?.outcome()));
        let outcome = position.outcome().or(proved);
        let can_get_worse = proved.is_some_and(|now| now != Outcome::Win(position.turn().other()));
        let values = if can_get_worse { solver::solve_each(position, limit) } else { Vec::new() };
        let moves = values.iter().map(|&(cell, value)| (cell, value.map(|value| value.outcome())));
        let chance = chance.unwrap_or(Chance::proved(outcome.unwrap_or(Outcome::Draw)));
        Self { outcome, chance, hint, moves: moves.collect() }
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
            (None, Some(won), _) if won == Outcome::Win(mover) => before.prove(won),
            (_, None, Some(outcome)) => after.prove(outcome),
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
        solved.and_then(|(_, outcome)| *outcome).or(self.outcome.filter(keeps))
    }

    pub(super) fn prove(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.chance = Chance::proved(outcome);
    }
}
