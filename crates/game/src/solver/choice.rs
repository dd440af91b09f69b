//! The choice of a search that is sound under the rules. It is made here, and nowhere else.

use super::full::Full;
use super::method::Method;
use super::plain::Plain;
use super::retrograde::Retrograde;
use crate::{Limit, Rule, Rules};

/// The full search assumes that an extra mark never hurts its owner. In misère it may complete a
/// line, under exact it may make one too long, and with vanishing marks it costs another.
pub(super) fn choose(rules: Rules, limit: &Limit) -> Box<dyn Method> {
    let no_line_can_be_longer = rules.line_length() == rules.rows().max(rules.columns());
    match rules.rule() {
        Rule::Normal => full(rules, limit),
        Rule::Exact if no_line_can_be_longer => full(rules, limit),
        Rule::Exact | Rule::Misere => Box::new(Plain::new(rules, limit)),
        Rule::Vanishing => Box::new(Retrograde::new(rules, limit.drawn_by_repetition())),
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
