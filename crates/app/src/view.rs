//! All that a front end draws, in any mode.

use noughts_game::Game;
use noughts_words::say;

use crate::modes::{Board, Command, Status, play, puzzle};
use crate::remark::{Attempt, Refusal, Remark};
use crate::saved::{UnsupportedRule, link};
use crate::score::Score;
use crate::seat::{SeatedGame, Seats};
use crate::settings::Settings;
use crate::text::{Text, sentences};

pub struct View<'a> {
    /// The game that the mode is about, however much of it is on the board.
    pub game: &'a Game,
    pub board: Board<'a>,
    pub status: Status<'a>,
    /// The last thing said, for as long as it holds.
    pub remark: Option<&'a Remark>,
    pub line: LineStatus,
    pub seats: Seats,
    pub score: Score,
}

/// Whether there is a line of play behind the remark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineStatus {
    None,
    Offered,
    /// The step is from 1.
    Shown {
        step: usize,
        count: usize,
    },
}

impl View<'_> {
    /// What to write to a file: of a puzzle, the moves up to it.
    pub fn saved(&self) -> SeatedGame {
        match &self.status {
            Status::Puzzle(status) => {
                status.puzzle.map_or(self.game, |puzzle| &puzzle.game).clone().into()
            }
            _ => SeatedGame { game: self.game.clone(), seats: self.seats },
        }
    }

    /// The rule of the record that is shown, if we do not play it. Nothing is then said of who wins.
    pub fn unsupported_rule(&self) -> Option<&UnsupportedRule> {
        if let Status::Study(status) = &self.status { status.unsupported_rule } else { None }
    }

    /// The fragment of a link to what is shown, with its `#`.
    pub fn link(&self) -> String {
        match &self.status {
            Status::Puzzle(puzzle::Status { puzzle: Some(puzzle), .. }) => {
                link::write_puzzle(puzzle)
            }
            _ => link::write(&self.saved()),
        }
    }

    /// What new settings call for. Other players or another board mean a new game, but among
    /// puzzles another board only means another puzzle.
    pub fn command_for(&self, Settings { rules, seats, .. }: Settings) -> Option<Command> {
        match self.status {
            _ if (rules, seats) == (self.board.rules(), self.seats) => None,
            Status::Puzzle(_) if seats == self.seats => {
                Some(Command::Puzzle(puzzle::Command::ResumeOn(rules)))
            }
            _ => Some(Command::Play(play::Command::Start(rules, seats))),
        }
    }

    /// The heading while something other than the game is shown.
    pub fn heading(&self, text: Text) -> Option<String> {
        match self.line {
            LineStatus::Shown { step, count } if matches!(self.remark, Some(Remark::Stepped(step)) if step.is_alternative) => {
                Some(say!(text, "walking-alternative", number = step, total = count))
            }
            LineStatus::Shown { step, count } => {
                Some(say!(text, "walking", number = step, total = count))
            }
            LineStatus::None | LineStatus::Offered => self.status.heading(text),
        }
    }

    /// One short sentence, for a front end that draws the [`Sketch`](crate::sketch::Sketch).
    pub fn caption(&self, text: Text) -> Option<String> {
        if let Some(rule) = self.unsupported_rule() {
            return Some(say!(text, "analysed-only-as-plain", rule = rule.printable()));
        }
        let position = self.board.position();
        let of_remark = |remark: &Remark| match remark {
            Remark::Hint(mover, hint) => Some(text.hint_caption(hint, *mover)),
            Remark::Advanced(advance) if advance.quicker.is_some() => {
                Some(say!(text, "wins-but-slower"))
            }
            Remark::Advanced(_) => Some(say!(text, "right-go-on")),
            Remark::Solved(mover, hint) => Some(text.deed(&hint.reason, *mover)),
            Remark::Reviewed(review)
                if review.is_mistake() && !self.board.better_moves.is_empty() =>
            {
                Some(sentences([
                    Some(text.review_caption(review)),
                    Some(say!(text, "star-was-better")),
                ]))
            }
            Remark::Reviewed(review) => self
                .moment(text)
                .filter(|_| !review.is_mistake())
                .or_else(|| Some(text.review_caption(review))),
            Remark::Taught(teaching) => Some(teaching.caption(text)),
            Remark::Stepped(step) => (step.tactic.as_ref())
                .map(|tactic| text.deed(tactic, step.made.0))
                .or_else(|| (!step.is_proved).then(|| say!(text, "may-go-otherwise"))),
            Remark::Rescue(player, Attempt::Posed(_, reply)) => {
                Some(text.threat_caption(reply.as_ref(), player.other()))
            }
            Remark::Refuted((player, _), reply)
            | Remark::Rescue(player, Attempt::Failed(_, reply)) => {
                Some(text.wrong_caption(reply.as_ref(), player.other()))
            }
            Remark::Rescue(_, Attempt::Shown(_)) => Some(say!(text, "try-here")),
            Remark::Rescue(_, Attempt::Held { is_proved: true, .. }) => Some(say!(text, "held")),
            Remark::Rescue(_, Attempt::Held { .. }) => Some(say!(text, "held-so-far")),
            Remark::Lesson(None, _) => Some(say!(text, "lost-from-start")),
            Remark::TryAgain(_) | Remark::Foreseen(..) => Some(remark.in_words(text)),
            Remark::Refused(Refusal::Move(..)) => None,
            Remark::Refused(_) => Some(remark.in_words(text)),
            _ => None,
        };
        (self.remark.and_then(of_remark))
            .or_else(|| text.ending_caption(position))
            .or_else(|| text.too_long(position, self.board.last_cell()?))
    }

    /// What the move that is reviewed means for the whole game.
    fn moment(&self, text: Text) -> Option<String> {
        let whole = match &self.status {
            Status::Review(status) => status.review,
            Status::Study(status) => status.review,
            _ => return None,
        };
        let Remark::Reviewed(review) = self.remark? else { return None };
        text.moment(review, whole)
    }

    /// What was last said, unless the board or the heading shows it, and what the rule adds.
    pub fn message(&self, text: Text) -> Option<String> {
        let is_shown =
            |remark: &Remark| remark.is_about_moves() || matches!(remark, Remark::Posed(..));
        let remark = self.remark.filter(|remark| !is_shown(remark));
        let said = sentences([
            remark.map(|remark| remark.in_words(text)),
            self.moment(text),
            text.reminder(self.board.position(), self.board.last_cell()),
        ]);
        Some(said).filter(|said| !said.is_empty())
    }
}
