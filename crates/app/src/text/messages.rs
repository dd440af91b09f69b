//! A session's messages in full, with the names of the cells.

use noughts_i18n::say;

use super::{Formatter, sentences};
use crate::message::{LineStep, Message, Refusal};
use crate::record::NotAllowed;

impl Formatter {
    pub fn message(self, message: &Message) -> String {
        match message {
            Message::Played(made) => self.moves_made(&[*made]),
            Message::Undone(moves) => self.moves_undone(moves),
            Message::Redone(moves) => self.moves_made(moves),
            Message::Started { can_undo_to_unfinished: false } => say!(self, "started"),
            Message::Started { can_undo_to_unfinished: true } => say!(self, "started-over"),
            Message::SwitchedGame => say!(self, "brought-back"),
            Message::TryAgain(index) => say!(self, "try-again", number = index + 1),
            Message::Hint(mover, hint) => self.hint(hint, *mover),
            Message::Loss(losing_move, rule) => self.loss(losing_move.as_deref(), *rule),
            Message::Reviewed(review) => self.reviewed(review),
            Message::LineStep(step) => self.line_step(step),
            Message::Challenge(message) => self.challenge_message(message),
            Message::Candidate(mover, eval) => self.move_and_eval(eval, *mover),
            Message::Marked(cell, mark) => self.describe(*cell, *mark),
            Message::Refused(refusal) => self.refusal(*refusal),
        }
    }

    fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Move(cell, error) => self.errors().play_error(error, cell),
            Refusal::NotAllowed(NotAllowed::FriendsTurn) => say!(self, "friends-turn"),
            Refusal::NotAllowed(NotAllowed::UnfairToFriend) => say!(self, "not-with-a-friend"),
            Refusal::NotAllowed(NotAllowed::UnsupportedRule) => say!(self, "only-replayed"),
            Refusal::GameOver => say!(self, "game-over"),
            Refusal::GameNotOver => say!(self, "after-the-game"),
            Refusal::ComputersTurn => say!(self, "computers-turn"),
            Refusal::NothingToUndo => say!(self, "nothing-to-undo"),
            Refusal::NothingToRedo => say!(self, "nothing-to-redo"),
            Refusal::NothingToRetry => say!(self, "nothing-to-retry"),
            Refusal::NoSuchMove(0) => say!(self, "no-moves"),
            Refusal::NoSuchMove(count) => say!(self, "no-such-move", count),
            Refusal::NoLine => say!(self, "no-line"),
            Refusal::NoPuzzle => say!(self, "no-puzzle"),
            Refusal::NoPuzzleFound => say!(self, "no-puzzle-found"),
            Refusal::NoOpenChallenge => say!(self, "no-open-puzzle"),
            Refusal::NoSuchLesson => say!(self, "no-such-stage"),
            Refusal::NoMistakes => say!(self, "no-mistakes-left"),
            Refusal::NoBetterMove => say!(self, "no-better-move"),
            Refusal::TooManyVariations => say!(self, "too-many-variations"),
        }
    }

    fn line_step(self, step: &LineStep) -> String {
        let (player, _) = step.made;
        let tactic = step.tactic.as_ref().map(|tactic| self.reason(tactic, None, player));
        sentences([
            (step.is_alternative && step.number == 1).then(|| say!(self, "an-alternative")),
            Some(self.moves_made(&[step.made])),
            tactic.map(|reason| say!(self, "that", reason)),
            (!step.is_proved).then(|| say!(self, "may-go-otherwise")),
        ])
    }
}
