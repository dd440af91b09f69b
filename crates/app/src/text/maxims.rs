//! The rule to remember, with which a lesson on the classic board ends.

use super::Text;
use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_words::say;

impl Text {
    pub fn maxim(self, maxim: RuleOfThumb) -> String {
        say!(
            self,
            "remember",
            maxim = match maxim {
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
