//! The sentences of plain play: the prompt, the moves, the result and the seats.

use noughts_formats::seat::{Move, Seat};
use noughts_game::{Level, Outcome, Player};
use noughts_i18n::say;

use super::Formatter;

impl Formatter {
    pub fn prompt(self, player: Player) -> String {
        format!(
            "{} {}",
            say!(self, "turn", player),
            say!(self, "choose-a-cell", order = self.notation.description(self.lang))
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
        let sentence = |&(player, cell): &Move| match self.has_stones {
            true => say!(self, "stone-taken-back", player, cell = self.cell(cell)),
            false => say!(self, "taken-back", player, cell = self.cell(cell)),
        };
        moves.iter().rev().map(sentence).collect::<Vec<_>>().join(" ")
    }

    pub fn help(self) -> String {
        self.errors().with_cell_advice(self.goal())
    }

    pub fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::Human => say!(self, "person"),
            Seat::Computer(Level::Best) => say!(self, "best"),
            Seat::Computer(level) => say!(self, "level", number = level.number()),
        }
    }
}
