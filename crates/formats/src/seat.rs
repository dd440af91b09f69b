//! Who plays each side of a game: a person, or the computer at some level.

use noughts_game::{Cell, Game, Level, Player, Position};

/// Who plays one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl Seat {
    /// Every name that [`from_name`](Self::from_name) accepts.
    pub const NAMES: [&str; 15] = [
        "human", "easy", "medium", "hard", "best", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "10",
    ];

    /// The accepted names in short, for error messages in any language.
    pub const EXAMPLES: &str = r#""human", "easy", "medium", "hard", "best", 1-10"#;

    /// Returns the name that options and saved games use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }

    /// Parses a seat's [`name`](Self::name) in any letter case, or a level's number.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim();
        if let Ok(number) = name.parse() {
            return Level::numbered(number).map(Self::Computer);
        }
        let mut seats = Level::LADDER.map(Self::Computer).into_iter().chain([Self::Human]);
        seats.find(|seat| seat.name().eq_ignore_ascii_case(name))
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
    /// Seats a person on `side`, and `opponent` on the other side.
    pub fn human_against(side: Player, opponent: Seat) -> Self {
        match side {
            Player::X => Self { x: Seat::Human, o: opponent },
            Player::O => Self { x: opponent, o: Seat::Human },
        }
    }

    /// Returns the person's side and the computer's level, if exactly one side is the computer.
    pub fn person_against_computer(self) -> Option<(Player, Level)> {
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

/// A game, and who plays each side of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedGame {
    pub game: Game,
    pub seats: Seats,
}

impl SeatedGame {
    /// Returns whether the board is empty and there is no move to redo.
    pub fn is_blank(&self) -> bool {
        self.game == Game::new(Position::new(self.game.start().rules()))
    }
}

/// Seats a person on both sides.
impl From<Game> for SeatedGame {
    fn from(game: Game) -> Self {
        Self { game, seats: Seats::default() }
    }
}

/// A move, and who made it.
pub type Move = (Player, Cell);

/// Undoes moves until at most `move_count` are left.
pub fn undo_to(game: &mut Game, move_count: usize) {
    while game.moves().len() > move_count {
        game.undo();
    }
}

/// Returns the game's moves, each with the player who made it.
pub fn moves_of(game: &Game) -> Vec<Move> {
    game.positions().iter().map(Position::turn).zip(game.moves().iter().copied()).collect()
}
