//! The mistakes that the checker recognises, each as part of a sentence.

use super::Words;
use crate::cause::{Cause, Symptom};
use crate::grid::Line;
use noughts_words::say;

impl Words {
    pub fn symptom(self, symptom: Symptom) -> String {
        match symptom {
            Symptom::OutputEnds => say!(self, "output-ends"),
            Symptom::OutputAfterEnd => say!(self, "output-after-end"),
            Symptom::OnlySpacing => say!(self, "only-spacing"),
            Symptom::OnlyCase => say!(self, "only-case"),
            Symptom::QuestionMarks => say!(self, "question-marks"),
            Symptom::Mojibake => say!(self, "mojibake"),
            Symptom::OnlyPunctuation => say!(self, "only-punctuation"),
            Symptom::NewlineAfterBoard => say!(self, "blank-line"),
            Symptom::LinesJoined => say!(self, "lines-joined"),
            Symptom::NullInCells => say!(self, "null-shown"),
            Symptom::MarkTooFar => say!(self, "mark-too-far"),
            Symptom::MarkTooNear => say!(self, "mark-too-near"),
            Symptom::MoveIgnored => say!(self, "move-ignored"),
            Symptom::Transposed => say!(self, "transposed"),
            Symptom::TakenCellOverwritten => say!(self, "taken-overwritten"),
            Symptom::TakenCellCostsTurn => say!(self, "taken-costs-turn"),
            Symptom::NoBoardAfterTakenCell => say!(self, "taken-no-board"),
            Symptom::NoLastBoard => say!(self, "no-last-board"),
            Symptom::WrongTurn => say!(self, "wrong-turn"),
            Symptom::MissedWin => say!(self, "win-not-noticed"),
            Symptom::WinCalledDraw => say!(self, "win-called-draw"),
            Symptom::WrongWinner => say!(self, "wrong-winner"),
            Symptom::MissedDraw => say!(self, "missed-draw"),
            Symptom::FalseWin => say!(self, "false-win"),
            Symptom::EarlyDraw => say!(self, "early-draw"),
        }
    }

    pub fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Always(Symptom::QuestionMarks | Symptom::Mojibake) | Cause::NotUtf8 => {
                say!(self, "wrong-encoding")
            }
            Cause::Always(Symptom::NewlineAfterBoard) => say!(self, "newline-in-to-string"),
            Cause::Always(Symptom::LinesJoined) => say!(self, "print-for-println"),
            Cause::Always(Symptom::NullInCells) => say!(self, "null-in-cells"),
            Cause::Always(Symptom::MoveIgnored) => say!(self, "no-move-accepted"),
            Cause::Always(symptom) => self.symptom(symptom),
            Cause::WinsNeverNoticed(player, line) => {
                let wins = player
                    .map_or_else(|| say!(self, "all-wins"), |player| say!(self, "wins-of", player));
                say!(
                    self,
                    "never-noticed",
                    wins = line.map_or_else(|| wins.clone(), |line| self.wins_on(&wins, line))
                )
            }
            Cause::Console(fault) => self.fault(fault),
            Cause::NinthMoveWinIsDraw => say!(self, "ninth-move"),
            Cause::DoubleLineNeverNoticed => say!(self, "double-line"),
            Cause::Missing(member) => say!(self, "missing", declaration = member.declaration()),
            Cause::WrongType(member) => {
                say!(self, "wrong-type", declaration = member.declaration())
            }
            Cause::NotPublic(member) => {
                say!(self, "not-public", declaration = member.declaration())
            }
            Cause::SharedState => say!(self, "shared-state"),
            Cause::BoardNeverMade => say!(self, "board-never-made"),
            Cause::ChangesTheGame => say!(self, "changes-the-game"),
            Cause::Inverted => say!(self, "inverted"),
            Cause::StringsByIdentity => say!(self, "strings-by-identity"),
            Cause::TurnsEnforced => say!(self, "turns-enforced"),
            Cause::OffBoardNotRefused => say!(self, "off-board-not-refused"),
            Cause::OtherPlayerNotRefused => say!(self, "other-player-not-refused"),
            Cause::WinDoesNotFinish => say!(self, "win-does-not-finish"),
            Cause::LineWrapsRound => say!(self, "line-wraps-round"),
            Cause::FalseLine([a, b, c]) => say!(self, "false-line", a, b, c),
            Cause::QuestionMarksInSource => say!(self, "question-marks-in-source"),
            Cause::GarbledSource => say!(self, "garbled-source"),
            Cause::CannotStart => say!(self, "stops-at-once"),
            Cause::NextInt => say!(self, "next-int"),
            Cause::NotSplitAtComma => say!(self, "not-split"),
            Cause::CharacterAsNumber => say!(self, "character-as-number"),
            Cause::CellsFromZero => say!(self, "cells-from-zero"),
            Cause::OneSubtractedTwice => say!(self, "subtracted-twice"),
            Cause::OStarts => say!(self, "o-starts"),
            Cause::TurnNeverPasses => say!(self, "turn-never-passes"),
            Cause::RefusedMovesCounted => say!(self, "refusals-counted"),
            Cause::EmptyLineEndsSearch => say!(self, "empty-line-ends-search"),
            Cause::EqualsOnNull => say!(self, "equals-on-null"),
            Cause::AndForOr => say!(self, "and-for-or"),
            Cause::StopsAtTakenCell => say!(self, "taken-stops"),
            Cause::NewScannerEachMove => say!(self, "new-scanner"),
            Cause::ReadsOnlyFirstMove => say!(self, "only-first-move"),
        }
    }

    fn wins_on(self, wins: &str, line: Line) -> String {
        match line {
            Line::Row(0) => say!(self, "in-top-row", wins),
            Line::Row(1) => say!(self, "in-middle-row", wins),
            Line::Row(_) => say!(self, "in-bottom-row", wins),
            Line::Column(0) => say!(self, "in-left-column", wins),
            Line::Column(1) => say!(self, "in-middle-column", wins),
            Line::Column(_) => say!(self, "in-right-column", wins),
            Line::Falling => say!(self, "in-diagonal", wins, from = "1,1", to = "3,3"),
            Line::Rising => say!(self, "in-diagonal", wins, from = "1,3", to = "3,1"),
        }
    }
}
