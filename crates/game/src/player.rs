//! The two players.

use std::{fmt, str::FromStr};

/// One of the two players, and the mark that they make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Crosses, who move first.
    #[cfg_attr(feature = "serde", serde(alias = "x"))]
    X,
    /// Noughts.
    #[cfg_attr(feature = "serde", serde(alias = "o"))]
    O,
}

impl Player {
    /// The opponent of this player.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) const fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The text is neither `X` nor `O`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is X or O")]
#[non_exhaustive]
pub struct ParsePlayerError;

impl FromStr for Player {
    type Err = ParsePlayerError;

    /// Reads `X` or `O`, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(ParsePlayerError),
        }
    }
}
