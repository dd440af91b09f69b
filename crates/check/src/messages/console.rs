//! The messages about console games.

use noughts_game::Cell;
use noughts_i18n::{Lang, printable, say};

use crate::console::{Advice, AdviceKind, Effect, NotUnderstoodReason};
use crate::fault::{Fault, Rule};
use crate::grid::Line;
use crate::sandbox::Ending;
use crate::submission::language::{Definition, Download, Language, Runtime};

/// Describes a fault, as part of a sentence.
pub fn fault(fault: Fault, lang: Lang) -> String {
    let from_one = |cell: Cell| (cell.row() + 1, cell.column() + 1);
    match fault {
        Fault::MarkMisplaced(cell) => {
            let (row, column) = from_one(cell);
            say!(lang, "console-misplaced", row, column)
        }
        Fault::MoveIgnored(None) => say!(lang, "move-ignored"),
        Fault::MoveIgnored(Some(cell)) => {
            let (row, column) = from_one(cell);
            say!(lang, "console-refused", row, column)
        }
        Fault::CannotStart => say!(lang, "stops-at-once"),
        Fault::Erratic => say!(lang, "console-crash-now-and-then"),
        Fault::MovesOutOfTurn => say!(lang, "console-moves-twice"),
        Fault::Hangs(rule) => say!(lang, "console-hangs", when = moment(rule, lang)),
        Fault::PrintsForEver(rule) => {
            say!(lang, "console-prints-for-ever", when = moment(rule, lang))
        }
        Fault::ComputerOverwrites => say!(lang, "computer-overwrites"),
        Fault::ComputerSkipsTurn => say!(lang, "computer-skips-turn"),
        Fault::ComputerMovesTwice => say!(lang, "computer-moves-twice"),
        Fault::ComputerMovesAfterWin => say!(lang, "computer-moves-after-win"),
        Fault::Beaten => say!(lang, "computer-can-be-beaten"),
        Fault::LastMarkNotDrawn => say!(lang, "console-last-mark-missing"),
        Fault::MarkChanges => say!(lang, "console-mark-changes"),
        Fault::WrongTurn => say!(lang, "wrong-turn"),
        Fault::CrashAtMove => say!(lang, "console-crash-at-move"),
        Fault::TakenCellOverwritten => say!(lang, "taken-overwritten"),
        Fault::TakenCellCostsTurn => say!(lang, "taken-costs-turn"),
        Fault::StopsAtTakenCell => say!(lang, "console-taken-stops"),
        Fault::TakenCellSpoilsGame => say!(lang, "console-taken-spoils"),
        Fault::MissedWin => say!(lang, "win-not-noticed"),
        Fault::WinsNeverNoticed(mark, line) => {
            let what = line.map_or_else(|| say!(lang, "console-a-win"), |line| wins_on(line, lang));
            match mark {
                Some(mark) => say!(lang, "console-never-for", what, mark = printable(mark)),
                None => say!(lang, "console-never", what),
            }
        }
        Fault::PlaysOnAfterWin => say!(lang, "console-plays-on-after-win"),
        Fault::NinthMoveWinIsDraw => say!(lang, "ninth-move"),
        Fault::WinCalledDraw => say!(lang, "win-called-draw"),
        Fault::WinNotAnnounced => say!(lang, "console-win-not-announced"),
        Fault::FalseWin => say!(lang, "false-win"),
        Fault::CrashAtWin => say!(lang, "console-crash-at-win"),
        Fault::WrongWinner => say!(lang, "wrong-winner"),
        Fault::MissedDraw => say!(lang, "missed-draw"),
        Fault::DrawLikeWin => say!(lang, "console-draw-like-win"),
        Fault::OutputEnds => say!(lang, "output-ends"),
        Fault::OutputAfterEnd => say!(lang, "output-after-end"),
        Fault::Spacing => say!(lang, "only-spacing"),
        Fault::Capitals => say!(lang, "only-case"),
        Fault::Punctuation => say!(lang, "only-punctuation"),
        Fault::QuestionMarks => say!(lang, "question-marks"),
        Fault::GarbledCharacters => say!(lang, "mojibake"),
        Fault::ToStringEndsInNewline => say!(lang, "blank-line"),
        Fault::PrintForPrintln => say!(lang, "lines-joined"),
        Fault::NullInCells => say!(lang, "null-shown"),
        Fault::MarkTooFar => say!(lang, "mark-too-far"),
        Fault::MarkTooNear => say!(lang, "mark-too-near"),
        Fault::RowAndColumnSwapped => say!(lang, "transposed"),
        Fault::NoBoardAfterTakenCell => say!(lang, "taken-no-board"),
        Fault::NoLastBoard => say!(lang, "no-last-board"),
        Fault::EarlyDraw => say!(lang, "early-draw"),
        Fault::CrashAtDraw => say!(lang, "console-crash-at-draw"),
    }
}

fn moment(rule: Rule, lang: Lang) -> String {
    match rule {
        Rule::Moves => say!(lang, "console-after-move"),
        Rule::Taken => say!(lang, "console-after-taken"),
        Rule::Wins | Rule::Result => say!(lang, "console-after-win"),
        Rule::Draw => say!(lang, "console-after-draw"),
    }
}

fn wins_on(line: Line, lang: Lang) -> String {
    match line {
        Line::Row(0) => say!(lang, "console-top-row"),
        Line::Row(1) => say!(lang, "console-middle-row"),
        Line::Row(_) => say!(lang, "console-bottom-row"),
        Line::Column(0) => say!(lang, "console-left-column"),
        Line::Column(1) => say!(lang, "console-middle-column"),
        Line::Column(_) => say!(lang, "console-right-column"),
        Line::Falling => say!(lang, "console-falling-diagonal"),
        Line::Rising => say!(lang, "console-rising-diagonal"),
    }
}

pub fn not_understood(reason: NotUnderstoodReason, lang: Lang) -> String {
    let why = match reason {
        NotUnderstoodReason::NoMain => say!(lang, "console-no-main"),
        NotUnderstoodReason::NoTerminal => say!(lang, "console-no-terminal"),
        NotUnderstoodReason::ReadsNothing(Ending::TimedOut) => say!(lang, "console-never-reads"),
        NotUnderstoodReason::ReadsNothing(Ending::EndlessOutput) => say!(lang, "endless-output"),
        NotUnderstoodReason::ReadsNothing(_) => say!(lang, "console-ends-unread"),
        NotUnderstoodReason::Computer => say!(lang, "console-computer"),
        NotUnderstoodReason::Erratic => say!(lang, "console-erratic"),
        NotUnderstoodReason::Crashes => say!(lang, "console-crashes-unplayed"),
        NotUnderstoodReason::NoMoves => say!(lang, "console-no-moves"),
        NotUnderstoodReason::NoCells => say!(lang, "console-no-cells"),
        NotUnderstoodReason::Unseen(rule) => say!(lang, "console-unseen", criterion = rule.id()),
    };
    format!("{} {why}", say!(lang, "console-not-judged"))
}

/// Returns advice on an option that may help, if there is one.
pub fn next_step(reason: NotUnderstoodReason, lang: Lang) -> Option<String> {
    match reason {
        NotUnderstoodReason::ReadsNothing(Ending::TimedOut) => {
            Some(say!(lang, "console-try-timeout"))
        }
        NotUnderstoodReason::ReadsNothing(Ending::Exited(1..)) => {
            Some(say!(lang, "console-try-folder"))
        }
        NotUnderstoodReason::Erratic
        | NotUnderstoodReason::NoMain
        | NotUnderstoodReason::NoTerminal
        | NotUnderstoodReason::ReadsNothing(_) => None,
        NotUnderstoodReason::Computer
        | NotUnderstoodReason::Crashes
        | NotUnderstoodReason::NoMoves
        | NotUnderstoodReason::NoCells
        | NotUnderstoodReason::Unseen(_) => Some(say!(lang, "console-try-hints")),
    }
}

pub fn advice(advice: &Advice, typed: &str, lang: Lang) -> String {
    let input = match advice.kind {
        AdviceKind::SecondRound => say!(lang, "console-second-round", typed),
        AdviceKind::NinthMove => say!(lang, "console-ninth-move"),
        AdviceKind::Junk => say!(lang, "console-junk", typed),
        AdviceKind::OffBoard => say!(lang, "console-off-board", typed),
    };
    let effect = match advice.effect {
        Effect::Crashes => say!(lang, "console-crashes", input),
        Effect::OldBoard => say!(lang, "console-old-board", input),
        Effect::NotDrawn => say!(lang, "console-not-drawn", input),
        Effect::Ends => say!(lang, "console-ends", input),
        Effect::Loops => say!(lang, "console-loops", input),
        Effect::CostsTurn => say!(lang, "console-costs-turn", input),
        Effect::PlacesMark => say!(lang, "console-places-mark", input),
    };
    say!(lang, "console-advice", effect)
}

/// Returns a message that says what to install for a language.
pub fn missing_tool(language: Language, lang: Lang) -> String {
    let Definition { name: language, programs, download, runtime, .. } = language.definition();
    let programs = programs.join(", ");
    match (runtime, download) {
        (Runtime::Jdk, _) => say!(lang, "no-jdk", version = crate::java::OLDEST_VERSION),
        (_, Download::Website(website)) => say!(lang, "no-toolchain", language, programs, website),
        (Runtime::Interpreter(_), Download::Package(package)) => {
            say!(lang, "no-interpreter", language, programs, package)
        }
        (Runtime::Compiler(_), Download::Package(package)) => {
            say!(lang, "no-compiler", language, programs, package)
        }
    }
}
