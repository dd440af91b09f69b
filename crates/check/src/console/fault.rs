//! The rules of the game, and the ways in which a program breaks them.

use noughts_game::Cell;

use crate::grid::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        match self {
            Self::Moves => "moves",
            Self::Taken => "taken",
            Self::Wins => "wins",
            Self::Result => "result",
            Self::Draw => "draw",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Misplaced(Cell),
    Refused(Cell),
    MarkChanges,
    WrongTurn,
    CrashAtMove,
    CrashAtStart,
    /// A crash that the same input does not always cause.
    Erratic,
    /// The player types the mark, and may type the same one twice.
    MovesTwice,
    /// The program stops answering where this rule applies.
    Hangs(Rule),
    PrintsForEver(Rule),

    Overwritten,
    CostsTurn,
    TakenStopsGame,
    /// A game that goes well without a try at a taken cell goes wrong with one.
    TakenSpoilsGame,

    /// In the game that is shown.
    MissedWin,
    /// `None` stands for both marks, or for all lines.
    NeverNoticed(Option<char>, Option<Line>),
    PlaysOnAfterWin,
    NinthMoveWinIsDraw,
    WinCalledDraw,
    EndsWithoutLine,
    CrashAtWin,

    WrongWinner,

    PlaysOnWhenFull,
    DrawLikeWin,
    CrashAtDraw,
}

impl Fault {
    pub fn rule(self) -> Rule {
        use Fault::*;
        match self {
            Hangs(rule) | PrintsForEver(rule) => rule,
            CrashAtStart | Erratic | MovesTwice | Misplaced(_) | Refused(_) | MarkChanges
            | WrongTurn | CrashAtMove => Rule::Moves,
            Overwritten | CostsTurn | TakenStopsGame | TakenSpoilsGame => Rule::Taken,
            MissedWin | NeverNoticed(..) | PlaysOnAfterWin | NinthMoveWinIsDraw | WinCalledDraw
            | EndsWithoutLine | CrashAtWin => Rule::Wins,
            WrongWinner => Rule::Result,
            PlaysOnWhenFull | DrawLikeWin | CrashAtDraw => Rule::Draw,
        }
    }

    /// For JSON. These never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Misplaced(_) => "mark-misplaced",
            Self::Refused(_) => "move-ignored",
            Self::MarkChanges => "mark-changes",
            Self::CrashAtStart => "cannot-start",
            Self::Erratic => "erratic",
            Self::Hangs(_) => "hangs",
            Self::PrintsForEver(_) => "prints-for-ever",
            Self::WrongTurn | Self::MovesTwice => "wrong-turn",
            Self::CrashAtMove => "crash-at-move",
            Self::Overwritten => "taken-cell-overwritten",
            Self::CostsTurn => "taken-cell-costs-turn",
            Self::TakenStopsGame => "stops-at-taken-cell",
            Self::TakenSpoilsGame => "taken-cell-spoils-game",
            Self::MissedWin => "missed-win",
            Self::NeverNoticed(..) => "wins-never-noticed",
            Self::PlaysOnAfterWin => "plays-on-after-win",
            Self::NinthMoveWinIsDraw => "ninth-move-win-is-draw",
            Self::WinCalledDraw => "win-called-draw",
            Self::EndsWithoutLine => "false-win",
            Self::CrashAtWin => "crash-at-win",
            Self::WrongWinner => "wrong-winner",
            Self::PlaysOnWhenFull => "missed-draw",
            Self::DrawLikeWin => "draw-like-win",
            Self::CrashAtDraw => "crash-at-draw",
        }
    }
}
