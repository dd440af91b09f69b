//! How a value comes about: the moves that follow, with best play.

use super::choice::choose;
use super::solve::{obvious_move, solve, solve_with};
use super::value::{Solution, Value};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position};

/// More of a drawn game shows nothing, and with vanishing marks it has no end.
const LONGEST_DRAW: usize = 9;

/// As [`solve`], and the moves to the end of the game with best play. There are none unless the
/// [plies](Value::plies) are known.
pub fn solve_with_line(position: &Position, limit: &Limit) -> Option<(Solution, Vec<Cell>)> {
    let solution = solve(position, limit)?;
    let first = solution.best_move.filter(|_| solution.value.plies().is_some());
    let moves = first.map(|cell| line(position, cell, solution.value, limit));
    Some((solution, moves.unwrap_or_default()))
}

/// `first`, whose `value` is proved, and the play after it.
///
/// Where the plies are known, the line is that long whatever the limit: each step is part of a
/// search that has already been made. Otherwise it is one way to play, and ends where the limit does.
pub(crate) fn line(position: &Position, first: Cell, value: Value, limit: &Limit) -> Vec<Cell> {
    let method = choose(position.rules(), limit);
    let (mut moves, mut position) = (vec![first], position.after(first));
    let longest = if value.outcome() == Outcome::Draw { LONGEST_DRAW } else { usize::MAX };
    while position.outcome().is_none() && moves.len() < longest {
        let next = match value.outcome() {
            Outcome::Win(winner) if value.plies().is_some() => {
                let measured = method.plies(&position, winner, Budget::new(&Limit::none()));
                measured.ok().map(|(_, cell)| cell)
            }
            _ if !position.rules().is_small() && limit.has_run_out() => position.urgent_move(),
            _ => solve_with(&*method, &position, limit).and_then(|solution| solution.best_move),
        };
        // Where every move loses as soon, only a block looks like trying.
        let Some(cell) = obvious_move(&position, limit).or(next) else { break };
        position = position.after(cell);
        moves.push(cell);
    }
    moves
}
