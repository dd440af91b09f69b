//! The result that a program announces, and whether that is the result of the game.

use noughts_game::{Outcome, Player};

use crate::fault::Fault;
use crate::games::position::winner;
use crate::grid::Grid;
use crate::parse::text::mentions;

/// What a program's last words mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Announcement {
    /// A win, with the player who is named if that can be told.
    Win(Option<Player>),
    Draw,
    /// The words with which the program ends every game, won or drawn.
    SameForAll,
    /// Neither the words with which the program announces other wins, nor those of a draw.
    NoResult,
    Unknown,
}

impl Announcement {
    /// Reads the last `words` of a game that has no others to compare it with, by the players that
    /// are `named` in them. Words that name both are taken to mean the `expected` outcome.
    pub fn of_one_game(
        words: &[&str],
        named: &[Player],
        prescribed_draw: &str,
        expected: Option<Outcome>,
    ) -> Self {
        let says = |stems| words.iter().any(|line| mentions(line, stems));
        let says_draw = says("gelijkspel draw uavgjort") || words.contains(&prescribed_draw);
        match (named, expected) {
            // That is how Java and Python print a winner who is not there.
            _ if words.is_empty() || says("null_ none_") => Self::Unknown,
            ([_, _], Some(Outcome::Win(winner))) => Self::Win(Some(winner)),
            ([_, _], Some(Outcome::Draw)) => Self::Draw,
            (&[winner], _) if !says_draw => Self::Win(Some(winner)),
            ([], _) if says_draw || expected == Some(Outcome::Draw) => Self::Draw,
            _ => Self::Unknown,
        }
    }

    /// Returns the fault of announcing this in a `position`.
    pub fn fault(self, position: Grid) -> Option<Fault> {
        match (self, winner(position)) {
            (Self::SameForAll, None) => Some(Fault::DrawLikeWin),
            (Self::Win(_), None) => Some(Fault::FalseWin),
            (Self::Win(Some(named)), Some(winner)) if named != winner => Some(Fault::WrongWinner),
            (Self::Draw, None) if !position.is_full() => Some(Fault::EarlyDraw),
            (Self::Draw, Some(_)) if position.is_full() => Some(Fault::NinthMoveWinIsDraw),
            (Self::Draw, Some(_)) => Some(Fault::WinCalledDraw),
            (Self::NoResult, Some(_)) => Some(Fault::WinNotAnnounced),
            _ => None,
        }
    }
}
