//! The rule of thumb that ends the explanation of a loss on the classic board.

use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_i18n::say;

use super::Formatter;

impl Formatter {
    pub fn rule_of_thumb(self, rule_of_thumb: RuleOfThumb) -> String {
        say!(
            self,
            "remember",
            maxim = match rule_of_thumb {
                RuleOfThumb::Win => say!(self, "maxim-win"),
                RuleOfThumb::Block => say!(self, "maxim-block"),
                RuleOfThumb::Fork => say!(self, "maxim-fork"),
                RuleOfThumb::CentreAgainstCorner => say!(self, "maxim-corner"),
                RuleOfThumb::CentreAgainstEdge => say!(self, "maxim-edge"),
                RuleOfThumb::CornerAgainstCentre => say!(self, "maxim-centre"),
                RuleOfThumb::EdgeAgainstOppositeCorners => say!(self, "maxim-opposite-corners"),
                RuleOfThumb::TakeTheForkingCell => say!(self, "maxim-forking-cell"),
                RuleOfThumb::SpoilEveryFork => say!(self, "maxim-every-fork"),
                RuleOfThumb::ThreatenFirst => say!(self, "maxim-threaten-first"),
                RuleOfThumb::CentreThenCorner => say!(self, "maxim-quiet"),
            }
        )
    }
}
