//! The rules of a console game, and everything that one game can be seen to do wrong.

use noughts_game::Cell;
use strum::IntoStaticStr;

use crate::grid::Line;

/// A part of the rules that is judged by itself. Each is one criterion of the exercise `console`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Moves,
    Taken,
    Wins,
    Result,
    Draw,
}

impl Rule {
    pub const ALL: [Self; 5] = [Self::Moves, Self::Taken, Self::Wins, Self::Result, Self::Draw];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What goes wrong in a game. A variant's name in kebab case is its code in JSON, which must
/// never change.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    // Moves and turns.
    /// The program crashes before it asks for anything.
    CannotStart,
    CrashAtMove,
    /// A crash that the same input does not always cause.
    Erratic,
    MarkMisplaced(Cell),
    /// A legal move does not appear. The cell is given if the fault is limited to it.
    MoveIgnored(Option<Cell>),
    /// The board is drawn after the ninth move, but without that mark.
    LastMarkNotDrawn,
    /// A move changes other cells than its own.
    MarkChanges,
    /// The mark lands one row down and one column to the right.
    MarkTooFar,
    /// The mark lands one row up and one column to the left.
    MarkTooNear,
    RowAndColumnSwapped,
    WrongTurn,
    /// The player types the mark, and may type the same one twice running.
    MovesOutOfTurn,

    ComputerOverwrites,
    ComputerSkipsTurn,
    ComputerMovesTwice,

    // Taken cells.
    TakenCellOverwritten,
    TakenCellCostsTurn,
    StopsAtTakenCell,
    /// A game that is otherwise right goes wrong after a move on a taken cell has been refused.
    TakenCellSpoilsGame,

    // The end of the game.
    MissedWin,
    /// Every win of a mark on a line is missed. `None` stands for both marks, or for all lines.
    WinsNeverNoticed(Option<char>, Option<Line>),
    PlaysOnAfterWin,
    ComputerMovesAfterWin,
    NinthMoveWinIsDraw,
    WinCalledDraw,
    /// A win ends the game without the words that other wins get.
    WinNotAnnounced,
    /// The game is decided though nobody has a line.
    FalseWin,
    CrashAtWin,
    WrongWinner,
    MissedDraw,
    EarlyDraw,
    DrawLikeWin,
    CrashAtDraw,

    /// The program stops answering at the point where this rule applies.
    Hangs(Rule),
    /// The program prints without end at the point where this rule applies.
    PrintsForEver(Rule),

    /// The computer loses a game, which breaks no rule.
    Beaten,

    // Differences from an exercise's fixed text, which break no rule of the game.
    OutputEnds,
    OutputAfterEnd,
    NoBoardAfterTakenCell,
    NoLastBoard,
    Spacing,
    Capitals,
    Punctuation,
    QuestionMarks,
    GarbledCharacters,
    ToStringEndsInNewline,
    PrintForPrintln,
    NullInCells,
}

impl Fault {
    /// Whether the fault breaks this rule.
    pub fn breaks(self, rule: Rule) -> bool {
        self.rule() == Some(rule)
    }

    /// Returns the rule that the fault breaks, if it breaks one.
    pub fn rule(self) -> Option<Rule> {
        use Fault::*;
        Some(match self {
            Hangs(rule) | PrintsForEver(rule) => rule,
            CannotStart | CrashAtMove | Erratic | MarkMisplaced(_) | MoveIgnored(_)
            | LastMarkNotDrawn | MarkChanges | MarkTooFar | MarkTooNear | RowAndColumnSwapped
            | WrongTurn | MovesOutOfTurn | ComputerOverwrites | ComputerSkipsTurn
            | ComputerMovesTwice => Rule::Moves,
            TakenCellOverwritten | TakenCellCostsTurn | StopsAtTakenCell | TakenCellSpoilsGame => {
                Rule::Taken
            }
            MissedWin
            | WinsNeverNoticed(..)
            | PlaysOnAfterWin
            | NinthMoveWinIsDraw
            | WinCalledDraw
            | WinNotAnnounced
            | FalseWin
            | EarlyDraw
            | CrashAtWin
            | ComputerMovesAfterWin => Rule::Wins,
            WrongWinner => Rule::Result,
            MissedDraw | DrawLikeWin | CrashAtDraw => Rule::Draw,
            OutputEnds
            | OutputAfterEnd
            | NoBoardAfterTakenCell
            | NoLastBoard
            | Spacing
            | Capitals
            | Punctuation
            | QuestionMarks
            | GarbledCharacters
            | ToStringEndsInNewline
            | PrintForPrintln
            | NullInCells
            | Beaten => return None,
        })
    }

    pub fn code(self) -> &'static str {
        self.into()
    }
}
