//! The size, line length and rule that a user has asked for, and changes to one of them.

use noughts_game::{Rule, Rules, RulesError};

/// The values of `--size`, `--win` and `--rule`. What is `None` follows from the text that is read,
/// or takes its default.
#[derive(Clone, Copy, Default)]
pub struct BoardOptions {
    /// A board with the wanted rows and columns.
    pub size: Option<Rules>,
    /// How many marks in a row win.
    pub win: Option<usize>,
    pub rule: Rule,
}

impl BoardOptions {
    /// The wanted size, or else the usual one for the rule.
    pub fn board(self) -> Rules {
        self.size.unwrap_or(Rules::usual_for(self.rule))
    }

    /// Returns the `board` with this line length and rule. The field `size` is not used.
    pub fn apply_to(self, board: Rules) -> Result<Rules, RulesError> {
        let rules = board.with_rule(self.rule)?;
        rules.with_line_length(self.win.unwrap_or(rules.line_length()))
    }
}

/// Returns a board of another size, with its default line length and the same rule, or `None` if
/// that size is not supported under the rule.
pub fn change_size(rules: Rules, rows: usize, columns: usize) -> Option<Rules> {
    Rules::sized(rows, columns).and_then(|board| board.with_rule(rules.rule())).ok()
}

/// Returns the same board under another rule, or the rule's usual board if it cannot be played there.
pub fn change_rule(rules: Rules, rule: Rule) -> Rules {
    rules.with_rule(rule).unwrap_or(Rules::usual_for(rule))
}
