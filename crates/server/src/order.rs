//! Checks what a new game is asked to be.

use noughts_app::protocol::{Clock, Order, Size};
use noughts_app::reading::{self, BoardChoice};
use noughts_game::{Rule, Rules, RulesError};

use crate::limits::{CLOCK_SECONDS, INCREMENT_SECONDS};
use crate::refusal::Refusal;

pub fn rules(order: &Order) -> Result<Rules, Refusal> {
    let size = match &order.size {
        None => Ok(Rules::CLASSIC),
        Some(Size::Written(size)) => reading::size(size).map_err(|_| RulesError::Size),
        Some(Size::Square(side)) => Rules::sized((*side).into(), (*side).into()),
    };
    let size = size.map_err(|error| Refusal::bad_value("size", error))?;
    let rule = order.rule.as_deref().map_or(Ok(Rule::Normal), str::parse);
    let rule = rule.map_err(|error| Refusal::bad_value("rule", error))?;
    BoardChoice { size: None, win: order.win, rule }.on(size).map_err(|error| {
        let key = if matches!(error, RulesError::Rule(_)) { "rule" } else { "win" };
        Refusal::bad_value(key, error)
    })
}

pub fn clock(order: &Order) -> Result<Option<Clock>, Refusal> {
    let Some(clock) = order.clock else { return Ok(None) };
    for (key, seconds, allowed) in [
        ("clock.seconds", clock.seconds, CLOCK_SECONDS),
        ("clock.increment", clock.increment, INCREMENT_SECONDS),
    ] {
        if !allowed.contains(&seconds) {
            let cause = format!("it is from {} to {}", allowed.start(), allowed.end());
            return Err(Refusal::bad_value(key, cause));
        }
    }
    Ok(Some(clock))
}
