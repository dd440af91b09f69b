//! Checks the moves that a program's computer makes.

use noughts_game::{Cell, Player};

use super::{AfterGame, Follower, Progress, differences};
use crate::fault::Fault;
use crate::games::position::{self, is_over, marks, mover};
use crate::grid::Grid;
use crate::parse::text::has_word;

impl Follower<'_> {
    /// Checks that the computer answers a legal move with exactly one legal move, and makes none
    /// otherwise. Returns `None` if the reply shows nothing else.
    pub(super) fn computer_reply(
        &self,
        seen: usize,
        turn: usize,
        human: Player,
    ) -> Option<Progress> {
        let (reply, expected) = (&self.replies[turn], self.positions[turn + 1]);
        let after_human = position::after(self.positions[turn], self.turns[turn]);
        // A board with at most one mark may be the start of the next game.
        let wrong = reply.boards.iter().copied().rfind(|&board| {
            marks(board) > 1
                && board != expected
                && board != after_human
                && self.is_wrong(turn, board)
        });
        if wrong.is_none() && (is_over(expected) || mover(expected) == human) {
            return None;
        }
        Some(match (self.interruption(seen, turn), wrong) {
            (Some(progress), _) => progress,
            _ if self.is_filled_in(turn) && mover(expected) == human => {
                Progress::Ends(turn, AfterGame::Exits)
            }
            (_, Some(board)) => match self.wrong_against_computer(seen, turn, board, human) {
                Fault::ComputerMovesTwice if self.has_unread_board(turn) => Progress::Unclear(turn),
                fault => Progress::Fails(turn, fault),
            },
            _ if reply.ending.is_some() => self.stop(turn),
            // The computer may have ended the game with a move that was never drawn.
            _ if turn > 0 && self.starts_again(turn) => Progress::Unclear(turn),
            _ if self.baseline.asks_move(reply) && reply.boards.contains(&after_human) => {
                // A first move that is overwritten leaves one mark, so that board was not `wrong`.
                let overwritten = after_human.with(self.turns[turn], Some(human.other()));
                if reply.boards.last() == Some(&overwritten) {
                    Progress::Fails(turn, Fault::ComputerOverwrites)
                } else {
                    Progress::Fails(turn, Fault::ComputerSkipsTurn)
                }
            }
            _ if self.is_refused(turn) && !reply.boards.contains(&after_human) => {
                Progress::Fails(turn, Fault::MoveIgnored(Some(self.turns[turn])))
            }
            _ if self.baseline.tells_ending(reply) && !self.baseline.asks_move(reply) => {
                self.early_end(turn, AfterGame::Asks)
            }
            _ => Progress::Unclear(turn),
        })
    }

    /// Whether some reply before this turn has a row of marks that is part of no board that was read.
    /// The computer's moves cannot be counted then.
    fn has_unread_board(&self, turn: usize) -> bool {
        let is_banner = |line| self.transcript.opening.iter().flatten().any(|it| it == line);
        let mut lines = self.replies[..turn].iter().flat_map(|reply| &reply.text);
        lines.any(|line| {
            !has_word(line)
                && line.len() >= 3
                && line.contains(char::is_alphabetic)
                && !is_banner(line)
        })
    }

    /// Finds the fault that explains a wrong `board` in a game against the computer.
    fn wrong_against_computer(
        &self,
        seen: usize,
        turn: usize,
        board: Grid,
        human: Player,
    ) -> Fault {
        let (before, typed) = (self.positions[turn], self.turns[turn]);
        let after_human = position::after(before, typed);
        let gained = |player| {
            let count =
                |grid: Grid| position::cells().filter(|&it| grid.mark(it) == Some(player)).count();
            count(board).saturating_sub(count(before))
        };
        let goes_to = |cell: Cell, player: Player| {
            after_human.mark(cell) == Some(player.other()) && board.mark(cell) == Some(player)
        };
        let tried: Vec<Cell> = (seen..=turn)
            .filter(|&it| self.transcript.is_taken(it))
            .map(|it| self.turns[it])
            .collect();
        let own_moves = usize::from(!self.transcript.is_taken(turn));
        let keeps_marks =
            differences(board, after_human).iter().all(|&it| after_human.mark(it).is_none());
        if tried.iter().any(|&cell| goes_to(cell, human)) {
            Fault::TakenCellOverwritten
        } else if !tried.is_empty() && gained(human.other()) > own_moves {
            Fault::TakenCellCostsTurn
        } else if position::cells().any(|cell| goes_to(cell, human.other())) {
            Fault::ComputerOverwrites
        } else if keeps_marks && is_over(after_human) {
            Fault::ComputerMovesAfterWin
        } else if keeps_marks && gained(human) == own_moves {
            Fault::ComputerMovesTwice
        } else if board.mark(typed).is_some() {
            Fault::MarkChanges
        } else if gained(human) > 0 {
            Fault::MarkMisplaced(typed)
        } else {
            Fault::MoveIgnored(Some(typed))
        }
    }
}
