//! The heading of a view, and the sentences under its board.

use noughts_game::coach::MoveReview;
use noughts_game::{Cell, PlayError};
use noughts_i18n::say;

use super::{Formatter, sentences};
use crate::message::{ChallengeEvent, Message, Prompt, Refusal};
use crate::modes::{Board, Status, editor, study};
use crate::view::View;

impl Formatter {
    /// In play there is none, since each front end says in its own way whose turn it is.
    pub fn heading(self, view: &View) -> Option<String> {
        if let Some(Message::LineStep(step)) = view.message {
            let (number, total) = (step.number, step.count);
            return Some(if step.is_alternative {
                say!(self, "walking-alternative", number, total)
            } else {
                say!(self, "walking", number, total)
            });
        }
        match &view.status {
            Status::Play(_) => None,
            Status::Challenge(status) => self.challenge_heading(status),
            Status::Study(status) => Some(self.study_heading(status)),
            Status::Editor(status) if status.position.is_ok() => {
                Some(say!(self, "tap-to-put", mark = status.next_mark))
            }
            Status::Editor(_) => Some(say!(self, "not-possible")),
        }
    }

    fn study_heading(self, status: &study::Status) -> String {
        let total = status.move_count;
        match status.depth {
            0 => say!(self, "at-the-start"),
            number if status.is_in_variation() => say!(self, "in-variation", number),
            number if status.is_plain_review => say!(self, "reviewing", number, total),
            number => say!(self, "move-of", number, total),
        }
    }

    /// Whose turn it is in a position that is being set up, or what is wrong with it.
    pub fn editor_sentence(self, status: &editor::Status) -> String {
        match &status.position {
            Ok(position) => match position.outcome() {
                None => say!(self, "set-up-turn", player = position.turn()),
                Some(outcome) => self.result(outcome),
            },
            Err(_) if self.has_stones => say!(self, "impossible-stones"),
            Err(error) => self.errors().position_error((*error).into()),
        }
    }

    /// One short sentence, for a front end that draws the
    /// [`Annotations`](crate::annotations::Annotations).
    pub fn caption(self, view: &View) -> Option<String> {
        if let Some(rule) = view.unsupported_rule() {
            return Some(say!(self, "analysed-only-as-plain", rule = rule.printable()));
        }
        let position = view.board.position();
        (view.message.and_then(|message| self.message_caption(message, view)))
            .or_else(|| self.ending_caption(position))
            .or_else(|| self.overline(position, view.board.last_cell()?))
            .or_else(|| self.broken_line(&view.board))
    }

    fn message_caption(self, message: &Message, view: &View) -> Option<String> {
        match message {
            Message::Hint(mover, hint) => Some(self.hint_caption(hint, *mover)),
            Message::Challenge(message) => {
                let given_away = match (&message.event, &message.prompt) {
                    (ChallengeEvent::Posed, Prompt::Mistake { played, .. }) => {
                        self.given_away(view.board.position(), *played)
                    }
                    _ => None,
                };
                Some(sentences([Some(self.challenge_caption(message)?), given_away]))
            }
            Message::Reviewed(review) if review.is_mistake() => {
                let star =
                    (!view.board.better_moves.is_empty()).then(|| say!(self, "star-was-better"));
                Some(sentences([Some(self.review_caption(review)), star]))
            }
            Message::Reviewed(review) => {
                self.significance_in(view, review).or_else(|| Some(self.review_caption(review)))
            }
            Message::LineStep(step) => match &step.tactic {
                Some(tactic) => Some(self.reason_caption(tactic, step.made.0)),
                None => (!step.is_proved).then(|| say!(self, "may-go-otherwise")),
            },
            Message::Loss(None, _) => Some(say!(self, "lost-from-start")),
            // That a cell is taken can be seen on the board.
            Message::Refused(Refusal::Move(_, PlayError::Taken | PlayError::GameOver)) => None,
            Message::TryAgain(_) | Message::Candidate(..) | Message::Refused(_) => {
                Some(self.message(message))
            }
            Message::Played(_)
            | Message::Undone(_)
            | Message::Redone(_)
            | Message::Started { .. }
            | Message::SwitchedGame
            | Message::Loss(..)
            | Message::Marked(..) => None,
        }
    }

    /// What was last said, unless the board or the heading shows it, and what the rule adds.
    pub fn detailed_message(self, view: &View) -> Option<String> {
        let is_shown = |message: &Message| {
            let poses_a_puzzle = matches!(message, Message::Challenge(it)
                if it.event == ChallengeEvent::Posed && matches!(it.prompt, Prompt::Puzzle(_)));
            message.is_about_moves() || poses_a_puzzle
        };
        let review =
            if let Some(Message::Reviewed(review)) = view.message { Some(review) } else { None };
        let account = sentences([
            view.message.filter(|message| !is_shown(message)).map(|message| self.message(message)),
            review.and_then(|review| self.significance_in(view, review)),
            self.broken_line(&view.board),
            self.rule_reminder(view.board.position(), view.board.last_cell()),
        ]);
        (!account.is_empty()).then_some(account)
    }

    /// With vanishing marks, says why the last move did not win although it seemed to complete a line.
    pub fn broken_line(self, board: &Board) -> Option<String> {
        let (player, vanished) = board.vanished()?;
        let last = board.last_cell()?;
        let is_between = |[first, middle, end]: [Cell; 3]| {
            first.row() + end.row() == 2 * middle.row()
                && first.column() + end.column() == 2 * middle.column()
        };
        let own =
            self.rules.cells().filter(|&cell| cell != last && board.mark(cell) == Some(player));
        let mut triples = own.flat_map(|third| {
            [[vanished, last, third], [last, third, vanished], [third, vanished, last]]
        });
        let seemed_complete = board.position().outcome().is_none() && triples.any(is_between);
        seemed_complete.then(|| say!(self, "line-has-vanished", player))
    }

    fn significance_in(self, view: &View, review: &MoveReview) -> Option<String> {
        let Status::Study(status) = &view.status else { return None };
        self.significance(review, status.review?)
    }
}
