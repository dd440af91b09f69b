//! Slow work as a request and a finding. Both are plain data, so the work can be done on the
//! spot, on a thread or in a Web Worker.

use std::time::Duration;

use noughts_game::coach::analysis::{self, MoveEval};
use noughts_game::coach::puzzle::{Feedback, Puzzle, PuzzleRequest};
use noughts_game::coach::{self, Hint, PendingSearch, PositionEval};
use noughts_game::{Cell, Engine, Game, Level, Limit};
use serde::{Deserialize, Serialize};

const CANDIDATES: usize = 3;

/// Each look at the candidates takes twice as long as the one before, up to so many times.
const MOST_DOUBLINGS: u32 = 6;

/// Ties a finding to its request. A session never gives out the same one twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u32);

impl Ticket {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub ticket: Ticket,
    pub question: Question,
    pub game: Game,
    pub time: Duration,
    /// Whether nobody waits for it yet. That does not change the work.
    #[serde(skip)]
    pub is_spare: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Move {
        level: Level,
        seed: u64,
    },
    Hint,
    Values,
    /// The best few moves, after so many earlier looks.
    Candidates(u32),
    /// Of one of the game's positions, for a review.
    Appraisal(PendingSearch),
    /// A new puzzle, on the game's board.
    Puzzle(PuzzleRequest),
    /// The puzzle that the game has reached.
    Pose,
    Try(Puzzle, Cell),
    /// The best answer to this move.
    Reply(Cell),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub ticket: Ticket,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Cell),
    Hint(Hint),
    Values(Vec<MoveEval>),
    Appraisal(usize, PositionEval),
    Puzzle(Option<Puzzle>),
    Posed(Option<Puzzle>),
    Verdict(Feedback),
    /// `None` if the move ends the game.
    Reply(Option<Hint>),
}

impl Request {
    /// The time for this request, starting now.
    pub fn limit(&self) -> Limit {
        Limit::new(match self.question {
            Question::Candidates(looks) => {
                (self.time / 2).saturating_mul(1 << looks.min(MOST_DOUBLINGS))
            }
            _ => self.time,
        })
    }

    /// A front end may hold the computer's move back a moment, so that a person can follow it.
    pub fn is_for_a_move(&self) -> bool {
        matches!(self.question, Question::Move { .. })
    }

    /// Does the work. `None` only for a question that does not fit the game, which no session asks.
    /// The same `engine` should be given for every move, since it remembers what it has searched.
    pub fn answer(&self, engine: &mut Engine, limit: &Limit) -> Option<Finding> {
        let (game, position) = (&self.game, self.game.position());
        // What is said of the game as it stands has to reckon with its repetitions.
        let in_play = &limit.for_game(game);
        let answer = match self.question {
            Question::Move { level, seed } => {
                Answer::Move(level.choose_with(engine, position, seed, in_play)?)
            }
            Question::Hint => Answer::Hint(coach::hint(position, in_play)?),
            Question::Values => Answer::Values(analysis::labels(position, engine, in_play)),
            Question::Candidates(_) => {
                Answer::Values(analysis::best_moves(position, CANDIDATES, engine, in_play))
            }
            Question::Appraisal(wanted) => {
                Answer::Appraisal(wanted.index, wanted.search(game, engine, limit)?)
            }
            Question::Puzzle(ref order) => Answer::Puzzle(order.generate(position.rules())),
            Question::Pose => Answer::Posed(Puzzle::from_game(game.clone())),
            Question::Try(ref puzzle, cell) => Answer::Verdict(puzzle.check_move(cell, limit)?),
            Question::Reply(cell) => {
                let mut game = game.clone();
                game.play(cell).ok()?;
                Answer::Reply(coach::hint(game.position(), &limit.for_game(&game)))
            }
        };
        Some(Finding { ticket: self.ticket, answer })
    }
}
