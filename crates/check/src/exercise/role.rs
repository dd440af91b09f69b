//! What a criterion stands for, whatever an exercise calls it.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    NewGame,

    // Members that show the game.
    CellsField,
    Drawing,
    MarkAt,
    CellIsFree,
    CellIsTaken,
    Turn,
    Winner,
    MarkHasLine,
    AnyLine,
    GameOver,

    // Methods that change it.
    /// Puts the given mark on a cell.
    PutMark,
    /// Puts the mark of the player to move on a cell.
    Move,

    // Methods that need no game.
    CellIndex,
    OtherMark,

    // Functions in Python, with a board as three lists and a move as a tuple.
    EmptyBoard,
    PlayerToMove,
    LegalMoves,
    /// A new board with one more move.
    NextBoard,
    WinnerOfBoard,
    BoardIsOver,
    /// 1, -1 or 0 for a finished board.
    ValueOfBoard,
    BestMove,

    // A console game in the exercise's own text.
    GameRules,
    GameText,

    // Any console game.
    ConsoleMoves,
    ConsoleTaken,
    ConsoleWins,
    ConsoleResult,
    ConsoleDraw,
    /// The program's computer cannot be beaten.
    NeverLoses,
}

use Role::*;

impl Role {
    pub const COUNT: usize = NeverLoses as usize + 1;

    /// The members that only report on the game. `GameOver` is called last, since some solutions
    /// store the winner that it finds.
    pub const OBSERVERS: [Self; 10] = [
        CellsField,
        Drawing,
        MarkAt,
        CellIsFree,
        CellIsTaken,
        Turn,
        Winner,
        MarkHasLine,
        AnyLine,
        GameOver,
    ];

    /// The members that report on the end of the game. Each may be implemented with those before
    /// it.
    pub const OF_THE_END: [Self; 4] = [Winner, MarkHasLine, AnyLine, GameOver];

    /// Whether the role is a method or a field.
    pub fn is_member(self) -> bool {
        (CellsField..=OtherMark).contains(&self)
    }

    pub fn is_function(self) -> bool {
        (EmptyBoard..=BestMove).contains(&self)
    }

    pub fn takes_a_board(self) -> bool {
        self.is_function() && self != EmptyBoard
    }

    /// Whether the role is a method that returns a player or nobody.
    pub fn gives_a_mark(self) -> bool {
        matches!(self, MarkAt | Turn | Winner | OtherMark)
    }

    pub fn shows_the_board(self) -> bool {
        (CellsField..=CellIsTaken).contains(&self)
    }

    pub fn is_of_fixed_game(self) -> bool {
        matches!(self, GameRules | GameText)
    }

    pub fn is_of_any_game(self) -> bool {
        self >= ConsoleMoves
    }

    pub fn takes_a_cell(self) -> bool {
        matches!(self, MarkAt | CellIsFree | CellIsTaken | PutMark | Move | CellIndex | NextBoard)
    }

    pub fn takes_a_mark(self) -> bool {
        matches!(self, MarkHasLine | PutMark | OtherMark)
    }

    /// The number of arguments of a method or a function, without `self`.
    pub fn arity(self) -> usize {
        if self.is_function() {
            usize::from(self.takes_a_board()) + usize::from(self.takes_a_cell())
        } else {
            usize::from(self.takes_a_mark()) + 2 * usize::from(self.takes_a_cell())
        }
    }
}
