//! Who plays each side.

use noughts_game::{Cell, Game, Level, Player, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl Seat {
    /// All that a seat can be called.
    pub const NAMES: [&str; 15] = [
        "human", "easy", "medium", "hard", "best", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "10",
    ];

    /// Those in short, in any language.
    pub const EXAMPLES: &str = r#""human", "easy", "medium", "hard", "best", 1-10"#;

    /// The name in flags and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }

    /// The seat with this [`name`](Self::name) in any letter case, or with this level's number.
    pub fn named(name: &str) -> Option<Self> {
        let mut named = Level::LADDER.map(Self::Computer).into_iter().chain([Self::Human]);
        let numbered = name.trim().parse().ok().and_then(Level::numbered).map(Self::Computer);
        named.find(|seat| seat.name().eq_ignore_ascii_case(name.trim())).or(numbered)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    pub x: Seat,
    pub o: Seat,
}

impl Seats {
    /// A person on `side`, and `opponent` on the other.
    pub fn facing(side: Player, opponent: Seat) -> Self {
        match side {
            Player::X => Self { x: Seat::Human, o: opponent },
            Player::O => Self { x: opponent, o: Seat::Human },
        }
    }

    /// In a game of one person against the computer: that person's side, and the level.
    pub fn lone_person(self) -> Option<(Player, Level)> {
        match (self.x.level(), self.o.level()) {
            (None, Some(level)) => Some((Player::X, level)),
            (Some(level), None) => Some((Player::O, level)),
            (None, None) | (Some(_), Some(_)) => None,
        }
    }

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

/// A [`Player`] in JSON that is stored or promised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::X => Self::X,
            Side::O => Self::O,
        }
    }
}

/// A game and who plays it, which is all that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    pub game: Game,
    pub seats: Seats,
}

impl SeatedGame {
    /// Whether it is an empty board, with no move to redo.
    pub fn is_blank(&self) -> bool {
        self.game == Game::new(Position::new(self.game.start().rules()))
    }
}

/// For two people.
impl From<Game> for SeatedGame {
    fn from(game: Game) -> Self {
        Self { game, seats: Seats::default() }
    }
}

/// A move, and who made it.
pub type Move = (Player, Cell);

/// Takes moves back until so many are left.
pub(crate) fn go_back(game: &mut Game, moves: usize) {
    while game.moves().len() > moves {
        game.undo();
    }
}

pub(crate) fn moves_of(game: &Game) -> Vec<Move> {
    game.positions().iter().map(Position::turn).zip(game.moves().iter().copied()).collect()
}
