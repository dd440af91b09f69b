//! What a try at a puzzle comes to, and how the puzzle goes on after a right one.

use super::{Goal, Puzzle, counted};
use crate::coach::hint::{Hint, explain, hint};
use crate::solver::{self, Value};
use crate::{Cell, Engine, Game, Limit, Outcome, Position};

const POSITIONS_FOR_A_DEFENCE: u64 = 3_000;

/// Far more than the puzzle's own proof had, since the player may take a longer way.
const POSITIONS_FOR_THE_NEXT_MOVE: u64 = 200_000;

/// The move, an answer, and the line.
const LEAST_PLIES_OF_A_LATER_WIN: usize = 3;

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
    /// Any move that is proved to reach the goal is right, be it listed or not.
    /// `None` if the move cannot be made.
    pub fn check_move(&self, cell: Cell, limit: &Limit) -> Option<Feedback> {
        let (position, mut game) = (self.game.position(), self.game.clone());
        game.play(cell).ok()?;
        let wanted = match self.goal {
            Goal::Win => Outcome::Win(position.turn()),
            Goal::Hold => Outcome::Draw,
        };
        let reply = hint(game.position(), &limit.for_game(&game));
        let ended = game.position().outcome().map(|outcome| Value::new(outcome, Some(0)));
        let value = ended.or(reply.as_ref().and_then(|reply| reply.value));
        let value = value.map(Value::one_ply_earlier).filter(|value| value.outcome() == wanted);
        let Some(value) = value.or(self.solution.contains(&cell).then(|| Value::new(wanted, None)))
        else {
            return Some(Feedback::Wrong { cell, reply });
        };
        let reply = reply.filter(|_| self.goal == Goal::Win);
        let line = [&[cell][..], reply.as_ref().map_or(&[][..], |reply| &reply.line)].concat();
        let mut hint = explain(position, line, value, limit);
        let Some(reply) = reply else { return Some(Feedback::Solved { explanation: hint, game }) };

        let mut defended = game.clone();
        defended.play(toughest(game.position(), &reply)).ok()?;
        if defended.position().outcome().is_some() {
            hint.line.truncate(1);
            return Some(Feedback::Solved { explanation: hint, game: defended });
        }
        let taken = value.plies().unwrap_or(LEAST_PLIES_OF_A_LATER_WIN);
        let quicker = self.plies.is_some_and(|least| least < taken).then_some(self.quickest);
        Some(match self.continued(defended, wanted) {
            Some(rest) => Feedback::Right { explanation: hint, quicker, rest: rest.into() },
            None => Feedback::Solved { explanation: hint, game },
        })
    }

    fn continued(&self, game: Game, won: Outcome) -> Option<Self> {
        let limit = counted(POSITIONS_FOR_THE_NEXT_MOVE).for_game(&game);
        let solved = solver::solve(game.position(), &limit)?;
        let quickest = solved.best_move.filter(|_| solved.value.outcome() == won)?;
        let plies = solved.value.plies();
        Some(Self { game, solution: vec![quickest], quickest, plies, ..*self })
    }
}

/// Where the length of a loss is not proved, the solver takes any move, and the engine the slowest.
fn toughest(position: &Position, reply: &Hint) -> Cell {
    let is_slowest = reply.value.is_some_and(|value| value.plies().is_some());
    let by_engine = || Engine::new().best_move(position, &counted(POSITIONS_FOR_A_DEFENCE));
    let urgent = position.urgent_move().filter(|_| !is_slowest);
    urgent.or_else(|| (!is_slowest).then(by_engine)?).unwrap_or(reply.cell)
}
