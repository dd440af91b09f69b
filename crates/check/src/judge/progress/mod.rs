//! Follows one game on the screens: whether each mark lands, and where the program ends it.

mod computer;
mod game_end;
mod prescribed;

use noughts_game::{Cell, Player};
use strum::IntoStaticStr;

use super::baseline::Baseline;
use super::transcript::{GameKind, Reply, Transcript};
use crate::fault::Fault;
use crate::games::position::{self, is_over, marks, mover};
use crate::grid::Grid;

/// How far a game went right. The number is the index of the deciding turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// The game ended where the rules end it, or where nobody could win any more.
    Ends(usize, AfterGame),
    /// The game is not over, and the program rightly asks for another move.
    Unfinished,
    /// The program broke a rule at this turn.
    Fails(usize, Fault),
    /// The screen could not be read at this turn.
    Unclear(usize),
}

/// What a program does once a game is over.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AfterGame {
    Exits,
    Asks,
    StartsAgain,
}

pub fn follow(transcript: &Transcript, baseline: &Baseline) -> Progress {
    let Transcript { turns, positions, replies, .. } = transcript;
    let length = positions.iter().position(|&grid| is_over(grid)).unwrap_or(turns.len());
    Follower { transcript, turns, positions, length, replies, baseline }.follow()
}

/// Compares one transcript with the correct positions, turn by turn.
struct Follower<'a> {
    transcript: &'a Transcript,
    turns: &'a [Cell],
    positions: &'a [Grid],
    /// The number of turns until the game is over.
    length: usize,
    replies: &'a [Reply],
    baseline: &'a Baseline<'a>,
}

impl Follower<'_> {
    fn follow(&self) -> Progress {
        // How many turns have been seen to go right.
        let mut seen = 0;
        for (turn, reply) in self.replies.iter().enumerate().take(self.length) {
            let progress = match self.transcript.kind {
                GameKind::TwoPlayers => None,
                GameKind::Prescribed => self.prescribed_reply(seen, turn),
                GameKind::AgainstComputer { human } => self.computer_reply(seen, turn, human),
            };
            if let Some(progress) = progress {
                return progress;
            }
            if !reply.boards.contains(&self.positions[turn + 1]) {
                if let Some(board) =
                    self.wrong_board(turn).filter(|_| self.transcript.human().is_none())
                {
                    return self
                        .interruption(seen, turn)
                        .unwrap_or_else(|| self.deviation(seen, turn, board));
                }
            } else if !self.transcript.is_taken(turn) {
                seen = turn + 1;
            }
        }
        let Some(last) = self.replies.len().min(self.length).checked_sub(1) else {
            return Progress::Unclear(0);
        };
        if let Some(turn) = (seen..last).find(|&turn| self.freezes(turn)) {
            Progress::Fails(turn + 1, Fault::StopsAtTakenCell)
        } else if let Some(progress) = self.interruption(seen, last) {
            progress
        } else if let Some(turn) = (seen..=last).find(|&turn| self.is_refused(turn)) {
            Progress::Fails(turn, Fault::MoveIgnored(Some(self.turns[turn])))
        } else if marks(self.positions[last + 1]) > marks(self.positions[seen]) + 2 {
            // A board may be left out at the end, or shown only once both have moved.
            Progress::Unclear(seen)
        } else if self.redraws_without_last_mark(last) {
            Progress::Fails(last, Fault::LastMarkNotDrawn)
        } else if is_over(self.positions[last + 1]) {
            self.end(last)
        } else if self.replies[last].ending.is_some() {
            self.stop(last)
        } else if seen == last + 1 {
            Progress::Unfinished
        } else {
            Progress::Unclear(last)
        }
    }

    /// Returns a shown board that matches no position of the game so far. A winning line may be
    /// struck out.
    fn wrong_board(&self, turn: usize) -> Option<Grid> {
        self.replies[turn].boards.iter().copied().rfind(|&board| self.is_wrong(turn, board))
    }

    fn is_wrong(&self, turn: usize, board: Grid) -> bool {
        let expected = self.positions[turn + 1];
        let lines = position::won_lines(expected);
        let is_struck = |cell| lines.iter().any(|line| line.cells().any(|own| own == cell));
        let has_new_lines = !self.baseline.new_lines(&self.replies[turn]).is_empty();
        let is_struck_out =
            has_new_lines && differences(board, expected).into_iter().all(is_struck);
        !is_struck_out && !self.positions[..=turn].contains(&board)
    }

    fn was_asked(&self, turn: usize) -> bool {
        turn == 0 || self.baseline.asks_move(&self.replies[turn - 1])
    }

    /// Whether the program, which answered every move, answers none after this try at a taken cell.
    fn freezes(&self, turn: usize) -> bool {
        let is_silent = |reply: &Reply| {
            reply.ending.is_none() && reply.boards.is_empty() && !self.baseline.has_prompt(reply)
        };
        let (before, after) = (&self.replies[..turn], &self.replies[turn + 1..]);
        self.transcript.is_taken(turn)
            && !before.iter().any(is_silent)
            && after.len() > 1
            && after.iter().all(is_silent)
    }

    /// Whether the board is drawn again after the ninth move, but without that move.
    /// A program that shows the old board after other moves too may just do so between two prompts.
    fn redraws_without_last_mark(&self, last: usize) -> bool {
        let shows_old_board = |turn: usize| {
            !self.transcript.is_taken(turn)
                && self.replies[turn].boards.contains(&self.positions[turn])
        };
        let reply = &self.replies[last];
        self.transcript.kind == GameKind::TwoPlayers
            && self.positions[last + 1].is_full()
            && reply.boards.iter().filter(|&&board| marks(board) > 0).eq([&self.positions[last]])
            && self.replies[last - 1].boards.contains(&self.positions[last])
            && self.was_asked(last)
            && !self.baseline.tells_ending(&self.replies[last - 1])
            && !(1..last).any(shows_old_board)
    }

    /// Whether a legal move is refused like a taken cell, or leaves the board unchanged.
    fn is_refused(&self, turn: usize) -> bool {
        let reply = &self.replies[turn];
        let is_unchanged = reply.boards.last() == Some(&self.positions[turn])
            && marks(self.positions[turn]) > 0
            && self.baseline.asks_move(reply)
            && !self.baseline.tells_ending(reply);
        !self.transcript.is_taken(turn)
            && self.was_asked(turn)
            && (is_unchanged || self.baseline.refuses(reply))
    }

    /// Finds the fault that explains this wrong `board`, in the turns since the last one that was
    /// `seen` to be right.
    fn deviation(&self, seen: usize, turn: usize, board: Grid) -> Progress {
        if self.is_filled_in(turn) {
            let has_stopped = self.replies[turn].ending.is_some();
            return Progress::Ends(
                turn,
                if has_stopped { AfterGame::Exits } else { AfterGame::Asks },
            );
        }
        let simulate = |on_taken: fn(Grid, Cell, Player) -> Grid| {
            let (mut grid, mut player) = (self.positions[seen], mover(self.positions[seen]));
            for &cell in &self.turns[seen..=turn] {
                let is_taken = grid.mark(cell).is_some();
                grid = if is_taken {
                    on_taken(grid, cell, player)
                } else {
                    grid.with(cell, Some(player))
                };
                player = player.other();
            }
            grid == board
        };
        if (seen..=turn).any(|turn| self.transcript.is_taken(turn)) {
            // Overwriting twice restores a mark, so a board that fits the simulation proves nothing
            // unless some cell that was tried has the other mark.
            let has_other_mark = |position: Grid, cell: Cell| {
                position.mark(cell).is_some_and(|mark| board.mark(cell) == Some(mark.other()))
            };
            let tries = (seen..=turn).filter(|&turn| self.transcript.is_taken(turn));
            let changes_mark_of = |position: Grid| {
                tries.clone().any(|turn| has_other_mark(position, self.turns[turn]))
            };
            return if simulate(|grid, _, _| grid) {
                Progress::Fails(turn, Fault::TakenCellCostsTurn)
            } else if simulate(|grid, cell, player| grid.with(cell, Some(player)))
                && changes_mark_of(self.positions[turn + 1])
                || changes_mark_of(self.positions[seen]) && marks(board) > 1
            {
                Progress::Fails(turn, Fault::TakenCellOverwritten)
            } else if (seen..=turn).all(|turn| self.was_asked(turn)) {
                Progress::Fails(turn, Fault::TakenCellSpoilsGame)
            } else {
                Progress::Unclear(turn)
            };
        }
        let (expected, cell) = (self.positions[turn + 1], self.turns[seen]);
        let wrong = differences(board, expected);
        let is_new = |cell: &Cell| self.turns[seen..=turn].contains(cell);
        if !(seen..=turn).all(|turn| self.was_asked(turn)) {
            Progress::Unclear(turn)
        } else if wrong.iter().all(|it| is_new(it) && board.mark(*it).is_some()) {
            Progress::Fails(turn, Fault::WrongTurn)
        } else if board.mark(cell).is_some() {
            Progress::Fails(turn, Fault::MarkChanges)
        } else if wrong.iter().all(is_new) {
            Progress::Fails(seen, Fault::MoveIgnored(Some(cell)))
        } else {
            Progress::Fails(turn, Fault::MarkMisplaced(cell))
        }
    }
}

fn differences(one: Grid, other: Grid) -> Vec<Cell> {
    position::cells().filter(|&cell| one.mark(cell) != other.mark(cell)).collect()
}
