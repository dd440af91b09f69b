//! What a move changed, and which move lost a game.

use super::hint::{Hint, proved_hint};
use crate::solver::{self, Solution};
use crate::{Cell, Game, Limit, Outcome, Player, Position};

// Each is a share of what is left of the limit. The last of it goes to the other moves.
const SHARE_FOR_BEFORE: f64 = 0.4;
const SHARE_FOR_AFTER: f64 = 0.6;

/// For each position on the way back from a loss. Those near the end need little of it.
const SHARE_FOR_STEP_BACK: f64 = 0.4;

/// What one move did to the outcome with best play. Whatever was not proved is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    /// Where the move is in [`Game::moves`].
    pub index: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub cell: Cell,
    /// The outcome before the move.
    pub before: Option<Outcome>,
    /// The outcome after the move.
    pub after: Option<Outcome>,
    /// The moves that are proved to keep `before`, in reading order.
    pub best: Vec<Cell>,
    /// Whether every move was solved, so that `best` lacks none.
    pub is_complete: bool,
    /// The best move that the player had.
    pub advice: Option<Hint>,
    /// The best reply to the move that was made.
    pub reply: Option<Hint>,
}

impl MoveReview {
    /// Whether the move is proved to have worsened the mover's outcome.
    pub fn is_mistake(&self) -> bool {
        self.before.zip(self.after).is_some_and(|(before, after)| before != after)
    }
}

/// Reviews the move at `index` in [`Game::moves`], or returns `None` if there is none.
///
/// ```
/// use noughts::{Game, Limit, Rules, coach};
///
/// let mut game = Game::new("X../.../...".parse()?);
/// game.play(Rules::CLASSIC.cell(0, 1).unwrap())?;
/// let review = coach::review_move(&game, 0, &Limit::none()).unwrap();
/// assert!(review.is_mistake());
/// assert_eq!(review.best, [Rules::CLASSIC.centre()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_move(game: &Game, index: usize, limit: &Limit) -> Option<MoveReview> {
    let cell = *game.moves().get(index)?;
    let (position, next) = (&game.positions()[index], &game.positions()[index + 1]);
    let player = position.turn();
    let solved_before = solver::solve(position, &limit.part(SHARE_FOR_BEFORE));
    let solved_after = solver::solve(next, &limit.part(SHARE_FOR_AFTER));

    // No move improves the mover's outcome, so one answer may settle the other.
    let outcome = |solution: Option<Solution>| solution.map(|solution| solution.value.outcome());
    let (won, lost) = (Outcome::Win(player), Outcome::Win(player.other()));
    let before = outcome(solved_before).or(outcome(solved_after).filter(|&after| after == won));
    let after = outcome(solved_after).or(before.filter(|&before| before == lost));

    let advice = solved_before.and_then(|solution| proved_hint(position, solution));
    let reply = solved_after.and_then(|solution| proved_hint(next, solution));
    let mut outcomes = outcomes_of_moves(position, before, limit);
    for (other, outcome) in &mut outcomes {
        let is_advised = advice.as_ref().is_some_and(|advice| advice.cell == *other);
        *outcome = outcome.or(before.filter(|_| is_advised)).or(after.filter(|_| *other == cell));
    }
    let is_complete = outcomes.iter().all(|(_, outcome)| outcome.is_some());
    let keeping = outcomes.iter().filter(|(_, outcome)| before.is_some() && *outcome == before);
    let best = keeping.map(|&(cell, _)| cell).collect();
    Some(MoveReview { index, player, cell, before, after, best, is_complete, advice, reply })
}

fn outcomes_of_moves(
    position: &Position,
    before: Option<Outcome>,
    limit: &Limit,
) -> Vec<(Cell, Option<Outcome>)> {
    if before.is_none_or(|before| before == Outcome::Win(position.turn().other())) {
        return position.legal_moves().map(|cell| (cell, before)).collect();
    }
    let values = solver::solve_each(position, limit).into_iter();
    values.map(|(cell, value)| (cell, value.map(|value| value.outcome()))).collect()
}

/// In a game that was won, the loser's move since which the loss is proved.
///
/// Where the solver cannot see far enough, that move is not [a proved
/// mistake](MoveReview::is_mistake): the game may have been lost sooner. `None` if nobody
/// has won, or the game was lost from its start.
pub fn losing_move(game: &Game, limit: &Limit) -> Option<MoveReview> {
    let outcome = game.position().outcome()?;
    let Outcome::Win(winner) = outcome else { return None };
    let is_lost = |position| {
        solver::solve(position, &limit.part(SHARE_FOR_STEP_BACK))
            .is_some_and(|solved| solved.value.outcome() == outcome)
    };
    let mut before_moves = game.positions()[..game.moves().len()].iter();
    let index =
        before_moves.rposition(|position| position.turn() != winner && !is_lost(position))?;
    review_move(game, index, limit)
}
