//! Puzzles.

use super::Text;
use super::sentences;
use crate::seat::Move;
use noughts_game::coach::puzzle::{Goal, Theme};
use noughts_game::coach::{Hint, Reason};
use noughts_game::{Outcome, Player};
use noughts_words::say;

impl Text {
    pub fn task(self, player: Player, goal: Goal) -> String {
        match goal {
            Goal::Win => say!(self, "find-the-win", player),
            Goal::Hold => say!(self, "find-the-defence", player),
        }
    }

    /// `None` stands for any.
    pub fn theme(self, theme: Option<Theme>) -> String {
        match theme {
            None => say!(self, "theme-any"),
            Some(Theme::WinInOne) => say!(self, "theme-win-in-one"),
            Some(Theme::Block) => say!(self, "theme-block"),
            Some(Theme::Fork) => say!(self, "theme-fork"),
            Some(Theme::Defence) => say!(self, "theme-defence"),
            Some(Theme::FourThree) => say!(self, "theme-four-three"),
            Some(Theme::DoubleThree) => say!(self, "theme-double-three"),
            Some(Theme::ChainOfFours) if self.rules.line_length() == 5 => say!(self, "theme-fours"),
            Some(Theme::ChainOfFours) => say!(self, "theme-threats"),
            Some(Theme::Attack) => say!(self, "theme-attack"),
        }
    }

    pub(crate) fn solved(self, player: Player, hint: &Hint) -> String {
        say!(self, "right", cell = self.cell(hint.cell), why = self.explained(hint, player))
    }

    /// The player's move, and the answer to it if there is one.
    pub(crate) fn answered(self, (player, cell): Move, reply: Option<&Hint>) -> String {
        let answer = |reply: &Hint| {
            say!(self, "answers", player = player.other(), cell = self.cell(reply.cell))
        };
        sentences([Some(say!(self, "you-played", cell = self.cell(cell))), reply.map(answer)])
    }

    pub(crate) fn refuted(self, (player, cell): Move, reply: Option<&Hint>) -> String {
        let (lang, other, cell) = (self.lang, player.other(), self.cell(cell));
        let Some(reply) = reply else {
            // With a choice of cells the board is not full yet, so a line has ended the game.
            return sentences([
                Some(say!(lang, "makes-a-line", cell)),
                Some(say!(lang, "try-another")),
            ]);
        };
        let verdict = match reply.value.map(|value| value.outcome()) {
            Some(Outcome::Draw) => say!(lang, "does-not-win", cell),
            Some(Outcome::Win(_)) => say!(lang, "loses", cell),
            None => say!(lang, "not-seen-to-win", cell),
        };
        let why = (reply.reason != Reason::Unproved).then(|| self.explained(reply, other));
        sentences([
            Some(verdict),
            Some(say!(lang, "answers", player = other, cell = self.cell(reply.cell))),
            why,
            Some(say!(lang, "try-another")),
        ])
    }
}
