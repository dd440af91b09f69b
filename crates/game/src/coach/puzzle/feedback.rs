//! Checks a player's move in a puzzle, and continues the puzzle after a right one.

use super::{Goal, Puzzle, position_limit};
use crate::coach::hint::{Hint, explain, hint};
use crate::solver::{self, Value};
use crate::{Cell, Engine, Game, Limit, Outcome, Position};

/// The engine searches this many positions for the toughest defence.
const POSITIONS_FOR_A_DEFENCE: u64 = 3_000;

/// The proof of the next move gets far more positions than the puzzle's own had, since the player
/// may have taken a longer way.
const POSITIONS_FOR_THE_NEXT_MOVE: u64 = 200_000;

/// A win that is not immediate takes at least three plies: the move, a reply and the winning move.
const MIN_PLIES_OF_A_LATER_WIN: usize = 3;

/// The response to a player's move in a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Feedback {
    /// The move solves the puzzle.
    Solved {
        /// The move, and why it is right.
        explanation: Hint,
        /// The game after the move, and after the reply if that ends the game.
        game: Game,
    },
    /// The move keeps the win, but the puzzle goes on.
    Right {
        /// The move, and why it is right.
        explanation: Hint,
        /// A move that would have won sooner, if one is known.
        quicker: Option<Cell>,
        /// What is left to solve after the toughest defence.
        rest: Box<Puzzle>,
    },
    /// The move is not proved to reach the goal.
    Wrong {
        cell: Cell,
        /// The best reply, unless the move ends the game.
        reply: Option<Hint>,
    },
}

impl Puzzle {
    /// Checks the move on `cell`, or returns `None` if it is illegal. Any move that is proved to
    /// reach the goal is right, even if `solution` lacks it.
    pub fn check_move(&self, cell: Cell, limit: &Limit) -> Option<Feedback> {
        let position = self.game.position();
        let mut game = self.game.clone();
        game.play(cell).ok()?;
        let wanted = match self.goal {
            Goal::Win => Outcome::Win(position.turn()),
            Goal::Hold => Outcome::Draw,
        };
        let reply = hint(game.position(), &limit.for_game(&game));
        let ended = game.position().outcome().map(|outcome| Value::new(outcome, Some(0)));
        let value = ended.or(reply.as_ref().and_then(|reply| reply.value));
        let value = match value.map(Value::one_ply_earlier) {
            Some(value) if value.outcome() == wanted => value,
            _ if self.solution.contains(&cell) => Value::new(wanted, None),
            _ => return Some(Feedback::Wrong { cell, reply }),
        };
        // Only a win is played out. A puzzle to hold the draw ends with its first move.
        let reply = if self.goal == Goal::Win { reply } else { None };
        let mut line = vec![cell];
        if let Some(reply) = &reply {
            line.extend(&reply.line);
        }
        let mut hint = explain(position, line, value, limit);
        let Some(reply) = reply else { return Some(Feedback::Solved { explanation: hint, game }) };

        let mut defended = game.clone();
        defended.play(toughest_defence(game.position(), &reply)).ok()?;
        if defended.position().outcome().is_some() {
            hint.line.truncate(1);
            return Some(Feedback::Solved { explanation: hint, game: defended });
        }
        let taken = value.plies().unwrap_or(MIN_PLIES_OF_A_LATER_WIN);
        let quicker = self.plies.is_some_and(|least| least < taken).then_some(self.quickest);
        Some(match self.continuation(defended, wanted) {
            Some(rest) => Feedback::Right { explanation: hint, quicker, rest: rest.into() },
            None => Feedback::Solved { explanation: hint, game },
        })
    }

    /// The puzzle that is left once `game` has gone on, if the outcome `won` can still be proved
    /// there.
    fn continuation(&self, game: Game, won: Outcome) -> Option<Self> {
        let limit = position_limit(POSITIONS_FOR_THE_NEXT_MOVE).for_game(&game);
        let solved = solver::solve(game.position(), &limit)?;
        if solved.value.outcome() != won {
            return None;
        }
        let quickest = solved.best_move?;
        let plies = solved.value.plies();
        Some(Self { game, solution: vec![quickest], quickest, plies, ..*self })
    }
}

/// The reply that resists longest. The solver's `reply` is that only if the length of the loss is
/// proved, so otherwise the engine chooses.
fn toughest_defence(position: &Position, reply: &Hint) -> Cell {
    if reply.value.is_some_and(|value| value.plies().is_some()) {
        return reply.cell;
    }
    position
        .win_or_block()
        .or_else(|| Engine::new().best_move(position, &position_limit(POSITIONS_FOR_A_DEFENCE)))
        .unwrap_or(reply.cell)
}
