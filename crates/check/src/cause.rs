//! The mistakes that the checker can name. It names one only if the evidence rules out the others.

use noughts_game::{Cell, Player};
use strum::IntoStaticStr;

use super::exercise::Role;
use super::fault::Fault;
use super::grid::Line;

/// A mistake that explains a failed criterion. A variant's name in kebab case is its code in JSON,
/// which must never change.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// A fault that is its own explanation.
    Fault(Fault),

    // Starting, and reading moves.
    NewScannerEachMove,
    ReadsOnlyFirstMove,
    NextInt,
    NotSplitAtComma,
    CharacterAsNumber,
    ThreadLeftRunning,

    // The class itself.
    Missing(Role),
    WrongType(Role),
    MisspeltName(Role),
    NotPublic(Role),
    SharedState,
    BoardNeverMade,
    VoidConstructor,
    ConstructorTakesSizes,
    ChangesTheGame,
    Inverted,
    StringsByIdentity,
    SharedRows,
    FailsAtImport,

    // Functions that take a board.
    NotASet,
    NotATuple,
    ChangesItsArgument,
    NoExceptionForTakenCell,
    FinishedBoardNotNoticed,
    NoMoveWhenLost,
    AnswerVaries,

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

    RefusedMovesCounted,

    // The end of the game.
    /// `None` stands for both players, or for all lines.
    WinsNeverNoticed(Option<Player>, Option<Line>),

    DoubleLineNeverNoticed,
    EmptyLineEndsSearch,
    EqualsOnNull,
    AndForOr,
    WinDoesNotFinish,
    LineWrapsRound,
    /// Three cells that are not a line count as one. These are an example.
    FalseLine([Cell; 3]),

    // Characters.
    #[strum(serialize = "not-utf-8")]
    NotUtf8,
    QuestionMarksInSource,
    GarbledSource,
}

impl Cause {
    pub fn counted_from(number: i8) -> Self {
        if number == 0 { Self::CellsFromZero } else { Self::CellsFromOne }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Fault(fault) => fault.code(),
            _ => self.into(),
        }
    }

    /// Returns the cause that a Java exception's message establishes, if there is one.
    pub fn of_exception(text: &str) -> Option<Self> {
        let has = |part: &str| text.contains(part);
        // The characters '1' to '3' have the codes 49 to 51, from which the program may subtract 1.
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
