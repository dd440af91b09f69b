//! Converts values for the `--json` output of several subcommands.

use noughts::coach::Chance;
use noughts::{Cell, Outcome, Player};

pub fn cell_names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// Returns the player's chance as a number from 0 to 1.
pub fn chance_as_fraction(chance: Chance, player: Player) -> f64 {
    f64::from(chance.percent(player)) / 100.0
}

pub fn outcome_name(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Win(player)) => player.to_string(),
        Some(Outcome::Draw) => "draw".into(),
        None => "unknown".into(),
    }
}
