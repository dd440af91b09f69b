//! Puzzles: find the win, or the only move that holds. Each is proved, and none is stored.
//!
//! Work is counted in positions here, never in time, so a seed or a link gives the same puzzle on
//! every machine.

mod generate;

mod feedback;
mod theme;

pub use generate::PuzzleRequest;

pub use feedback::Feedback;
pub use theme::{Goal, Theme};

use super::tactic;
use crate::solver::{self, Solver, Value};
use crate::{Cell, Game, Limit, Outcome, Position};

/// With no more empty cells than this, every move is solved.
const MAX_EMPTY_CELLS_TO_SOLVE_EVERY_MOVE: usize = 20;

/// The proof of a puzzle may search this many positions.
const POSITIONS_FOR_A_PROOF: u64 = 20_000;

/// Each other threat gets this many positions, to see whether it wins too.
const POSITIONS_FOR_ANOTHER_SOLUTION: u64 = 300;

/// A position with a goal, and the moves that are proved to reach it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The game that leads to the puzzle's position.
    pub game: Game,
    pub goal: Goal,
    /// The right first moves, in reading order. There is at least one. Where
    /// many cells are empty, there may be others.
    pub solution: Vec<Cell>,
    /// The right move that wins soonest, as far as that is known.
    pub quickest: Cell,
    /// How many plies the quickest win takes, if that is proved.
    plies: Option<usize>,
    pub theme: Theme,
}

impl Puzzle {
    /// The puzzle in the position that `game` has reached, if it is one.
    pub fn from_game(game: Game) -> Option<Self> {
        let position = game.position();
        let AnswerKey { solution, quickest, value } = if can_solve_every_move(position) {
            solve_every_move(position)?.0
        } else {
            prove_winning_moves(position)?
        };
        let goal = Goal::from_value(value);
        let line = Solver::default().principal_variation(
            position,
            quickest,
            value,
            &position_limit(POSITIONS_FOR_A_PROOF),
        );
        let theme = Theme::classify(position, goal, &line);
        Some(Self { game, goal, solution, quickest, plies: value.plies(), theme })
    }
}

/// The right moves of a position, the quickest of them, and its value.
struct AnswerKey {
    solution: Vec<Cell>,
    quickest: Cell,
    value: Value,
}

fn can_solve_every_move(position: &Position) -> bool {
    position.open_cell_count() <= MAX_EMPTY_CELLS_TO_SOLVE_EVERY_MOVE
}

fn position_limit(positions: u64) -> Limit {
    Limit::none().with_positions(positions)
}

/// Solves every move, and returns `None` if the position makes no puzzle. The number is the
/// puzzle's depth: how many moves the win takes, or for a draw the slowest refutation of a wrong
/// move.
fn solve_every_move(position: &Position) -> Option<(AnswerKey, usize)> {
    let values = solver::solve_each(position, &position_limit(POSITIONS_FOR_A_PROOF)).into_iter();
    let values: Vec<(Cell, Value)> =
        values.map(|(cell, value)| Some((cell, value?))).collect::<Option<_>>()?;
    let (quickest, best) =
        *values.iter().min_by_key(|(_, value)| -value.preference(position.turn()))?;
    let (right, wrong): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(_, value)| value.outcome() == best.outcome());
    let slowest_refutation = wrong.iter().map(|(_, value)| value.winner_moves()).max()?;
    let depth = match best.outcome() {
        Outcome::Draw if right.len() > 1 => return None,
        Outcome::Draw => slowest_refutation,
        Outcome::Win(_) => best.winner_moves(),
    };
    let solution = right.into_iter().map(|(cell, _)| cell).collect();
    Some((AnswerKey { solution, quickest, value: best }, depth?))
}

/// Finds a proved win, and the other threats that are quickly proved to win too.
fn prove_winning_moves(position: &Position) -> Option<AnswerKey> {
    let win = |position: &Position, winner, positions| {
        let solution = solver::solve(position, &position_limit(positions));
        solution.filter(|solution| solution.value.outcome() == Outcome::Win(winner))
    };
    let mover = position.turn();
    let proof = win(position, mover, POSITIONS_FOR_A_PROOF)?;
    let first = proof.best_move?;
    let threats = tactic::forcing_moves(position);
    let also_wins =
        |cell| win(&position.after(cell), mover, POSITIONS_FOR_ANOTHER_SOLUTION).is_some();
    let cells = threats.with(first.index()).iter().map(Cell::from_index);
    let solution = cells.filter(|&cell| cell == first || also_wins(cell)).collect();
    Some(AnswerKey { solution, quickest: first, value: proof.value })
}
