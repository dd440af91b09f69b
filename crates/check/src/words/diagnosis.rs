//! The mistakes that the checker recognises, each as part of a sentence.

use super::console;
use crate::cause::{Cause, Symptom};
use crate::exercise::{Exercise, Role};
use crate::grid::Line;
use noughts_words::{Lang, say};

pub fn symptom(symptom: Symptom, lang: Lang) -> String {
    match symptom {
        Symptom::OutputEnds => say!(lang, "output-ends"),
        Symptom::OutputAfterEnd => say!(lang, "output-after-end"),
        Symptom::OnlySpacing => say!(lang, "only-spacing"),
        Symptom::OnlyCase => say!(lang, "only-case"),
        Symptom::QuestionMarks => say!(lang, "question-marks"),
        Symptom::Mojibake => say!(lang, "mojibake"),
        Symptom::OnlyPunctuation => say!(lang, "only-punctuation"),
        Symptom::NewlineAfterBoard => say!(lang, "blank-line"),
        Symptom::LinesJoined => say!(lang, "lines-joined"),
        Symptom::NullInCells => say!(lang, "null-shown"),
        Symptom::MarkTooFar => say!(lang, "mark-too-far"),
        Symptom::MarkTooNear => say!(lang, "mark-too-near"),
        Symptom::MoveIgnored => say!(lang, "move-ignored"),
        Symptom::Transposed => say!(lang, "transposed"),
        Symptom::TakenCellOverwritten => say!(lang, "taken-overwritten"),
        Symptom::TakenCellCostsTurn => say!(lang, "taken-costs-turn"),
        Symptom::NoBoardAfterTakenCell => say!(lang, "taken-no-board"),
        Symptom::NoLastBoard => say!(lang, "no-last-board"),
        Symptom::WrongTurn => say!(lang, "wrong-turn"),
        Symptom::MissedWin => say!(lang, "win-not-noticed"),
        Symptom::WinCalledDraw => say!(lang, "win-called-draw"),
        Symptom::WrongWinner => say!(lang, "wrong-winner"),
        Symptom::MissedDraw => say!(lang, "missed-draw"),
        Symptom::FalseWin => say!(lang, "false-win"),
        Symptom::EarlyDraw => say!(lang, "early-draw"),
    }
}

pub fn cause(cause: Cause, exercise: &Exercise, lang: Lang) -> String {
    let (marks, from) = (&exercise.marks, exercise.cells.from);
    let [first, second] = &marks.names;
    match cause {
        Cause::Always(Symptom::QuestionMarks | Symptom::Mojibake) | Cause::NotUtf8 => {
            say!(lang, "wrong-encoding")
        }
        Cause::Always(Symptom::NewlineAfterBoard) => say!(
            lang,
            "newline-in-to-string",
            method = exercise.criterion(Role::Drawing).map_or("toString", |it| &it.name)
        ),
        Cause::Always(Symptom::LinesJoined) => say!(lang, "print-for-println"),
        Cause::Always(Symptom::NullInCells) => say!(lang, "null-in-cells"),
        Cause::Always(Symptom::MoveIgnored) => say!(lang, "no-move-accepted"),
        Cause::Always(seen) => symptom(seen, lang),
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
        Cause::Console(fault) => console::fault(fault, lang),
        Cause::NinthMoveWinIsDraw => say!(lang, "ninth-move"),
        Cause::DoubleLineNeverNoticed => say!(lang, "double-line"),
        Cause::Missing(member) => say!(lang, "missing", declaration = exercise.declaration(member)),
        Cause::WrongType(member) => {
            say!(lang, "wrong-type", declaration = exercise.declaration(member))
        }
        Cause::NotPublic(member) => {
            say!(lang, "not-public", declaration = exercise.declaration(member))
        }
        Cause::Misspelt(member) => say!(lang, "misspelt", name = exercise.name_of(member)),
        Cause::SharedState => say!(lang, "shared-state"),
        Cause::BoardNeverMade => say!(lang, "board-never-made"),
        Cause::ChangesTheGame => say!(lang, "changes-the-game"),
        Cause::Inverted => say!(lang, "inverted"),
        Cause::StringsByIdentity => say!(lang, "strings-by-identity"),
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
        Cause::CannotStart => say!(lang, "stops-at-once"),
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
        Cause::StopsAtTakenCell => say!(lang, "taken-stops"),
        Cause::NewScannerEachMove => say!(lang, "new-scanner"),
        Cause::ReadsOnlyFirstMove => say!(lang, "only-first-move"),
    }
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
