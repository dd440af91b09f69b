//! What each rule means, and what it adds to a game.

use noughts_formats::notation::size_name;
use noughts_game::{Cell, Outcome, Position, Rule};
use noughts_i18n::say;

use super::Formatter;

impl Formatter {
    pub fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::Normal => say!(self, "rule-normal"),
            Rule::Misere => say!(self, "rule-misere"),
            Rule::Vanishing => say!(self, "rule-vanishing"),
            Rule::Exact => say!(self, "rule-exact"),
            Rule::Ultimate => say!(self, "rule-ultimate"),
            _ => rule.to_string(),
        }
    }

    /// How the game is won, without a full stop.
    pub fn goal(self) -> String {
        let (lang, length) = (self.lang, self.rules.line_length());
        match self.rules.rule() {
            Rule::Normal => say!(lang, "goal-normal", length),
            Rule::Misere => say!(lang, "goal-misere", length),
            Rule::Vanishing => say!(lang, "goal-vanishing"),
            Rule::Exact => say!(lang, "goal-exact", length),
            Rule::Ultimate => say!(lang, "goal-ultimate"),
            other => other.to_string(),
        }
    }

    pub fn board_name(self) -> String {
        let name = say!(
            self,
            "board-name",
            size = size_name(self.rules),
            length = self.rules.line_length()
        );
        let rule = self.rules.rule();
        if rule == Rule::Normal {
            name
        } else {
            format!("{name}, {}", self.rule(rule).to_lowercase())
        }
    }

    /// Why the game is over, if that can be said.
    pub fn ending(self, position: &Position) -> Option<String> {
        match position.outcome()? {
            Outcome::Win(_) => Some(say!(
                self,
                "has-made",
                player = position.turn().other(),
                line = self.line(&position.winning_cells())
            )),
            Outcome::Draw => (self.rules.rule() == Rule::Vanishing).then(|| say!(self, "repeated")),
        }
    }

    /// Points out what a rule other than the normal one means for this position.
    pub fn rule_reminder(self, position: &Position, last_move: Option<Cell>) -> Option<String> {
        let vanishing = || {
            let cell = position.next_to_vanish()?;
            Some(say!(self, "vanishes", player = position.mark(cell)?, cell = self.cell(cell)))
        };
        match position.outcome() {
            None => vanishing()
                .or_else(|| self.cells_to_play(position))
                .or_else(|| self.overline(position, last_move?)),
            Some(Outcome::Win(_)) if self.rules.rule() != Rule::Misere => None,
            Some(_) => self.ending(position),
        }
    }

    /// If the mark on `cell` is in a line that did not end the game, that line is too long.
    pub fn overline(self, position: &Position, cell: Cell) -> Option<String> {
        position
            .is_in_overline(cell)
            .then(|| say!(self, "line-is-too-long", cell = self.cell(cell)))
    }
}
