//! Puzzles: find the win, or the only move that holds. Each is proved, and none is stored.
//!
//! Work is counted in positions here, never in time, so a seed or a link gives the same puzzle on
//! every machine.

mod course;
mod generate;

pub use course::Course;
pub use generate::Order;

use super::hint::{Hint, explain, hint};
use crate::solver::{self, Value};
use crate::threats::{Grid, Threat};
use crate::{Cell, Game, Limit, Outcome, Position};

/// With no more empty cells than this, every move is solved.
const MOST_EMPTY_CELLS_FOR_EVERY_MOVE: usize = 20;

const POSITIONS_FOR_A_PROOF: u64 = 20_000;
const POSITIONS_FOR_ANOTHER_SOLUTION: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    Win,
    Hold,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The moves that lead to it.
    pub game: Game,
    pub goal: Goal,
    /// In reading order, and never empty. Where many cells are empty, there may be others.
    pub solution: Vec<Cell>,
}

/// What a try comes to.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    Right(Hint),
    /// The move, and the answer to it unless it ends the game.
    Wrong(Cell, Option<Hint>),
}

impl Puzzle {
    /// The puzzle in the position that `game` has reached, if it is one.
    pub fn of(game: Game) -> Option<Self> {
        let position = game.position();
        let (goal, solution) = if is_solved_in_full(position) {
            let (goal, solution, _) = in_full(position)?;
            (goal, solution)
        } else {
            (Goal::Win, winning_moves(position)?)
        };
        Some(Self { game, goal, solution })
    }

    /// Any move that is proved to reach the goal is right, be it listed or not.
    pub fn judge(&self, cell: Cell, limit: &Limit) -> Verdict {
        let position = self.game.position();
        let next = position.after(cell);
        let wanted = match self.goal {
            Goal::Win => Outcome::Win(position.turn()),
            Goal::Hold => Outcome::Draw,
        };
        let reply = hint(&next, limit);
        let ended = next.outcome().map(|outcome| Value::new(outcome, Some(0)));
        let value = ended.or(reply.as_ref().and_then(|reply| reply.value));
        let value = value.map(Value::one_ply_earlier).filter(|value| value.outcome() == wanted);
        match value.or(self.solution.contains(&cell).then(|| Value::new(wanted, None))) {
            Some(value) => {
                let rest = reply.filter(|_| wanted != Outcome::Draw).map(|reply| reply.line);
                let line = [vec![cell], rest.unwrap_or_default()].concat();
                Verdict::Right(explain(position, line, value, limit))
            }
            None => Verdict::Wrong(cell, reply),
        }
    }
}

fn is_solved_in_full(position: &Position) -> bool {
    position.legal_moves().count() <= MOST_EMPTY_CELLS_FOR_EVERY_MOVE
}

fn counted(positions: u64) -> Limit {
    Limit::none().with_positions(positions)
}

/// The goal, the solution, and the depth: how many moves the win takes, or the slowest refutation.
fn in_full(position: &Position) -> Option<(Goal, Vec<Cell>, usize)> {
    let values = solver::solve_each(position, &counted(POSITIONS_FOR_A_PROOF)).into_iter();
    let values: Vec<(Cell, Value)> =
        values.map(|(cell, value)| Some((cell, value?))).collect::<Option<_>>()?;
    let best =
        values.iter().map(|&(_, value)| value).max_by_key(|value| value.merit(position.turn()))?;
    let (right, wrong): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(_, value)| value.outcome() == best.outcome());
    let slowest_refutation = wrong.iter().map(|(_, value)| value.winner_moves()).max()?;
    let (goal, depth) = match best.outcome() {
        Outcome::Draw if right.len() > 1 => return None,
        Outcome::Draw => (Goal::Hold, slowest_refutation),
        Outcome::Win(_) => (Goal::Win, best.winner_moves()),
    };
    Some((goal, right.into_iter().map(|(cell, _)| cell).collect(), depth?))
}

/// A proved win, and the other threats that are quickly proved to win too.
fn winning_moves(position: &Position) -> Option<Vec<Cell>> {
    let win = |position: &Position, winner, positions| {
        let solution = solver::solve(position, &counted(positions));
        solution.filter(|solution| solution.value.outcome() == Outcome::Win(winner))
    };
    let mover = position.turn();
    let first = win(position, mover, POSITIONS_FOR_A_PROOF)?.best_move?;
    let threats = Grid::new(position).making_at_least(mover, Threat::OpenThree);
    let also_wins =
        |cell| win(&position.after(cell), mover, POSITIONS_FOR_ANOTHER_SOLUTION).is_some();
    let cells = threats.with(first.index()).iter().map(Cell::from_index);
    Some(cells.filter(|&cell| cell == first || also_wins(cell)).collect())
}
