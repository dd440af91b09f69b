//! All that one search of a position finds out. A review is put together from these.

use super::Chance;
use super::hint::{Hint, advise};
use crate::{Cell, Engine, Limit, Outcome, Player, Position, solver};

/// What is proved, what is likely, and what to play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PositionEval {
    pub(super) outcome: Option<Outcome>,
    pub(crate) chance: Chance,
    /// `None` if the game is over.
    pub(super) hint: Option<Hint>,
    /// The outcome after each move. Empty where that is the position's own, or nothing is proved.
    pub(super) moves: Vec<(Cell, Option<Outcome>)>,
}

impl PositionEval {
    /// Searches `position`, in which the move on `refuted` is known to lose.
    pub(super) fn of(
        position: &Position,
        refuted: Option<Cell>,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Self {
        let (hint, chance) = advise(position, refuted, engine, limit).unzip();
        let proved = hint.as_ref().and_then(|hint| Some(hint.value?.outcome()));
        let outcome = position.outcome().or(proved);
        let can_get_worse = proved.is_some_and(|now| now != Outcome::Win(position.turn().other()));
        let values = if can_get_worse { solver::solve_each(position, limit) } else { Vec::new() };
        let moves = values.iter().map(|&(cell, value)| (cell, value.map(|value| value.outcome())));
        let chance = chance.unwrap_or(Chance::proved(outcome.unwrap_or(Outcome::Draw)));
        Self { outcome, chance, hint, moves: moves.collect() }
    }

    /// No move improves the mover's outcome, so one side of a move may settle the other.
    /// Returns whether it did.
    pub(super) fn settle(
        (mover, cell): (Player, Cell),
        before: &mut Self,
        after: &mut Self,
    ) -> bool {
        match (before.outcome, after.outcome, before.after(mover, cell)) {
            (None, Some(won), _) if won == Outcome::Win(mover) => before.prove(won),
            (_, None, Some(outcome)) => after.prove(outcome),
            _ => return false,
        }
        true
    }

    /// What is proved here of the outcome after one move.
    pub(super) fn after(&self, mover: Player, cell: Cell) -> Option<Outcome> {
        let is_advised =
            self.hint.as_ref().is_some_and(|hint| hint.value.is_some() && hint.cell == cell);
        let keeps = |&outcome: &Outcome| is_advised || outcome == Outcome::Win(mover.other());
        let solved = self.moves.iter().find(|(solved, _)| *solved == cell);
        solved.and_then(|(_, outcome)| *outcome).or(self.outcome.filter(keeps))
    }

    fn prove(&mut self, outcome: Outcome) {
        (self.outcome, self.chance) = (Some(outcome), Chance::proved(outcome));
    }
}
