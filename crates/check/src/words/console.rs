//! What is said of any console game.

use noughts_game::Cell;
use noughts_words::{printable, say};

use super::Words;
use crate::console::{Advice, Doubt, Effect, Fault, Stray};
use crate::grid::Line;
use crate::handin::language::Language;
use crate::run::Ending;

impl Words {
    /// As part of a sentence.
    pub fn fault(self, fault: Fault) -> String {
        let from_one = |cell: Cell| (cell.row() + 1, cell.column() + 1);
        match fault {
            Fault::Misplaced(cell) => {
                let (row, column) = from_one(cell);
                say!(self, "console-misplaced", row, column)
            }
            Fault::Refused(cell) => {
                let (row, column) = from_one(cell);
                say!(self, "console-refused", row, column)
            }
            Fault::MarkChanges => say!(self, "console-mark-changes"),
            Fault::WrongTurn => say!(self, "console-wrong-turn"),
            Fault::CrashAtMove => say!(self, "console-crash-at-move"),
            Fault::Overwritten => say!(self, "taken-overwritten"),
            Fault::CostsTurn => say!(self, "taken-costs-turn"),
            Fault::TakenStopsGame => say!(self, "console-taken-stops"),
            Fault::TakenSpoilsGame => say!(self, "console-taken-spoils"),
            Fault::MissedWin => say!(self, "console-missed-win"),
            Fault::NeverNoticed(mark, line) => {
                let what = line.map_or_else(|| say!(self, "console-a-win"), |line| self.line(line));
                match mark {
                    Some(mark) => say!(self, "console-never-for", what, mark = printable(mark)),
                    None => say!(self, "console-never", what),
                }
            }
            Fault::PlaysOnAfterWin => say!(self, "console-plays-on-after-win"),
            Fault::NinthMoveWinIsDraw => say!(self, "ninth-move"),
            Fault::WinCalledDraw => say!(self, "console-win-like-draw"),
            Fault::EndsWithoutLine => say!(self, "console-ends-without-line"),
            Fault::CrashAtWin => say!(self, "console-crash-at-win"),
            Fault::WrongWinner => say!(self, "wrong-winner"),
            Fault::PlaysOnWhenFull => say!(self, "console-plays-on-when-full"),
            Fault::DrawLikeWin => say!(self, "console-draw-like-win"),
            Fault::CrashAtDraw => say!(self, "console-crash-at-draw"),
        }
    }

    fn line(self, line: Line) -> String {
        match line {
            Line::Row(0) => say!(self, "console-top-row"),
            Line::Row(1) => say!(self, "console-middle-row"),
            Line::Row(_) => say!(self, "console-bottom-row"),
            Line::Column(0) => say!(self, "console-left-column"),
            Line::Column(1) => say!(self, "console-middle-column"),
            Line::Column(_) => say!(self, "console-right-column"),
            Line::Falling => say!(self, "console-falling-diagonal"),
            Line::Rising => say!(self, "console-rising-diagonal"),
        }
    }

    pub fn doubt(self, doubt: Doubt) -> String {
        let why = match doubt {
            Doubt::NoMain => say!(self, "console-no-main"),
            Doubt::NoTerminal => say!(self, "console-no-terminal"),
            Doubt::ReadsNothing(Ending::TimedOut) => say!(self, "console-never-reads"),
            Doubt::ReadsNothing(Ending::EndlessOutput) => say!(self, "endless-output"),
            Doubt::ReadsNothing(_) => say!(self, "console-ends-unread"),
            Doubt::Computer => say!(self, "console-computer"),
            Doubt::NoMoves => say!(self, "console-no-moves"),
            Doubt::NoCells => say!(self, "console-no-cells"),
            Doubt::Unseen(rule) => say!(self, "console-unseen", criterion = rule.id()),
        };
        format!("{} {why}", say!(self, "console-not-judged"))
    }

    /// The option that would help.
    pub fn remedy(self, doubt: Doubt) -> Option<String> {
        match doubt {
            Doubt::ReadsNothing(Ending::TimedOut) => Some(say!(self, "console-try-timeout")),
            Doubt::NoMain | Doubt::NoTerminal | Doubt::ReadsNothing(_) => None,
            Doubt::Computer => Some(say!(self, "console-try-menu")),
            Doubt::NoMoves | Doubt::NoCells | Doubt::Unseen(_) => {
                Some(say!(self, "console-try-hints"))
            }
        }
    }

    pub fn advice(self, advice: &Advice, typed: &str) -> String {
        let input = match advice.stray {
            Stray::Junk => say!(self, "console-junk", typed),
            Stray::OffBoard => say!(self, "console-off-board", typed),
        };
        let effect = match advice.effect {
            Effect::Crashes => say!(self, "console-crashes", input),
            Effect::Ends => say!(self, "console-ends", input),
            Effect::Loops => say!(self, "console-loops", input),
            Effect::CostsTurn => say!(self, "console-costs-turn", input),
            Effect::PlacesMark => say!(self, "console-places-mark", input),
        };
        say!(self, "console-advice", effect)
    }

    /// What to install.
    pub fn lacking(self, language: Language) -> String {
        match language {
            Language::Python => say!(self, "no-python"),
            Language::JavaScript => say!(self, "no-node"),
            Language::C => say!(self, "no-compiler", language = "C", programs = "cc, gcc, clang"),
            Language::Cpp => {
                say!(self, "no-compiler", language = "C++", programs = "c++, g++, clang++")
            }
            Language::Java => say!(self, "no-jdk", version = crate::java::OLDEST_VERSION),
        }
    }
}
