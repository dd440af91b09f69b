//! Stepping through the line behind a hint, a review or a puzzle, without changing the game.

use noughts_formats::seat::undo_to;
use noughts_game::coach::{Hint, MoveReview, tactic};
use noughts_game::solver::Value;
use noughts_game::{Cell, Game, Outcome};

use crate::message::{ChallengeEvent, LineStep, Message};
use crate::modes::Board;

pub(crate) struct Line {
    /// The game with the moves of the line made in it.
    game: Game,
    /// The index of the line's first move. The moves before it were really made.
    first_index: usize,
    is_proved: bool,
    is_alternative: bool,
}

impl Line {
    /// The line of play behind what was said of `game`, if there is one. A single move is no line,
    /// unless it is a candidate that was asked for.
    pub fn for_message(message: &Message, game: &Game) -> Option<Self> {
        let move_count = game.moves().len();
        let (first_index, Continuation { moves, is_proved }) =
            match (message, message.challenge_event()) {
                (Message::Hint(_, hint), _) => (move_count, Continuation::of_hint(hint)),
                (Message::Candidate(_, eval), _) => {
                    (move_count, Continuation::new(eval.line.clone(), eval.value))
                }
                (Message::Reviewed(review) | Message::Loss(Some(review), _), _) => {
                    (review.index, Continuation::of_review(review)?)
                }
                (_, Some(ChallengeEvent::Solved(solution))) => {
                    (move_count - 1, Continuation::of_hint(solution.explanation.as_ref()?))
                }
                (_, Some(ChallengeEvent::Wrong(cell, Some(reply)))) => {
                    (move_count, Continuation::after(*cell, reply))
                }
                _ => return None,
            };
        let is_alternative =
            game.moves().get(first_index).is_some_and(|cell| moves.first() != Some(cell));
        let mut game = game.clone();
        undo_to(&mut game, first_index);
        // A repetition may end the game before the line does.
        let played = moves.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        let is_a_line = moves.len() > 1 || matches!(message, Message::Candidate(..));
        (is_a_line && played > 0).then_some(Self { game, first_index, is_proved, is_alternative })
    }

    /// Returns the step with this number, counting from 1, or else the nearest step.
    pub fn step(&self, number: usize) -> LineStep {
        let count = self.game.moves().len() - self.first_index;
        let number = number.clamp(1, count);
        let index = self.first_index + number - 1;
        let (position, rest) = (&self.game.positions()[index], &self.game.moves()[index..]);
        LineStep {
            number,
            count,
            made: (position.turn(), rest[0]),
            tactic: tactic::identify(position, rest),
            is_proved: self.is_proved,
            is_alternative: self.is_alternative,
        }
    }

    pub fn board(&self, number: usize) -> Board<'_> {
        Board::after(&self.game, self.first_index + number)
    }
}

struct Continuation {
    moves: Vec<Cell>,
    /// Whether the moves are proved to be best play.
    is_proved: bool,
}

impl Continuation {
    fn new(moves: Vec<Cell>, value: Option<Value>) -> Self {
        Self { moves, is_proved: value.is_some_and(|value| value.plies().is_some()) }
    }

    fn of_hint(hint: &Hint) -> Self {
        Self::new(hint.line.clone(), hint.value)
    }

    /// The move on `cell`, and the play that follows from `reply`.
    fn after(cell: Cell, reply: &Hint) -> Self {
        Self::new([&[cell], &reply.line[..]].concat(), reply.value)
    }

    /// Returns the play that a faulty move missed if it did not lose, and else the play after it.
    fn of_review(review: &MoveReview) -> Option<Self> {
        let is_lost = review.after == Some(Outcome::Win(review.player.other()));
        if review.has_fault() && !is_lost {
            return review.advice.as_ref().or(review.suggestion.as_ref()).map(Self::of_hint);
        }
        review.reply.as_ref().map(|reply| Self::after(review.cell, reply))
    }
}
