//! What each exercise is judged on, and what each part is worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Dutch,
    Norwegian,
    Console,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Criterion {
    Constructor,
    GetCell,
    GetCurrentTurn,
    GetWinner,
    IsEmpty,
    IsFinished,
    SetCell,
    ToString,
    Play,
    Wording,

    GridString,
    StringIndex,
    MakePlacement,
    HasWon,
    ChangePlayer,

    Moves,
    Taken,
    Wins,
    Result,
    Draw,
}

use Criterion::*;

impl Exercise {
    pub const ALL: [Self; 3] = [Self::Dutch, Self::Norwegian, Self::Console];

    pub fn id(self) -> &'static str {
        match self {
            Self::Dutch => "dutch",
            Self::Norwegian => "norwegian",
            Self::Console => "console",
        }
    }

    pub fn criteria(self) -> &'static [Criterion] {
        match self {
            Self::Dutch => &[
                Constructor,
                GetCell,
                GetCurrentTurn,
                GetWinner,
                IsEmpty,
                IsFinished,
                SetCell,
                ToString,
                Play,
                Wording,
            ],
            Self::Norwegian => &[GridString, StringIndex, MakePlacement, HasWon, ChangePlayer],
            Self::Console => &[Moves, Taken, Wins, Result, Draw],
        }
    }

    /// The methods that tell this exercise from any other class.
    pub fn own_methods(self) -> &'static [Criterion] {
        match self {
            Self::Dutch => &[GetCell, GetCurrentTurn, GetWinner, IsEmpty, IsFinished, SetCell],
            Self::Norwegian => &[StringIndex, MakePlacement, HasWon, ChangePlayer],
            Self::Console => &[],
        }
    }
}

impl Criterion {
    /// For a method or a field, its name.
    pub fn id(self) -> &'static str {
        match self {
            Constructor => "constructor",
            GetCell => "getCell",
            GetCurrentTurn => "getCurrentTurn",
            GetWinner => "getWinner",
            IsEmpty => "isEmpty",
            IsFinished => "isFinished",
            SetCell => "setCell",
            ToString => "toString",
            Play => "play",
            Wording => "wording",
            GridString => "gridString",
            StringIndex => "getStringIndexForCoordinates",
            MakePlacement => "makePlacement",
            HasWon => "hasWon",
            ChangePlayer => "changePlayer",
            Moves => "moves",
            Taken => "taken",
            Wins => "wins",
            Result => "result",
            Draw => "draw",
        }
    }

    /// Those of one exercise add up to 100.
    pub fn weight(self) -> u32 {
        match self {
            Constructor | GetCurrentTurn | IsEmpty | Wording => 5,
            GetCell | IsFinished | ToString | GridString | ChangePlayer => 10,
            GetWinner | SetCell | StringIndex | Taken | Result | Draw => 15,
            Play | Moves => 20,
            MakePlacement => 30,
            HasWon | Wins => 35,
        }
    }

    /// The type of a member, and its parameters.
    pub fn signature(self) -> (&'static str, &'static str) {
        match self {
            GetCell => ("TicTacToePlayer", "(int row, int column)"),
            GetCurrentTurn | GetWinner => ("TicTacToePlayer", "()"),
            IsEmpty | SetCell => ("boolean", "(int row, int column)"),
            IsFinished => ("boolean", "()"),
            ToString | HasWon => ("String", "()"),
            GridString => ("String", ""),
            StringIndex => ("int", "(int x, int y)"),
            MakePlacement => ("boolean", "(String player, int x, int y)"),
            ChangePlayer => ("String", "(String player)"),
            Constructor | Play | Wording | Moves | Taken | Wins | Result | Draw => ("", "()"),
        }
    }

    /// As a student would write it.
    pub fn declaration(self) -> String {
        match (self, self.signature()) {
            (Constructor, _) => "public TicTacToe()".into(),
            (_, (result, parameters)) => format!("public {result} {}{parameters}", self.id()),
        }
    }
}
