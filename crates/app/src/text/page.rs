//! The words of the page. It speaks to a child: "you" and "the computer", wherever it can.

use super::Text;
use crate::seat::Move;
use crate::seat::{Seat, Seats};
use noughts_game::{Cell, Level, Outcome, Player, Position};
use noughts_words::say;

/// How a side can be spoken of.
enum Who {
    You,
    Computer,
    /// Both sides are people, or neither is.
    Side(Player),
}

fn who(player: Player, seats: Seats) -> Who {
    match seats.lone_person() {
        Some((side, _)) if side == player => Who::You,
        Some(_) => Who::Computer,
        None => Who::Side(player),
    }
}

impl Text {
    pub fn name_of(self, player: Player, seats: Seats) -> String {
        match who(player, seats) {
            Who::You => say!(self, "you"),
            Who::Side(_) if seats.of(player) == Seat::Human => say!(self, "player", mark = player),
            Who::Computer | Who::Side(_) => say!(self, "computer"),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn state_of_play(self, position: &Position, seats: Seats) -> String {
        match position.outcome() {
            None => match who(position.turn(), seats) {
                Who::You => say!(self, "your-turn"),
                Who::Computer => say!(self, "computer-thinks"),
                Who::Side(player) => say!(self, "turn", player),
            },
            Some(Outcome::Win(winner)) => match who(winner, seats) {
                Who::You => say!(self, "you-win"),
                Who::Computer => say!(self, "computer-wins"),
                Who::Side(player) => say!(self, "won", player),
            },
            Some(Outcome::Draw) => say!(self, "drawn"),
        }
    }

    /// The other side, as a choice.
    pub fn opponent(self, seat: Seat) -> String {
        match seat {
            Seat::Human => say!(self, "two-players"),
            Seat::Computer(Level::Best) => say!(self, "strongest"),
            Seat::Computer(_) => self.seat(seat),
        }
    }
}

impl Text {
    pub fn move_by(self, (player, cell): Move, seats: Seats) -> String {
        match who(player, seats) {
            Who::You => say!(self, "you-play", cell = self.cell(cell)),
            Who::Computer => say!(self, "computer-plays", cell = self.cell(cell)),
            Who::Side(player) => say!(self, "plays", player, cell = self.cell(cell)),
        }
    }

    /// A cell and its mark, for a screen reader.
    pub fn describe(self, cell: Cell, position: &Position) -> String {
        let mark =
            position.mark(cell).map_or_else(|| say!(self, "empty"), |player| player.to_string());
        say!(
            self,
            "cell-holds",
            row = self.row(cell.row()),
            column = self.column(cell.column()),
            mark
        )
    }
}
