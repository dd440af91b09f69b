//! A best move, and why.

use super::tactic::{self, fork, threats_of};
use super::{Chance, Reason};
use crate::solver::{self, Solution, Value};
use crate::{Cell, Engine, Limit, Outcome, Position};

/// The rest of the limit is for the engine, in case nothing is proved. On a wide open board a proof
/// is found soon or not at all.
const SHARE_FOR_PROOF: f64 = 0.6;
const SHARE_FOR_PROOF_ON_OPEN_BOARD: f64 = 0.3;

/// Of what a proof leaves of the limit, for a line whose length is not known.
const SHARE_FOR_LINE: f64 = 0.5;

/// A move to play, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why it is the move.
    pub reason: Reason,
    /// The value of the position, which the move keeps. `None` if it was not proved.
    pub value: Option<Value>,
    /// The move and the play after it: best play where the plies of `value` are known, and
    /// otherwise only what is expected. For a proved draw it is just the move.
    pub line: Vec<Cell>,
}

/// A best move and its reason, or `None` if the game is over.
pub fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    advise(position, None, &mut Engine::new(), limit).map(|(hint, _)| hint)
}

/// `refuted` is a move that is known to lose.
pub(super) fn advise(
    position: &Position,
    refuted: Option<Cell>,
    engine: &mut Engine,
    limit: &Limit,
) -> Option<(Hint, Chance)> {
    let is_open = solver::is_wide_open(position);
    let share = if is_open { SHARE_FOR_PROOF_ON_OPEN_BOARD } else { SHARE_FOR_PROOF };
    if let Some(solution) = solver::solve(position, &limit.part(share)) {
        let hint = proved_hint(position, solution, &limit.part(SHARE_FOR_LINE))?;
        return Some((hint, Chance::proved(solution.value.outcome())));
    }
    if let Some(cell) = refuted
        && solver::all_others_lose(position, cell, &limit.part(SHARE_FOR_PROOF))
    {
        let lost = Outcome::Win(position.turn().other());
        return Some((
            explain(position, vec![cell], Value::new(lost, None), limit),
            Chance::proved(lost),
        ));
    }
    let best = engine.analyse_where(position, |cell| Some(cell) != refuted, 1, limit).pop()?;
    let reason = tactic::identify(position, &best.line).unwrap_or(Reason::Unproved);
    let hint = Hint { cell: best.cell, reason, value: None, line: best.foreseen() };
    Some((hint, Chance::estimated(position.turn(), best.chance)))
}

fn proved_hint(position: &Position, solution: Solution, limit: &Limit) -> Option<Hint> {
    let value = solution.value;
    let line = match (value.outcome(), solver::obvious_move(position, limit)) {
        (Outcome::Draw, None) if position.rules().is_small() => {
            let drawing = drawing_moves(position, limit);
            let cell = plainest(position, &drawing)?;
            let reason = tactic::at_once(position, cell)
                .unwrap_or_else(|| why_it_draws(position, cell, &drawing));
            return Some(Hint { cell, reason, value: Some(value), line: vec![cell] });
        }
        (Outcome::Draw, urgent) => vec![urgent.or(solution.best_move)?],
        (Outcome::Win(_), urgent) => {
            solver::line(position, urgent.or(solution.best_move)?, value, limit)
        }
    };
    Some(explain(position, line, value, limit))
}

/// Why the first move of `line`, which must have one, keeps the proved `value`.
pub(crate) fn explain(position: &Position, line: Vec<Cell>, value: Value, limit: &Limit) -> Hint {
    let (cell, is_small) = (line[0], position.rules().is_small());
    // On a small board the whole truth is known, and says more than a lesser tactic.
    let seen =
        if is_small { tactic::at_once(position, cell) } else { tactic::identify(position, &line) };
    let reason = seen.unwrap_or_else(|| match value.outcome() {
        Outcome::Win(winner) if winner == position.turn() => Reason::ForcesWin,
        Outcome::Win(_) => Reason::AllLose,
        Outcome::Draw if is_small => why_it_draws(position, cell, &drawing_moves(position, limit)),
        Outcome::Draw => Reason::Draws { unlike: None },
    });
    Hint { cell, reason, value: Some(value), line }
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

fn drawing_moves(position: &Position, limit: &Limit) -> Vec<Cell> {
    solver::best_moves(position, limit).iter().map(|&(cell, _)| cell).collect()
}

/// The drawing move that is easiest to understand.
fn plainest(position: &Position, drawing: &[Cell]) -> Option<Cell> {
    let centre = drawing.iter().copied().find(|&cell| cell == position.rules().centre());
    centre.or(drawing.first().copied())
}

fn why_it_draws(position: &Position, cell: Cell, drawing: &[Cell]) -> Reason {
    match position.legal_moves().find(|other| !drawing.contains(other)) {
        None => Reason::AllDraw,
        unlike => answer_to_fork(position, cell).unwrap_or(Reason::Draws { unlike }),
    }
}
