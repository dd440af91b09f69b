//! The choice of a search that is sound under the rules. It is made here, and nowhere else.

use super::full::Full;
use super::plain::Plain;
use super::retrograde::Retrograde;
use crate::limit::{Budget, Stopped};
use crate::{Cell, Limit, Outcome, Player, Position, Rule, Rules};

/// An exact search, for open positions of one board.
pub(super) trait Method {
    /// The outcome with best play, and a move that keeps it.
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), Stopped>;

    /// The plies until `winner` wins, and the move that hurries or resists the most.
    fn plies(
        &self,
        position: &Position,
        winner: Player,
        budget: Budget,
    ) -> Result<(usize, Cell), Stopped>;
}

/// The full search assumes that an extra mark never hurts its owner. In misère it may complete a
/// line, under exact it may make one too long, and with vanishing marks it costs another.
pub(super) fn choose(rules: Rules, limit: &Limit) -> Box<dyn Method> {
    let no_line_can_be_longer = rules.line_length() == rules.rows().max(rules.columns());
    match rules.rule() {
        Rule::Normal => full(rules, limit),
        Rule::Exact if no_line_can_be_longer => full(rules, limit),
        Rule::Exact | Rule::Misere => Box::new(Plain::new(rules, limit)),
        Rule::Vanishing => Box::new(Retrograde::new(rules, limit.drawn())),
    }
}

/// With sets that are just wide enough for the board, since narrow ones are quicker.
fn full(rules: Rules, limit: &Limit) -> Box<dyn Method> {
    match rules.cell_count().div_ceil(64) {
        1 => Box::new(Full::<1>::new(rules, limit)),
        // Each width is a copy of the whole search, and the page has no room for them all.
        _ if cfg!(target_family = "wasm") => Box::new(Full::<7>::new(rules, limit)),
        2 => Box::new(Full::<2>::new(rules, limit)),
        3 | 4 => Box::new(Full::<4>::new(rules, limit)),
        _ => Box::new(Full::<7>::new(rules, limit)),
    }
}
