//! `Serialize` and `Deserialize` for the types that cannot derive them, so that they can be sent to
//! a Web Worker. Illegal values are refused when they are read. These formats may change, so only a cache
//! may be stored in them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cell::MAX_SIDE;
use crate::{Cell, Game, Outcome, Player, Position};

/// A cell is written as its row and column.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.column()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [row, column] = <[usize; 2]>::deserialize(deserializer)?;
        if row >= MAX_SIDE || column >= MAX_SIDE {
            return Err(D::Error::custom("the cell is off the largest board"));
        }
        Ok(Self::at(row, column))
    }
}

/// An outcome is written as the list of its winners, which is empty for a draw. Were it an
/// optional winner, a draw and an unknown outcome would both be `null`.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let winners = match *self {
            Self::Win(winner) => vec![winner],
            Self::Draw => vec![],
        };
        winners.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Vec::<Player>::deserialize(deserializer)?[..] {
            [winner] => Ok(Self::Win(winner)),
            [] => Ok(Self::Draw),
            _ => Err(D::Error::custom("a game has at most one winner")),
        }
    }
}

/// A game is written as its starting position, line length, rule and moves.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.start().rules();
        (self.start().to_string(), rules.line_length(), rules.rule().name(), self.moves())
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (start, line_length, rule, moves) =
            <(String, usize, String, Vec<Cell>)>::deserialize(deserializer)?;
        let rule = rule.parse().map_err(D::Error::custom)?;
        let start = Position::parse_under(&start, Some(line_length), rule);
        let mut game = Self::new(start.map_err(D::Error::custom)?);
        for cell in moves {
            game.play(cell).map_err(D::Error::custom)?;
        }
        Ok(game)
    }
}
