//! Hints, what a move does, and the line behind it.

use noughts_game::coach::{Hint, Reason};
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player, Rule};
use noughts_i18n::{phrase, say};

use super::{Formatter, sentences};

/// With a line of this length, shapes have names of their own.
const FIVE: usize = 5;

impl Formatter {
    pub fn hint(self, hint: &Hint, mover: Player) -> String {
        say!(self, "hint", cell = self.cell(hint.cell), reason = self.explained(hint, mover))
    }

    /// Says what the hint's move does, and who wins with best play unless the reason implies that.
    pub(crate) fn explained(self, hint: &Hint, mover: Player) -> String {
        use Reason::*;
        let implies_the_result =
            matches!(hint.reason, Wins(_) | Forks(_) | ChainOfFours(_) | ForcesWin | AllLose);
        let won =
            hint.value.filter(|value| value.outcome() != Outcome::Draw && !implies_the_result);
        let reason = say!(self, "that", reason = self.reason(&hint.reason, hint.value, mover));
        sentences([Some(reason), won.map(|value| self.verdict(value))])
    }

    /// Says what a move does, in words that follow "That" or "which".
    pub(crate) fn reason(self, reason: &Reason, value: Option<Value>, mover: Player) -> String {
        let other = mover.other();
        let is_five = self.rules.line_length() == FIVE;
        match reason {
            Reason::Wins(line) => say!(self, "wins-now", line = self.line(line)),
            Reason::Blocks(line) => say!(self, "blocks", other, line = self.line(line)),
            Reason::Forks(cells) if cells.len() == 2 => {
                say!(self, "forks", cells = self.cells(cells, phrase!("and")))
            }
            Reason::Forks(cells) => {
                say!(self, "forks-widely", cells = self.cells(cells, phrase!("and")))
            }
            Reason::Threatens(cell) if is_five => {
                say!(self, "makes-a-four", cell = self.cell(*cell))
            }
            Reason::Threatens(cell) => say!(self, "threatens", cell = self.cell(*cell)),
            Reason::ChainOfFours(cells) if is_five => {
                say!(self, "chain-of-fours", cells = self.cells(cells, phrase!("and")))
            }
            Reason::ChainOfFours(cells) => {
                say!(self, "chain-of-threats", cells = self.cells(cells, phrase!("and")))
            }
            Reason::OpenThrees(threes) => match &threes[..] {
                [one, another, ..] => {
                    say!(
                        self,
                        "makes-threes",
                        three = self.three(),
                        one = self.span(one),
                        another = self.span(another)
                    )
                }
                _ => say!(
                    self,
                    "makes-a-three",
                    three = self.three(),
                    span = self.span(&threes.concat())
                ),
            },
            Reason::BlocksThree(three) => {
                say!(self, "blocks-a-three", other, three = self.three(), span = self.span(three))
            }
            Reason::StopsFork(cell) => say!(self, "stops-fork", other, cell = self.cell(*cell)),
            Reason::OutrunsFork(cell) => say!(self, "outruns-fork", other, cell = self.cell(*cell)),
            Reason::WinsBoard(board) => say!(self, "wins-board", board = self.small_board(*board)),
            Reason::BlocksBoard(board) => {
                say!(self, "blocks-board", other, board = self.small_board(*board))
            }
            Reason::ThreatensBoard(board) => {
                say!(self, "threatens-board", board = self.small_board(*board))
            }
            Reason::SendsToSafeBoard(board) => {
                say!(self, "sends-to-safe-board", other, board = self.small_board(*board))
            }
            Reason::ForcesWin => say!(self, "forces-win", soon = self.how_soon(value)),
            Reason::Draws { unlike } => match unlike.map(|cell| self.cell(cell)) {
                // Under the other rules a game can be won without any fork.
                Some(cell) if self.rules.rule() == Rule::Normal => {
                    say!(self, "draws-unlike-fork", cell, other)
                }
                Some(cell) => say!(self, "draws-unlike", cell, other),
                None => say!(self, "draws"),
            },
            Reason::AllDraw => say!(self, "all-draw"),
            Reason::AllLose => say!(self, "all-lose", other, soon = self.how_soon(value)),
            Reason::Unproved | _ => say!(self, "looks-best"),
        }
    }

    /// Returns the name for an open line that is two marks short of winning.
    pub(crate) fn three(self) -> String {
        match self.rules.line_length() {
            FIVE => say!(self, "open-three"),
            length => say!(self, "open-line-of", count = length - 2),
        }
    }

    /// All the moves of a line, with who makes each.
    pub fn line_of_play(self, first: Player, line: &[Cell]) -> String {
        let moves = [first, first.other()].into_iter().cycle().zip(line);
        let moves: Vec<_> = moves
            .map(|(player, &cell)| format!("{} {}", self.player(player), self.cell(cell)))
            .collect();
        moves.join("; ")
    }
}
