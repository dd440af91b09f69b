//! The board that someone has asked for.

use noughts_game::{Rule, Rules, RulesError};

/// What was said about the board. The rest follows from a position, or is as usual.
#[derive(Clone, Copy, Default)]
pub struct BoardChoice {
    pub size: Option<Rules>,
    pub win: Option<usize>,
    pub rule: Rule,
}

impl BoardChoice {
    /// This line and rule, on a board of that `size`.
    pub fn on(self, size: Rules) -> Result<Rules, RulesError> {
        size.with_line_length(self.win.unwrap_or(size.line_length()))?.with_rule(self.rule)
    }
}

/// Another size, under the rule that is being played. `None` if that does not fit.
pub fn resized(rules: Rules, rows: usize, columns: usize) -> Option<Rules> {
    Rules::sized(rows, columns).and_then(|sized| sized.with_rule(rules.rule())).ok()
}

/// Another rule, on the same board if it fits, and else on 3×3, which every rule fits.
pub fn under(rules: Rules, rule: Rule) -> Rules {
    rules.with_rule(rule).or(Rules::CLASSIC.with_rule(rule)).unwrap_or(rules)
}
