//! A best move, and why.

use crate::solver::{self, Solution, Value};
use crate::{Cell, Engine, Limit, Outcome, Position};

/// The rest of the limit is for the engine, in case nothing is proved.
const SHARE_FOR_PROOF: f64 = 0.6;

/// A move to play, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why it is the move.
    pub reason: Reason,
    /// The value of the position, which the move keeps. `None` if it was not proved.
    pub value: Option<Value>,
}

/// Why a move is best. Every reason but [`Unproved`](Self::Unproved) is a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It completes a line on these cells.
    Wins(Vec<Cell>),
    /// It blocks the other player's line on these cells.
    Blocks(Vec<Cell>),
    /// It threatens to win on each of these cells, and only one can be blocked.
    Forks(Vec<Cell>),
    /// It keeps the other player from making two threats at once on this cell.
    StopsFork(Cell),
    /// It makes a threat, which leaves the other player no time to fork on this cell.
    OutrunsFork(Cell),
    /// It forces a win; [`Hint::value`] says how soon.
    ForcesWin,
    /// It keeps the draw.
    Draws {
        /// Another move, which would lose, if one is known.
        unlike: Option<Cell>,
    },
    /// Every move draws.
    AllDraw,
    /// Every move loses.
    AllLose,
    /// The engine likes it best, and nothing is proved.
    Unproved,
}

/// A best move and its reason, or `None` if the game is over.
pub fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    if let Some(solution) = solver::solve(position, &limit.part(SHARE_FOR_PROOF)) {
        return proved_hint(position, solution);
    }
    let cell = Engine::new().best_move(position, limit)?;
    Some(Hint { cell, reason: tactic(position, cell).unwrap_or(Reason::Unproved), value: None })
}

pub(super) fn proved_hint(position: &Position, solution: Solution) -> Option<Hint> {
    let cell = position.urgent_move().or(solution.best_move)?;
    let (cell, reason) = match (tactic(position, cell), solution.value.outcome()) {
        (Some(reason), _) => (cell, reason),
        (None, Outcome::Win(winner)) if winner == position.turn() => (cell, Reason::ForcesWin),
        (None, Outcome::Win(_)) => (cell, Reason::AllLose),
        (None, Outcome::Draw) if solver::is_small(position) => best_draw(position)?,
        (None, Outcome::Draw) => (cell, Reason::Draws { unlike: None }),
    };
    Some(Hint { cell, reason, value: Some(solution.value) })
}

/// A reason that can be seen on the board.
fn tactic(position: &Position, cell: Cell) -> Option<Reason> {
    let some = |cells: Vec<Cell>| (!cells.is_empty()).then_some(cells);
    let line_of = |mover: &Position| some(mover.after(cell).winning_cells());
    line_of(position)
        .map(Reason::Wins)
        .or_else(|| fork(position, cell).map(Reason::Forks))
        .or_else(|| line_of(&position.passed()).map(Reason::Blocks))
}

/// The cells that a move threatens, if they are several and the other player cannot win first.
fn fork(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let threats = threats_of(position, cell);
    (threats.len() > 1 && position.after(cell).winning_moves().next().is_none()).then_some(threats)
}

fn threats_of(position: &Position, cell: Cell) -> Vec<Cell> {
    position.after(cell).passed().winning_moves().collect()
}

/// How a drawing move deals with a fork that the other player has ready.
fn answer_to_fork(position: &Position, cell: Cell) -> Option<Reason> {
    let passed = position.passed();
    let mut forks = passed.legal_moves().filter(|&other| fork(&passed, other).is_some());
    let feared = forks.clone().find(|&fork| fork == cell).or_else(|| forks.next())?;
    let next = position.after(cell);
    let still_there =
        forks.chain([feared]).find(|&fork| fork != cell && threats_of(&next, fork).len() > 1);
    Some(still_there.map_or(Reason::StopsFork(feared), Reason::OutrunsFork))
}

/// The drawing move that is easiest to understand.
fn best_draw(position: &Position) -> Option<(Cell, Reason)> {
    let drawing: Vec<Cell> = solver::best_moves(position).iter().map(|&(cell, _)| cell).collect();
    let cell = drawing.iter().copied().find(|&cell| cell == position.rules().centre());
    let cell = cell.or(drawing.first().copied())?;
    let reason = match position.legal_moves().find(|other| !drawing.contains(other)) {
        None => Reason::AllDraw,
        unlike => answer_to_fork(position, cell).unwrap_or(Reason::Draws { unlike }),
    };
    Some((cell, reason))
}
