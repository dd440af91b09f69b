//! The words of the full-screen game.

use super::Text;
use noughts_game::Level;
use noughts_words::say;

use crate::seat::Seat;

impl Text {
    pub fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::Human => say!(self, "person"),
            Seat::Computer(Level::Easy) => say!(self, "easy"),
            Seat::Computer(Level::Medium) => say!(self, "medium"),
            Seat::Computer(Level::Hard) => say!(self, "hard"),
            Seat::Computer(Level::Best) => say!(self, "best"),
            Seat::Computer(_) => say!(self, "level", number = seat.name()),
        }
    }
}
