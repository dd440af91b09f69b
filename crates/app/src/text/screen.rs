//! The words of the full-screen game.

use super::Text;
use noughts_game::Level;
use noughts_words::say;

use crate::seat::Seat;

impl Text {
    pub fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::Human => say!(self, "person"),

            Seat::Computer(Level::Best) => say!(self, "best"),
            Seat::Computer(level) => say!(self, "level", number = level.number()),
        }
    }
}
