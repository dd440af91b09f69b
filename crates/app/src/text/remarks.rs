//! What a session says.

use super::Text;
use crate::remark::{Refusal, Remark};
use noughts_words::say;

impl Text {
    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::Played(made) => self.moves_made(&[*made]),
            Remark::Undone(moves) => self.moves_undone(moves),
            Remark::Redone(moves) => self.moves_made(moves),
            Remark::Started { leaves_unfinished: false } => say!(self, "started"),
            Remark::Started { leaves_unfinished: true } => say!(self, "started-over"),
            Remark::Opened(None) => say!(self, "opened"),
            Remark::Opened(Some((player, cell))) => {
                format!(
                    "{} {}",
                    say!(self, "opened"),
                    say!(self, "last-move-was", player, cell = self.cell(*cell))
                )
            }
            Remark::BroughtBack => say!(self, "brought-back"),
            Remark::TryAgain(index) => say!(self, "try-again", number = index + 1),
            Remark::Hint(mover, hint) => self.hint(hint, *mover),
            Remark::Lesson(losing_move, maxim) => self.lesson(losing_move.as_deref(), *maxim),
            Remark::Reviewed(review) => self.reviewed(review),
            Remark::Stepped(step) => self.step(step),
            Remark::Posed(player, goal) => self.task(*player, *goal),
            Remark::Solved(player, hint) => self.solved(*player, hint),
            Remark::Refuted(tried, reply) => self.refuted(*tried, reply.as_ref()),
            Remark::Refused(refusal) => self.refusal(*refusal),
        }
    }

    fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Move(cell, error) => self.play_error(error, cell),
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
            Refusal::NoOpenPuzzle => say!(self, "no-open-puzzle"),
        }
    }
}
