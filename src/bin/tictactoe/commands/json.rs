//! What the commands' JSON has in common.

use noughts::coach::Chance;
use noughts::{Cell, Outcome, Player};

pub fn cell_names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// From 0 to 1.
pub fn share(chance: Chance, player: Player) -> f64 {
    f64::from(chance.percent(player)) / 100.0
}

pub fn outcome_name(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Win(player)) => player.to_string(),
        Some(Outcome::Draw) => "draw".into(),
        None => "unknown".into(),
    }
}
