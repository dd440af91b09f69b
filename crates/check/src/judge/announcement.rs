//! The result that a program announces, and whether that is the result of the game.

use noughts_game::Player;

use crate::fault::Fault;
use crate::games::position::winner;
use crate::grid::Grid;

/// What a program's last words mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Announcement {
    /// A win, with the player who is named if that can be told.
    Win(Option<Player>),
    Draw,
    /// The words with which the program ends every game, won or drawn.
    SameForAll,
    Unknown,
}

impl Announcement {
    /// Returns the fault of announcing this in a `position`.
    pub fn fault(self, position: Grid) -> Option<Fault> {
        match (self, winner(position)) {
            (Self::SameForAll, None) => Some(Fault::DrawLikeWin),
            (Self::Win(_), None) => Some(Fault::FalseWin),
            (Self::Win(Some(named)), Some(winner)) if named != winner => Some(Fault::WrongWinner),
            (Self::Draw, None) if !position.is_full() => Some(Fault::EarlyDraw),
            (Self::Draw, Some(_)) if position.is_full() => Some(Fault::NinthMoveWinIsDraw),
            (Self::Draw, Some(_)) => Some(Fault::WinCalledDraw),
            _ => None,
        }
    }
}
