//! The principal variation: the moves that follow from a solved position, with best play.

use super::solve::{Solver, obvious_move};
use super::value::{Solution, Value};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position};

/// The line of a draw stops after this many moves. With vanishing marks it would never end.
const MAX_DRAW_LENGTH: usize = 9;

/// Solves a position like [`solve`](super::solve), and also returns the moves to the end of the game with best
/// play. There are none unless the [plies](Value::plies) are known.
pub fn solve_with_line(position: &Position, limit: &Limit) -> Option<(Solution, Vec<Cell>)> {
    Solver::default().solve_with_line(position, limit)
}

impl Solver {
    /// Does what [`solve_with_line`] does.
    pub fn solve_with_line(
        &mut self,
        position: &Position,
        limit: &Limit,
    ) -> Option<(Solution, Vec<Cell>)> {
        let solution = self.solve(position, limit)?;
        let line = match (solution.best_move, solution.value.plies()) {
            (Some(cell), Some(_)) => {
                self.principal_variation(position, cell, solution.value, limit)
            }
            _ => Vec::new(),
        };
        Some((solution, line))
    }

    /// Returns the move on `first`, whose `value` is proved, and the play after it.
    ///
    /// Where the plies are known, the line is that long whatever the limit: each step is part of a
    /// search that has already been made. Otherwise it is one way to play, and ends where the limit
    /// does.
    pub(crate) fn principal_variation(
        &mut self,
        position: &Position,
        first: Cell,
        value: Value,
        limit: &Limit,
    ) -> Vec<Cell> {
        let tables = self.tables(position, limit);
        let mut line = vec![first];
        let mut position = position.after(first);
        let max_length =
            if value.outcome() == Outcome::Draw { MAX_DRAW_LENGTH } else { usize::MAX };
        while position.outcome().is_none() && line.len() < max_length {
            let next = match value.outcome() {
                Outcome::Win(winner) if value.plies().is_some() => {
                    let quickest =
                        tables.exact.plies(&position, winner, Budget::new(&Limit::none()));
                    quickest.ok().map(|(_, cell)| cell)
                }
                _ if !position.rules().is_small() && limit.has_run_out() => position.win_or_block(),
                _ => tables.solve(&position, limit).and_then(|solution| solution.best_move),
            };
            // A block comes first even where every move loses equally fast, since people expect one.
            let Some(cell) = obvious_move(&position, limit).or(next) else { break };
            position = position.after(cell);
            line.push(cell);
        }
        line
    }
}
