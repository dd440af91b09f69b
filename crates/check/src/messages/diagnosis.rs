//! The mistakes that the checker recognises, each as part of a sentence.

use super::console;
use crate::cause::Cause;
use crate::exercise::{CodeLanguage, Exercise, Role, snake_case};
use crate::fault::Fault;
use crate::grid::Line;
use noughts_i18n::{Lang, say};

pub fn cause(cause: Cause, exercise: &Exercise, lang: Lang) -> String {
    if exercise.language == CodeLanguage::Python
        && let Some(sentence) = in_python(cause, exercise, lang)
    {
        return sentence;
    }
    let (marks, from) = (&exercise.marks, exercise.cells.from);
    let [first, second] = &marks.names;
    match cause {
        Cause::Fault(Fault::QuestionMarks | Fault::GarbledCharacters) | Cause::NotUtf8 => {
            say!(lang, "wrong-encoding")
        }
        Cause::Fault(Fault::ToStringEndsInNewline) => say!(
            lang,
            "newline-in-to-string",
            method = exercise.criterion(Role::Drawing).map_or("toString", |it| &it.name)
        ),
        Cause::Fault(Fault::PrintForPrintln) => say!(lang, "print-for-println"),
        Cause::Fault(Fault::NullInCells) => say!(lang, "null-in-cells"),
        Cause::Fault(Fault::MoveIgnored(None)) => say!(lang, "no-move-accepted"),
        Cause::Fault(seen) => console::fault(seen, lang),
        Cause::WinsNeverNoticed(player, line) => {
            let wins = player.map_or_else(
                || say!(lang, "all-wins"),
                |player| say!(lang, "wins-of", player = marks.name(player)),
            );
            say!(
                lang,
                "never-noticed",
                wins =
                    line.map_or_else(|| wins.clone(), |line| wins_on(&wins, line, exercise, lang))
            )
        }

        Cause::DoubleLineNeverNoticed => say!(lang, "double-line"),
        Cause::Missing(member) => say!(lang, "missing", declaration = exercise.declaration(member)),
        Cause::WrongType(member) => {
            say!(lang, "wrong-type", declaration = exercise.declaration(member))
        }
        Cause::NotPublic(member) => {
            say!(lang, "not-public", declaration = exercise.declaration(member))
        }
        Cause::MisspeltName(member) => say!(lang, "misspelt", name = exercise.name_of(member)),
        Cause::SharedState => say!(lang, "shared-state"),
        Cause::BoardNeverMade => say!(lang, "board-never-made"),
        Cause::ChangesTheGame => say!(lang, "changes-the-game"),
        Cause::Inverted => say!(lang, "inverted"),
        Cause::StringsByIdentity => say!(lang, "strings-by-identity"),
        Cause::SharedRows => say!(lang, "shared-rows"),
        Cause::FailsAtImport => say!(lang, "fails-at-import"),
        Cause::NotASet => say!(lang, "not-a-set"),
        Cause::NotATuple => say!(lang, "not-a-tuple"),
        Cause::ChangesItsArgument => say!(lang, "changes-its-argument"),
        Cause::NoExceptionForTakenCell => say!(lang, "no-exception-for-taken-cell"),
        Cause::FinishedBoardNotNoticed => say!(lang, "finished-board-not-noticed"),
        Cause::NoMoveWhenLost => say!(lang, "no-move-when-lost"),
        Cause::AnswerVaries => say!(lang, "answer-varies"),
        Cause::TurnsEnforced => say!(lang, "turns-enforced"),
        Cause::OffBoardNotRefused => {
            say!(lang, "off-board-not-refused", least = from, most = from + 2)
        }
        Cause::OtherPlayerNotRefused => say!(
            lang,
            "other-player-not-refused",
            first = marks.literal(first),
            second = marks.literal(second)
        ),
        Cause::WinDoesNotFinish => say!(lang, "win-does-not-finish"),
        Cause::LineWrapsRound => say!(lang, "line-wraps-round"),
        Cause::FalseLine([a, b, c]) => say!(lang, "false-line", a, b, c),
        Cause::QuestionMarksInSource => say!(lang, "question-marks-in-source"),
        Cause::GarbledSource => say!(lang, "garbled-source"),

        Cause::NextInt => say!(lang, "next-int"),
        Cause::NotSplitAtComma => say!(lang, "not-split"),
        Cause::CharacterAsNumber => say!(lang, "character-as-number"),
        Cause::CellsFromZero => say!(lang, "cells-from-zero"),
        Cause::CellsFromOne => say!(lang, "cells-from-one"),
        Cause::VoidConstructor => say!(lang, "void-constructor"),
        Cause::ConstructorTakesSizes => say!(lang, "constructor-takes-sizes"),
        Cause::ThreadLeftRunning => say!(lang, "thread-left-running"),
        Cause::MoveAfterTheEnd => say!(lang, "move-after-the-end"),
        Cause::OtherMarks => {
            let [first, second, empty] =
                [first, second, marks.drawn(None)].map(|it| marks.literal(it));
            say!(lang, "other-marks", first, second, empty)
        }
        Cause::OneSubtractedTwice => say!(lang, "subtracted-twice"),
        Cause::OStarts => say!(lang, "o-starts", first, second),
        Cause::TurnNeverPasses => say!(lang, "turn-never-passes", second),
        Cause::RefusedMovesCounted => say!(lang, "refusals-counted"),
        Cause::EmptyLineEndsSearch => say!(lang, "empty-line-ends-search"),
        Cause::EqualsOnNull => say!(lang, "equals-on-null"),
        Cause::AndForOr => say!(
            lang,
            "and-for-or",
            method = exercise.criterion(Role::GameOver).map_or("main", |it| &it.name)
        ),

        Cause::NewScannerEachMove => say!(lang, "new-scanner"),
        Cause::ReadsOnlyFirstMove => say!(lang, "only-first-move"),
    }
}

/// Returns the sentence for a cause whose usual one speaks of Java.
fn in_python(cause: Cause, exercise: &Exercise, lang: Lang) -> Option<String> {
    let (least, most) = (exercise.cells.from, exercise.cells.from + 2);
    Some(match cause {
        Cause::Missing(role) if role.is_function() => {
            say!(lang, "python-missing-function", declaration = exercise.declaration(role))
        }
        Cause::WrongType(role) => {
            say!(lang, "python-wrong-type", declaration = exercise.declaration(role))
        }
        Cause::MisspeltName(role) => {
            say!(lang, "misspelt", name = snake_case(&exercise.criterion(role)?.id))
        }
        Cause::OffBoardNotRefused if exercise.has_functions() => {
            say!(lang, "python-no-exception-off-board", least, most)
        }
        Cause::SharedState => say!(lang, "python-shared-state"),
        Cause::AndForOr => say!(lang, "python-and-for-or"),
        Cause::LineWrapsRound => say!(lang, "python-line-wraps-round"),
        Cause::Fault(Fault::ToStringEndsInNewline) => say!(lang, "python-newline-in-drawing"),
        Cause::Fault(Fault::PrintForPrintln) => say!(lang, "python-line-not-ended"),
        Cause::Fault(Fault::NullInCells) => say!(lang, "python-none-in-cells"),
        Cause::Fault(Fault::MoveIgnored(None)) => say!(lang, "python-no-move-accepted"),
        _ => return None,
    })
}

fn wins_on(wins: &str, line: Line, exercise: &Exercise, lang: Lang) -> String {
    match line {
        Line::Row(0) => say!(lang, "in-top-row", wins),
        Line::Row(1) => say!(lang, "in-middle-row", wins),
        Line::Row(_) => say!(lang, "in-bottom-row", wins),
        Line::Column(0) => say!(lang, "in-left-column", wins),
        Line::Column(1) => say!(lang, "in-middle-column", wins),
        Line::Column(_) => say!(lang, "in-right-column", wins),
        Line::Falling | Line::Rising => {
            let cells: Vec<String> = line.cells().map(|it| exercise.cells.written(it)).collect();
            say!(lang, "in-diagonal", wins, from = cells[0], to = cells[2])
        }
    }
}
