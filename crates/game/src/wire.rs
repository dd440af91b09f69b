//! The core's values as serde data, so that requests and findings can travel to a Web Worker.
//! Each is checked on arrival, since these types promise to be legal. Nothing is stored so.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cell::MAX_SIDE;
use crate::{Cell, Game, Outcome, Player, Position};

/// Sends a type as a plainer one, which `$back` checks.
macro_rules! travels_as {
    ($type:ty, $plain:ty, $forth:expr, $back:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let forth: fn(&$type) -> $plain = $forth;
                forth(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let back: fn($plain) -> Option<$type> = $back;
                let checked = back(Deserialize::deserialize(deserializer)?);
                checked.ok_or_else(|| D::Error::custom(concat!("no legal ", stringify!($type))))
            }
        }
    };
}

travels_as!(Player, String, Player::to_string, |letter| letter.parse().ok());

travels_as!(Cell, [usize; 2], |cell| [cell.row(), cell.column()], |[row, column]| {
    (row.max(column) < MAX_SIDE).then(|| Cell::at(row, column))
});

// The winners, of which a draw has none. As an option, a draw would look like an unknown outcome.
travels_as!(
    Outcome,
    Vec<Player>,
    |outcome| match *outcome {
        Outcome::Win(winner) => vec![winner],
        Outcome::Draw => vec![],
    },
    |winners| match winners[..] {
        [winner] => Some(Outcome::Win(winner)),
        [] => Some(Outcome::Draw),
        _ => None,
    }
);

travels_as!(
    Game,
    (String, usize, String, Vec<Cell>),
    |game| {
        let (start, rules) = (game.start(), game.start().rules());
        (start.to_string(), rules.line_length(), rules.rule().to_string(), game.moves().to_vec())
    },
    |(start, line_length, rule, moves)| {
        let start = Position::parse_under(&start, Some(line_length), rule.parse().ok()?);
        let mut game = Game::new(start.ok()?);
        moves.into_iter().try_for_each(|cell| game.play(cell)).ok().map(|()| game)
    }
);
