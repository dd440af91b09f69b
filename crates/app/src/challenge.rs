//! A position, a test for the player's move there, and a hint.
//!
//! Puzzles, lessons and the player's own mistakes are all posed in this form. The hint always passes
//! the test, so no challenge is without an answer.

use noughts_game::coach::puzzle::{Feedback, Puzzle};
use noughts_game::coach::rule_of_thumb::{self, RuleOfThumb};
use noughts_game::coach::{self, Correction, Hint, Mistake, tactic};
use noughts_game::{Cell, Engine, Game, Level, Limit, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub game: Game,
    pub hint: Cell,
    test: MoveTest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum MoveTest {
    /// The move has to be proved to reach the puzzle's goal.
    Puzzle(Box<Puzzle>),
    /// The move has to be one of those that a lesson teaches.
    OneOf(Vec<Cell>),
    /// The move must not lose, and the strongest level answers it until the game is over.
    NeverLose { seed: u64 },
    /// The move has to be clearly better than the one that was made.
    Improve(Box<Mistake>),
}

/// The result of testing a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// `game` has the move, and the reply if that ends the game.
    Solved { game: Game, explanation: Option<Hint>, is_proved: bool },
    /// The move is right, and `rest` is what is left to do after the reply. `quicker` is a move that
    /// would have won sooner.
    Right { rest: Box<Challenge>, explanation: Option<Hint>, quicker: Option<Cell> },
    /// The move has this good outcome too, but is not the one that is being taught.
    AlsoGood(Outcome),
    /// With the best reply, unless the move ends the game.
    Wrong(Option<Hint>),
}

impl Challenge {
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        Self {
            game: puzzle.game.clone(),
            hint: puzzle.quickest,
            test: MoveTest::Puzzle(puzzle.into()),
        }
    }

    /// `game` has to stand just before the mistake.
    pub(crate) fn from_mistake(game: Game, mistake: Mistake) -> Self {
        Self { game, hint: mistake.better, test: MoveTest::Improve(mistake.into()) }
    }

    /// Returns `None` if there is no answer.
    pub(crate) fn one_of(game: Game, answers: Vec<Cell>) -> Option<Self> {
        Some(Self { game, hint: *answers.first()?, test: MoveTest::OneOf(answers) })
    }

    /// For the classic board only. Returns `None` if the game is over.
    pub(crate) fn never_lose(game: Game, seed: u64) -> Option<Self> {
        let (_, cells) = rule_of_thumb::first_applicable(game.position())?;
        Some(Self { game, hint: *cells.first()?, test: MoveTest::NeverLose { seed } })
    }

    pub(crate) fn is_a_mistake(&self) -> bool {
        matches!(self.test, MoveTest::Improve(_))
    }

    /// Whether testing the hint gives a reason for it, which is worth a search.
    pub(crate) fn explains_hint(&self) -> bool {
        matches!(self.test, MoveTest::Puzzle(_))
    }

    /// The verdict on a move that needs no search, so that it can be given at once.
    pub(crate) fn known_verdict(&self, cell: Cell) -> Option<Verdict> {
        match &self.test {
            MoveTest::OneOf(answers) if answers.contains(&cell) => self.solved_by(cell, true),
            MoveTest::Improve(mistake) => self.of_correction(cell, mistake.known_correction(cell)?),
            _ => None,
        }
    }

    /// Returns `None` if the move is illegal.
    pub(crate) fn test(&self, cell: Cell, engine: &mut Engine, limit: &Limit) -> Option<Verdict> {
        if let Some(verdict) = self.known_verdict(cell) {
            return Some(verdict);
        }
        match &self.test {
            MoveTest::Puzzle(puzzle) => Some(match puzzle.check_move(cell, limit)? {
                Feedback::Solved { explanation, game } => {
                    Verdict::Solved { game, explanation: Some(explanation), is_proved: true }
                }
                Feedback::Right { explanation, quicker, rest } => {
                    let rest = Self::from_puzzle(*rest).into();
                    Verdict::Right { rest, explanation: Some(explanation), quicker }
                }
                Feedback::Wrong { reply, .. } => Verdict::Wrong(reply),
            }),
            MoveTest::OneOf(_) => self.test_other_move(cell, limit),
            MoveTest::NeverLose { seed } => self.test_and_reply(cell, *seed, engine, limit),
            MoveTest::Improve(mistake) => {
                self.of_correction(cell, mistake.check(&self.game, cell, engine, limit)?)
            }
        }
    }

    fn after(&self, cell: Cell) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(cell).ok()?;
        Some(game)
    }

    fn solved_by(&self, cell: Cell, is_proved: bool) -> Option<Verdict> {
        Some(Verdict::Solved { game: self.after(cell)?, explanation: None, is_proved })
    }

    fn of_correction(&self, cell: Cell, correction: Correction) -> Option<Verdict> {
        match correction {
            Correction::Better { is_proved } => self.solved_by(cell, is_proved),
            Correction::NotBetter(reply) => Some(Verdict::Wrong(reply)),
        }
    }

    /// A move that a lesson does not teach is no mistake if it gives up nothing.
    fn test_other_move(&self, cell: Cell, limit: &Limit) -> Option<Verdict> {
        let position = self.game.position();
        let player = position.turn();
        let (outcome, reply) = best_play_after(&self.after(cell)?, limit);
        let could_win_at_once =
            matches!(tactic::most_urgent_threat(position, player), Some(tactic::Threat::Wins(_)));
        let misses_a_win = could_win_at_once && reply.is_some();
        let could_fork = matches!(
            rule_of_thumb::first_applicable(position),
            None | Some((RuleOfThumb::Fork, _))
        );
        Some(match outcome {
            Some(Outcome::Win(winner)) if winner != player => Verdict::Wrong(reply),
            Some(won @ Outcome::Win(_)) if !misses_a_win => Verdict::AlsoGood(won),
            Some(Outcome::Draw) if !misses_a_win && !could_fork => Verdict::AlsoGood(Outcome::Draw),
            _ => Verdict::Wrong(None),
        })
    }

    fn test_and_reply(
        &self,
        cell: Cell,
        seed: u64,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Option<Verdict> {
        let mut game = self.after(cell)?;
        let (outcome, reply) = best_play_after(&game, limit);
        if outcome == Some(Outcome::Win(game.position().turn())) {
            return Some(Verdict::Wrong(reply));
        }
        if let Some(reply) = Level::Best.choose_with(engine, game.position(), seed, limit) {
            game.play(reply).ok()?;
        }
        Some(match Self::never_lose(game.clone(), seed) {
            Some(rest) if game.position().outcome().is_none() => {
                Verdict::Right { rest: rest.into(), explanation: None, quicker: None }
            }
            _ => Verdict::Solved { game, explanation: None, is_proved: true },
        })
    }
}

/// The outcome of `game` if that is proved, and its best move unless it is over.
fn best_play_after(game: &Game, limit: &Limit) -> (Option<Outcome>, Option<Hint>) {
    let reply = coach::hint(game.position(), limit);
    let proved = reply.as_ref().and_then(|reply| Some(reply.value?.outcome()));
    (game.position().outcome().or(proved), reply)
}
