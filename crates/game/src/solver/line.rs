//! How a value comes about: the moves that follow, with best play.

use super::{Value, is_small, method, obvious_move, solve_with};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position};

/// More of a drawn game shows nothing, and with vanishing marks it has no end.
const LONGEST_DRAW: usize = 9;

/// `first`, whose `value` is proved, and the play after it.
///
/// Where the plies are known, the line is that long whatever the limit: each step is part of a
/// search that has already been made. Otherwise it is one way to play, and ends where the limit does.
pub(crate) fn line(position: &Position, first: Cell, value: Value, limit: &Limit) -> Vec<Cell> {
    let method = method::choose(position.rules(), limit);
    let (mut moves, mut position) = (vec![first], position.after(first));
    let longest = if value.outcome() == Outcome::Draw { LONGEST_DRAW } else { usize::MAX };
    while position.outcome().is_none() && moves.len() < longest {
        let next = match value.outcome() {
            Outcome::Win(winner) if value.plies().is_some() => {
                let measured = method.plies(&position, winner, Budget::new(&Limit::none()));
                measured.ok().map(|(_, cell)| cell)
            }
            _ if !is_small(position.rules()) && limit.has_run_out() => position.urgent_move(),
            _ => solve_with(&*method, &position, limit).and_then(|solution| solution.best_move),
        };
        // Where every move loses as soon, only a block looks like trying.
        let Some(cell) = obvious_move(&position, limit).or(next) else { break };
        position = position.after(cell);
        moves.push(cell);
    }
    moves
}
