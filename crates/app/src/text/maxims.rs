//! The rule to remember, with which a lesson on the classic board ends.

use super::Text;
use noughts_game::coach::maxim::Maxim;
use noughts_words::say;

impl Text {
    pub fn maxim(self, maxim: Maxim) -> String {
        say!(
            self,
            "remember",
            maxim = match maxim {
                Maxim::Win => say!(self, "maxim-win"),
                Maxim::Block => say!(self, "maxim-block"),
                Maxim::Fork => say!(self, "maxim-fork"),
                Maxim::CentreAgainstCorner => say!(self, "maxim-corner"),
                Maxim::CentreAgainstEdge => say!(self, "maxim-edge"),
                Maxim::CornerAgainstCentre => say!(self, "maxim-centre"),
                Maxim::EdgeAgainstOppositeCorners => say!(self, "maxim-opposite-corners"),
                Maxim::TakeTheForkingCell => say!(self, "maxim-forking-cell"),
                Maxim::SpoilEveryFork => say!(self, "maxim-every-fork"),
                Maxim::ThreatenFirst => say!(self, "maxim-threaten-first"),
                Maxim::CentreThenCorner => say!(self, "maxim-quiet"),
            }
        )
    }
}
