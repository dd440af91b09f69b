//! What the commands' JSON has in common.

use noughts::Outcome;

pub fn outcome_name(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Win(player)) => player.to_string(),
        Some(Outcome::Draw) => "draw".into(),
        None => "unknown".into(),
    }
}
