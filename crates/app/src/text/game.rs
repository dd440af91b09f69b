//! The course of a game, and the commands at the prompt.

use noughts_game::{Coords, Outcome, Player};
use noughts_words::say;

use super::Text;
use crate::naming::Naming;
use crate::seat::Move;

impl Text {
    pub fn prompt(self, player: Player) -> String {
        format!(
            "{} {}",
            say!(self, "turn", player),
            say!(self, "choose-a-cell", order = self.cell_order())
        )
    }

    pub fn result(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(player) => say!(self, "won", player),
            Outcome::Draw => say!(self, "drawn"),
        }
    }

    pub fn moves_made(self, moves: &[Move]) -> String {
        let sentences =
            moves.iter().map(|&(player, cell)| say!(self, "plays", player, cell = self.cell(cell)));
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub fn moves_undone(self, moves: &[Move]) -> String {
        let sentence =
            |&(player, cell): &Move| say!(self, "taken-back", player, cell = self.cell(cell));
        moves.iter().rev().map(sentence).collect::<Vec<_>>().join(" ")
    }

    pub fn help(self) -> String {
        self.with_cell_advice(self.goal())
    }

    pub(crate) fn cell_order(self) -> String {
        self.naming(self.naming)
    }
}

impl Text {
    /// What the name of a cell is made of.
    pub fn naming(self, naming: Naming) -> String {
        match naming {
            Naming::Numbers(Coords::Xy) => "x,y".into(),
            Naming::Numbers(_) => say!(self, "row-column"),
            Naming::Letters => say!(self, "letter-and-number"),
            Naming::Digits => say!(self, "a-digit"),
        }
    }
}
