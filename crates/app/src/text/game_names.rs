//! What games are called, and their goals in a few words.

use noughts_game::{Rule, Rules};
use noughts_i18n::say;

use super::Formatter;
use crate::setup::CLUB_SIDE;

impl Formatter {
    /// Returns a name such as "Tic-tac-toe", "Five in a row", or "Four in a row, 5×5".
    pub fn game_name(self) -> String {
        let rules = self.rules;
        let (name, size) = (self.game_name_without_size(), (rules.rows(), rules.columns()));
        let is_usual = size == (3, 3)
            || rules == Rules::ULTIMATE
            || (size, rules.line_length()) == ((CLUB_SIDE, CLUB_SIDE), 5);
        if is_usual { name } else { format!("{name}, {}×{}", size.0, size.1) }
    }

    pub fn game_name_without_size(self) -> String {
        match self.rules.rule() {
            _ if self.rules == Rules::CLASSIC => say!(self, "title"),
            Rule::Misere => say!(self, "game-misere", row = self.in_a_row()),
            Rule::Vanishing => say!(self, "game-vanishing"),
            Rule::Exact => say!(self, "game-exact", row = self.in_a_row().to_lowercase()),
            Rule::Ultimate => self.rule(Rule::Ultimate),
            Rule::Normal | _ => self.in_a_row(),
        }
    }

    /// The goal in a few words, for the start of a game.
    pub fn short_goal(self) -> String {
        let row = self.in_a_row();
        match self.rules.rule() {
            Rule::Misere => say!(self, "short-goal-misere", row),
            Rule::Vanishing => say!(self, "short-goal-vanishing"),
            Rule::Exact => say!(self, "short-goal-exact", row = row.to_lowercase()),
            Rule::Ultimate => say!(self, "short-goal-ultimate"),
            Rule::Normal | _ => say!(self, "short-goal", row),
        }
    }

    fn in_a_row(self) -> String {
        say!(self, "in-a-row", length = self.rules.line_length())
    }
}
