//! The mistakes that the checker can name. One is named only where the evidence leaves no other.

use noughts_game::{Cell, Player};

use super::console::Fault;
use super::exercise::Role;
use super::grid::Line;

/// What can be seen in one game, at the first line that differs.
#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    OutputEnds,
    OutputAfterEnd,
    OnlySpacing,
    OnlyCase,
    OnlyPunctuation,
    QuestionMarks,
    Mojibake,
    NewlineAfterBoard,
    LinesJoined,
    NullInCells,
    Transposed,
    /// One row down and one column to the right.
    MarkTooFar,
    MarkTooNear,
    MoveIgnored,
    TakenCellOverwritten,
    TakenCellCostsTurn,
    NoBoardAfterTakenCell,
    NoLastBoard,
    WrongTurn,
    MissedWin,
    WinCalledDraw,
    WrongWinner,
    MissedDraw,
    FalseWin,
    EarlyDraw,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// Every game that could show this symptom does.
    Always(Symptom),

    // Starting, and reading moves.
    CannotStart,
    NewScannerEachMove,
    ReadsOnlyFirstMove,
    NextInt,
    NotSplitAtComma,
    CharacterAsNumber,
    ThreadLeftRunning,

    // The class itself.
    Missing(Role),
    WrongType(Role),
    Misspelt(Role),
    NotPublic(Role),
    SharedState,
    BoardNeverMade,
    VoidConstructor,
    ConstructorTakesSizes,
    ChangesTheGame,
    Inverted,
    StringsByIdentity,

    // Cells and turns.
    TurnsEnforced,
    OffBoardNotRefused,
    OtherPlayerNotRefused,
    MoveAfterTheEnd,
    OtherMarks,
    CellsFromZero,
    CellsFromOne,
    OneSubtractedTwice,
    OStarts,
    TurnNeverPasses,
    StopsAtTakenCell,
    RefusedMovesCounted,

    // The end of the game.
    /// `None` stands for both players, or for all lines.
    WinsNeverNoticed(Option<Player>, Option<Line>),
    NinthMoveWinIsDraw,
    DoubleLineNeverNoticed,
    EmptyLineEndsSearch,
    EqualsOnNull,
    AndForOr,
    WinDoesNotFinish,
    LineWrapsRound,
    /// Such as these three cells.
    FalseLine([Cell; 3]),

    // Characters.
    NotUtf8,
    QuestionMarksInSource,
    GarbledSource,

    /// In the rules of any console game.
    Console(Fault),
}

impl Cause {
    pub fn counted_from(number: i8) -> Self {
        if number == 0 { Self::CellsFromZero } else { Self::CellsFromOne }
    }

    /// For JSON. These never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Always(symptom) => symptom.code(),
            Self::Console(fault) => fault.code(),
            Self::CannotStart => "cannot-start",
            Self::NewScannerEachMove => "new-scanner-each-move",
            Self::ReadsOnlyFirstMove => "reads-only-first-move",
            Self::NextInt => "next-int",
            Self::NotSplitAtComma => "not-split-at-comma",
            Self::CharacterAsNumber => "character-as-number",
            Self::CellsFromZero => "cells-from-zero",
            Self::CellsFromOne => "cells-from-one",
            Self::OtherMarks => "other-marks",
            Self::MoveAfterTheEnd => "move-after-the-end",
            Self::VoidConstructor => "void-constructor",
            Self::ConstructorTakesSizes => "constructor-takes-sizes",
            Self::ThreadLeftRunning => "thread-left-running",
            Self::OneSubtractedTwice => "one-subtracted-twice",
            Self::OStarts => "o-starts",
            Self::TurnNeverPasses => "turn-never-passes",
            Self::StopsAtTakenCell => "stops-at-taken-cell",
            Self::RefusedMovesCounted => "refused-moves-counted",
            Self::WinsNeverNoticed(..) => "wins-never-noticed",
            Self::NinthMoveWinIsDraw => "ninth-move-win-is-draw",
            Self::DoubleLineNeverNoticed => "double-line-never-noticed",
            Self::EmptyLineEndsSearch => "empty-line-ends-search",
            Self::EqualsOnNull => "equals-on-null",
            Self::AndForOr => "and-for-or",
            Self::Missing(_) => "missing",
            Self::WrongType(_) => "wrong-type",
            Self::NotPublic(_) => "not-public",
            Self::Misspelt(_) => "misspelt-name",
            Self::SharedState => "shared-state",
            Self::BoardNeverMade => "board-never-made",
            Self::ChangesTheGame => "changes-the-game",
            Self::Inverted => "inverted",
            Self::StringsByIdentity => "strings-by-identity",
            Self::TurnsEnforced => "turns-enforced",
            Self::OffBoardNotRefused => "off-board-not-refused",
            Self::OtherPlayerNotRefused => "other-player-not-refused",
            Self::WinDoesNotFinish => "win-does-not-finish",
            Self::LineWrapsRound => "line-wraps-round",
            Self::FalseLine(_) => "false-line",
            Self::QuestionMarksInSource => "question-marks-in-source",
            Self::GarbledSource => "garbled-source",
            Self::NotUtf8 => "not-utf-8",
        }
    }

    /// What Java's own words for an exception give away.
    pub fn of_exception(text: &str) -> Option<Self> {
        let has = |part: &str| text.contains(part);
        // The characters 1 to 3, or one less.
        let has_digit_as_index =
            || (48..=51).any(|code| has(&format!("Index {code} out of bounds")));
        if has("NullPointerException") && has(".equals(") {
            Some(Self::EqualsOnNull)
        } else if has("InputMismatchException") && has("nextInt") {
            Some(Self::NextInt)
        } else if has("NumberFormatException")
            && (1..=3).any(|row| has(&format!("string: \"{row},")))
        {
            Some(Self::NotSplitAtComma)
        } else {
            has_digit_as_index().then_some(Self::CharacterAsNumber)
        }
    }
}

impl Symptom {
    fn code(self) -> &'static str {
        match self {
            Self::OutputEnds => "output-ends",
            Self::OutputAfterEnd => "output-after-end",
            Self::OnlySpacing => "spacing",
            Self::OnlyCase => "capitals",
            Self::OnlyPunctuation => "punctuation",
            Self::QuestionMarks => "question-marks",
            Self::Mojibake => "garbled-characters",
            Self::NewlineAfterBoard => "to-string-ends-in-newline",
            Self::LinesJoined => "print-for-println",
            Self::NullInCells => "null-in-cells",
            Self::Transposed => "row-and-column-swapped",
            Self::MarkTooFar => "mark-too-far",
            Self::MarkTooNear => "mark-too-near",
            Self::MoveIgnored => "move-ignored",
            Self::TakenCellOverwritten => "taken-cell-overwritten",
            Self::TakenCellCostsTurn => "taken-cell-costs-turn",
            Self::NoBoardAfterTakenCell => "no-board-after-taken-cell",
            Self::NoLastBoard => "no-last-board",
            Self::WrongTurn => "wrong-turn",
            Self::MissedWin => "missed-win",
            Self::WinCalledDraw => "win-called-draw",
            Self::WrongWinner => "wrong-winner",
            Self::MissedDraw => "missed-draw",
            Self::FalseWin => "false-win",
            Self::EarlyDraw => "early-draw",
        }
    }
}
