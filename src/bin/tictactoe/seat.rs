//! Who plays each side.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use noughts::{Level, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl Seat {
    pub const ALL: [Self; 5] = [
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Best),
    ];

    /// The name in flags and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Hard) => "hard",
            Self::Computer(_) => "best",
        }
    }
}

impl ValueEnum for Seat {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    pub x: Seat,
    pub o: Seat,
}

impl Seats {
    pub fn of(self, player: Player) -> Seat {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x }
    }
}
