//! Whom a game is against. Each opponent has a score of its own.

use noughts_game::Level;
use serde::{Deserialize, Serialize};

use crate::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Opponent {
    Computer(Level),
    /// Another person at the same screen.
    Device,
    /// Another person, who is sent links.
    Friend,
}

impl Opponent {
    pub fn seat(self) -> Seat {
        match self {
            Self::Computer(level) => Seat::Computer(level),
            Self::Device | Self::Friend => Seat::Human,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(_) => self.seat().name(),
            Self::Device => "device",
            Self::Friend => "friend",
        }
    }
}

impl From<Opponent> for &str {
    fn from(opponent: Opponent) -> Self {
        opponent.name()
    }
}

impl TryFrom<String> for Opponent {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let computer = Seat::named(&name).and_then(Seat::level).map(Self::Computer);
        let person = [Self::Device, Self::Friend].into_iter().find(|one| one.name() == name);
        computer.or(person).ok_or(name)
    }
}
