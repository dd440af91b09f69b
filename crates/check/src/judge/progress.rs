//! Follows one game on the screens: whether each mark lands, and where the program ends it.

use noughts_game::{Cell, Player};

use super::baseline::Baseline;
use super::transcript::{GameKind, Reply, Transcript};
use crate::fault::{Fault, Rule};
use crate::games::position::{self, is_certain_draw, is_over, marks, mover, winner};
use crate::grid::Grid;
use crate::parse::text::{has_word, mentions_winning};
use crate::sandbox::Ending;
use strum::IntoStaticStr;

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

    /// Checks what only a prescribed game must do: show the board after every line, ask the right
    /// player, and play on to the end. Returns `None` if the reply does all that.
    fn prescribed_reply(&self, seen: usize, turn: usize) -> Option<Progress> {
        let (reply, expected) = (&self.replies[turn], self.positions[turn + 1]);
        let is_taken = self.transcript.is_taken(turn);
        let is_told = self.baseline.new_lines(reply).into_iter().any(has_word);
        let has_exited = reply.ending.is_some()
            && !reply.has_crashed
            && reply.ending != Some(Ending::TimedOut)
            && reply.ending != Some(Ending::EndlessOutput);
        let is_shown = reply.boards.contains(&expected);
        let fault = match reply.boards.last() {
            _ if has_exited && !is_told && !is_taken && (is_shown || reply.boards.is_empty()) => {
                Fault::OutputEnds
            }
            _ if is_shown && is_over(expected) => return None,
            _ if is_shown && reply.ending.is_some() && is_told => {
                return Some(Progress::Ends(turn, AfterGame::Exits));
            }
            _ if is_shown && reply.prompted != Some(mover(expected).other()) => return None,
            _ if is_shown && is_taken => Fault::TakenCellCostsTurn,
            _ if is_shown => Fault::WrongTurn,
            None if is_over(expected) && is_told => Fault::NoLastBoard,
            None if is_over(expected) => return Some(self.end(turn)),
            None if reply.ending.is_some() => return Some(self.stop(turn)),
            None if is_taken => Fault::NoBoardAfterTakenCell,
            None => Fault::MoveIgnored(None),
            Some(board) if is_taken && self.positions[turn + 1..].contains(board) => {
                Fault::NoBoardAfterTakenCell
            }
            Some(&board) if board == expected.transposed() => Fault::RowAndColumnSwapped,
            Some(&board) if board == self.positions[turn] => Fault::MoveIgnored(None),
            Some(&board) if turn == 0 && board == expected.shifted(1) => Fault::MarkTooFar,
            Some(&board) if turn == 0 && board == expected.shifted(-1) => Fault::MarkTooNear,
            Some(&board) => return Some(self.deviation(seen, turn, board)),
        };
        Some(Progress::Fails(turn, fault))
    }

    /// Checks that the computer answers a legal move with exactly one legal move, and makes none
    /// otherwise. Returns `None` if the reply shows nothing else.
    fn computer_reply(&self, seen: usize, turn: usize, human: Player) -> Option<Progress> {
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
            (_, Some(board)) => {
                Progress::Fails(turn, self.wrong_against_computer(seen, turn, board, human))
            }
            _ if reply.ending.is_some() => self.stop(turn),
            _ if self.baseline.asks_move(reply) && reply.boards.contains(&after_human) => {
                Progress::Fails(turn, Fault::ComputerSkipsTurn)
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

    /// Finds a turn before `turn` at which the program did not ask for the next move.
    fn interruption(&self, seen: usize, turn: usize) -> Option<Progress> {
        (seen.saturating_sub(1)..turn).filter(|&turn| !self.transcript.is_taken(turn)).find_map(
            |turn| {
                let reply = &self.replies[turn];
                let has_new_lines = !self.baseline.new_lines(reply).is_empty();
                let afterwards = match self.starts_again(turn) {
                    true if has_new_lines => AfterGame::StartsAgain,
                    _ if !self.baseline.asks_move(reply) && !self.baseline.refuses(reply) => {
                        AfterGame::Asks
                    }
                    _ => return None,
                };
                Some(
                    match afterwards == AfterGame::StartsAgain || self.baseline.tells_ending(reply)
                    {
                        true => self.early_end(turn, afterwards),
                        false if is_certain_draw(self.positions[turn + 1]) => {
                            Progress::Ends(turn, afterwards)
                        }
                        false => Progress::Unclear(turn),
                    },
                )
            },
        )
    }

    /// A program may call a draw as soon as it is certain, or fill in the last free cell itself.
    fn early_end(&self, turn: usize, afterwards: AfterGame) -> Progress {
        if is_certain_draw(self.positions[turn + 1]) || self.is_filled_in(turn) {
            Progress::Ends(turn, afterwards)
        } else {
            Progress::Fails(turn, Fault::FalseWin)
        }
    }

    fn is_filled_in(&self, turn: usize) -> bool {
        let position = self.positions[turn + 1];
        marks(position) == 8 && self.replies[turn].boards.contains(&position::finished(position))
    }

    /// Whether a new game has begun after this turn.
    fn starts_again(&self, turn: usize) -> bool {
        let is_first_move = |board: &Grid| {
            marks(*board) == 1 && turn > 0 && board.mark(self.turns[turn + 1]).is_some()
        };
        self.baseline.shows_new_board(&self.replies[turn])
            && self.baseline.asks_move(&self.replies[turn])
            || self.replies.get(turn + 1).is_some_and(|next| next.boards.iter().any(is_first_move))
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
            let is_changed = |&cell: &Cell| {
                self.positions[seen].mark(cell).is_some_and(|mark| board.mark(cell) != Some(mark))
            };
            return if simulate(|grid, _, _| grid) {
                Progress::Fails(turn, Fault::TakenCellCostsTurn)
            } else if simulate(|grid, cell, player| grid.with(cell, Some(player)))
                || self.turns[seen..=turn].iter().any(is_changed) && marks(board) > 1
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

    /// Classifies a turn at which the program stopped though the game was not over.
    fn stop(&self, turn: usize) -> Progress {
        let reply = &self.replies[turn];
        let rule = if self.transcript.is_taken(turn) { Rule::Taken } else { Rule::Moves };
        let is_excused = reply.has_crashed && reply.has_outside_error;
        if is_excused || !self.was_asked(turn) {
            Progress::Unclear(turn)
        } else if reply.ending == Some(Ending::TimedOut) && !self.baseline.tells_ending(reply) {
            Progress::Fails(turn, Fault::Hangs(rule))
        } else if reply.ending == Some(Ending::EndlessOutput) && !self.baseline.tells_ending(reply)
        {
            Progress::Fails(turn, Fault::PrintsForEver(rule))
        } else if self.transcript.is_taken(turn) {
            Progress::Fails(turn, Fault::StopsAtTakenCell)
        } else if reply.has_crashed && !self.baseline.tells_ending(reply) {
            Progress::Fails(turn, Fault::CrashAtMove)
        } else {
            self.early_end(turn, AfterGame::Exits)
        }
    }

    /// Classifies the turn that ends the game.
    fn end(&self, turn: usize) -> Progress {
        let (reply, is_won) = (&self.replies[turn], winner(self.positions[turn + 1]).is_some());
        let is_told = self.baseline.new_lines(reply).into_iter().any(has_word);
        let crash =
            Progress::Fails(turn, if is_won { Fault::CrashAtWin } else { Fault::CrashAtDraw });
        let rule = if is_won { Rule::Wins } else { Rule::Draw };
        match reply.ending {
            Some(Ending::EndlessOutput) => Progress::Fails(turn, Fault::PrintsForEver(rule)),
            Some(_) if is_told => Progress::Ends(turn, AfterGame::Exits),
            Some(Ending::TimedOut) => Progress::Fails(turn, Fault::Hangs(rule)),
            Some(_) if reply.has_crashed && reply.has_outside_error => Progress::Unclear(turn),
            Some(_) if reply.has_crashed => crash,
            Some(_) => Progress::Ends(turn, AfterGame::Exits),
            None => match self.afterwards(turn) {
                Some(afterwards) => Progress::Ends(turn, afterwards),
                None if !is_won => Progress::Fails(turn, Fault::MissedDraw),
                // A program that announces false wins too has made those words part of its baseline.
                None if is_told
                    || self.baseline.unseen_lines(reply).into_iter().any(mentions_winning) =>
                {
                    Progress::Fails(turn, Fault::PlaysOnAfterWin)
                }
                None => Progress::Fails(turn, Fault::MissedWin),
            },
        }
    }

    /// Returns what a program that keeps running does after the game, or `None` if it plays on.
    fn afterwards(&self, turn: usize) -> Option<AfterGame> {
        let (baseline, over) = (self.baseline, self.positions[turn + 1]);
        let (reply, next) = (&self.replies[turn], self.replies.get(turn + 1)?);
        let typed = self.turns[turn + 1];
        let is_played = |board: &Grid| {
            let changed = differences(*board, over);
            // A computer may have answered the move.
            changed == [typed]
                || changed.contains(&typed) && changed.iter().all(|&it| over.mark(it).is_none())
        };
        // A program without a prompt may only be waiting for Enter before it stops.
        let is_asked =
            baseline.asks_move(reply) && (baseline.has_prompt(reply) || next.ending.is_none());
        let is_refused = baseline.asks_move(next)
            && baseline.new_lines(next).iter().all(|line| baseline.new_lines(reply).contains(line))
            && baseline.refuses(next);
        if next.boards.iter().any(is_played) {
            None
        } else if self.starts_again(turn) {
            Some(AfterGame::StartsAgain)
        } else if baseline.offers_choice(reply) || baseline.shows_new_board(next) {
            Some(AfterGame::Asks)
        } else if is_asked || is_refused {
            None
        } else {
            Some(AfterGame::Asks)
        }
    }
}

fn differences(one: Grid, other: Grid) -> Vec<Cell> {
    position::cells().filter(|&cell| one.mark(cell) != other.mark(cell)).collect()
}
