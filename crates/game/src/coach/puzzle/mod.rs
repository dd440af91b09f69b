//! Puzzles: find the win, or the only move that holds. Each is proved, and none is stored.
//!
//! Work is counted in positions here, never in time, so a seed or a link gives the same puzzle on
//! every machine.

mod generate;
mod goal;
mod theme;
mod verdict;

pub use generate::PuzzleRequest;
pub use goal::Goal;
pub use theme::Theme;
pub use verdict::Feedback;

use crate::solver::{self, Value};
use crate::threats::{Grid, Threat};
use crate::{Cell, Game, Limit, Outcome, Position};

/// With no more empty cells than this, every move is solved.
const MOST_EMPTY_CELLS_FOR_EVERY_MOVE: usize = 20;

const POSITIONS_FOR_A_PROOF: u64 = 20_000;
const POSITIONS_FOR_ANOTHER_SOLUTION: u64 = 300;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The moves that lead to it.
    pub game: Game,
    pub goal: Goal,
    /// In reading order, and never empty. Where many cells are empty, there may be others.
    pub solution: Vec<Cell>,
    /// One of those, and the plies that it takes to win, if that is proved to be the fewest.
    pub quickest: Cell,
    plies: Option<usize>,
    pub theme: Theme,
}

impl Puzzle {
    /// The puzzle in the position that `game` has reached, if it is one.
    pub fn from_game(game: Game) -> Option<Self> {
        let position = game.position();
        let Answer { solution, quickest, value } = if is_solved_in_full(position) {
            in_full(position)?.0
        } else {
            winning_moves(position)?
        };
        let goal = Goal::of(value);
        let line = solver::line(position, quickest, value, &counted(POSITIONS_FOR_A_PROOF));
        let theme = Theme::of(position, goal, &line);
        Some(Self { game, goal, solution, quickest, plies: value.plies(), theme })
    }
}

struct Answer {
    solution: Vec<Cell>,
    quickest: Cell,
    value: Value,
}

fn is_solved_in_full(position: &Position) -> bool {
    position.legal_moves().count() <= MOST_EMPTY_CELLS_FOR_EVERY_MOVE
}

fn counted(positions: u64) -> Limit {
    Limit::none().with_positions(positions)
}

/// With the depth: how many moves the win takes, or the slowest refutation.
fn in_full(position: &Position) -> Option<(Answer, usize)> {
    let values = solver::solve_each(position, &counted(POSITIONS_FOR_A_PROOF)).into_iter();
    let values: Vec<(Cell, Value)> =
        values.map(|(cell, value)| Some((cell, value?))).collect::<Option<_>>()?;
    let (quickest, best) = *values.iter().min_by_key(|(_, value)| -value.merit(position.turn()))?;
    let (right, wrong): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(_, value)| value.outcome() == best.outcome());
    let slowest_refutation = wrong.iter().map(|(_, value)| value.winner_moves()).max()?;
    let depth = match best.outcome() {
        Outcome::Draw if right.len() > 1 => return None,
        Outcome::Draw => slowest_refutation,
        Outcome::Win(_) => best.winner_moves(),
    };
    let solution = right.into_iter().map(|(cell, _)| cell).collect();
    Some((Answer { solution, quickest, value: best }, depth?))
}

/// A proved win, and the other threats that are quickly proved to win too.
fn winning_moves(position: &Position) -> Option<Answer> {
    let win = |position: &Position, winner, positions| {
        let solution = solver::solve(position, &counted(positions));
        solution.filter(|solution| solution.value.outcome() == Outcome::Win(winner))
    };
    let mover = position.turn();
    let proof = win(position, mover, POSITIONS_FOR_A_PROOF)?;
    let first = proof.best_move?;
    let threats = Grid::new(position).making_at_least(mover, Threat::OpenThree);
    let also_wins =
        |cell| win(&position.after(cell), mover, POSITIONS_FOR_ANOTHER_SOLUTION).is_some();
    let cells = threats.with(first.index()).iter().map(Cell::from_index);
    let solution = cells.filter(|&cell| cell == first || also_wins(cell)).collect();
    Some(Answer { solution, quickest: first, value: proof.value })
}
