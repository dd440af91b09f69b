//! Follows one game on the screens: whether each mark lands, and where the program ends it.

use noughts_game::{Cell, Player};

use super::routine::Routine;
use crate::console::findings::Afterwards;
use crate::console::play::{Record, Reply};
use crate::console::text::has_word;
use crate::fault::{Fault, Rule};
use crate::games::position::{self, is_dead, is_over, is_try, marks, mover, reached, winner};
use crate::grid::Grid;
use crate::run::Ending;

/// Each has the number of the turn at which it shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// Where the rules end it, or where nobody can win any more.
    Ends(usize, Afterwards),
    /// Rightly so, since it is not over.
    GoesOn,
    Breaks(usize, Fault),
    Unclear(usize),
}

pub fn follow(record: &Record, routine: &Routine) -> Course {
    let turns = &record.turns[..];
    let positions: Vec<Grid> = (0..=turns.len()).map(|count| reached(&turns[..count])).collect();
    let length = positions.iter().position(|&grid| is_over(grid)).unwrap_or(turns.len());
    Game { turns, positions, length, replies: &record.replies, routine }.follow()
}

struct Game<'a> {
    turns: &'a [Cell],
    /// Before each turn, and after the last.
    positions: Vec<Grid>,
    /// How many turns there are until it is over.
    length: usize,
    replies: &'a [Reply],
    routine: &'a Routine<'a>,
}

impl Game<'_> {
    fn follow(&self) -> Course {
        // How many turns have been seen to go right.
        let mut seen = 0;
        for (turn, reply) in self.replies.iter().enumerate().take(self.length) {
            if !reply.boards.contains(&self.positions[turn + 1]) {
                if let Some(board) = self.wrong_board(turn) {
                    return self
                        .interruption(seen, turn)
                        .unwrap_or_else(|| self.deviation(seen, turn, board));
                }
            } else if !is_try(self.turns, turn) {
                seen = turn + 1;
            }
        }
        let Some(last) = self.replies.len().min(self.length).checked_sub(1) else {
            return Course::Unclear(0);
        };
        if let Some(turn) = (seen..last).find(|&turn| self.freezes(turn)) {
            Course::Breaks(turn + 1, Fault::StopsAtTakenCell)
        } else if let Some(course) = self.interruption(seen, last) {
            course
        } else if let Some(turn) = (seen..=last).find(|&turn| self.is_refused(turn)) {
            Course::Breaks(turn, Fault::MoveIgnored(Some(self.turns[turn])))
        } else if marks(self.positions[last + 1]) > marks(self.positions[seen]) + 2 {
            // A board may be left out at the end, or shown only once both have moved.
            Course::Unclear(seen)
        } else if is_over(self.positions[last + 1]) {
            self.end(last)
        } else if self.replies[last].ending.is_some() {
            self.stop(last)
        } else if seen == last + 1 {
            Course::GoesOn
        } else {
            Course::Unclear(last)
        }
    }

    /// A board that is no position of this game so far. A winning line may be struck out.
    fn wrong_board(&self, turn: usize) -> Option<Grid> {
        let expected = self.positions[turn + 1];
        let lines = position::won_lines(expected);
        let is_struck = |cell| lines.iter().any(|line| line.cells().any(|own| own == cell));
        let has_news = !self.routine.news(&self.replies[turn]).is_empty();
        self.replies[turn].boards.iter().copied().rfind(|board| {
            let is_struck_out =
                has_news && differences(*board, expected).into_iter().all(is_struck);
            !is_struck_out && !self.positions[..=turn].contains(board)
        })
    }

    /// Where the program, before `turn`, did something else than ask for the next move.
    fn interruption(&self, seen: usize, turn: usize) -> Option<Course> {
        (seen.saturating_sub(1)..turn).filter(|&turn| !is_try(self.turns, turn)).find_map(|turn| {
            let reply = &self.replies[turn];
            let has_news = !self.routine.news(reply).is_empty();
            let afterwards = match self.starts_again(turn) {
                true if has_news => Afterwards::StartsAgain,
                _ if !self.routine.asks_move(reply) && !self.routine.refuses(reply) => {
                    Afterwards::Asks
                }
                _ => return None,
            };
            Some(match afterwards == Afterwards::StartsAgain || self.routine.tells_ending(reply) {
                true => self.early_end(turn, afterwards),
                false if is_dead(self.positions[turn + 1]) => Course::Ends(turn, afterwards),
                false => Course::Unclear(turn),
            })
        })
    }

    /// A program may call a draw as soon as it is certain, or fill in the last free cell itself.
    fn early_end(&self, turn: usize, afterwards: Afterwards) -> Course {
        if is_dead(self.positions[turn + 1]) || self.is_filled_in(turn) {
            Course::Ends(turn, afterwards)
        } else {
            Course::Breaks(turn, Fault::FalseWin)
        }
    }

    fn is_filled_in(&self, turn: usize) -> bool {
        marks(self.positions[turn + 1]) == 8
            && self.replies[turn].boards.contains(&self.positions[self.length])
    }

    /// Whether a new game has begun after this turn.
    fn starts_again(&self, turn: usize) -> bool {
        let is_first_move = |board: &Grid| {
            marks(*board) == 1 && turn > 0 && board.mark(self.turns[turn + 1]).is_some()
        };
        self.routine.shows_new_board(&self.replies[turn])
            && self.routine.asks_move(&self.replies[turn])
            || self.replies.get(turn + 1).is_some_and(|next| next.boards.iter().any(is_first_move))
    }

    fn was_asked(&self, turn: usize) -> bool {
        turn == 0 || self.routine.asks_move(&self.replies[turn - 1])
    }

    /// Whether the program, which answered every move, answers none after this try at a taken cell.
    fn freezes(&self, turn: usize) -> bool {
        let is_silent = |reply: &Reply| {
            reply.ending.is_none() && reply.boards.is_empty() && !self.routine.has_prompt(reply)
        };
        let (before, after) = (&self.replies[..turn], &self.replies[turn + 1..]);
        is_try(self.turns, turn)
            && !before.iter().any(is_silent)
            && after.len() > 1
            && after.iter().all(is_silent)
    }

    /// Whether a legal move gets what a taken cell gets, or leaves the board as it was.
    fn is_refused(&self, turn: usize) -> bool {
        let reply = &self.replies[turn];
        let is_unchanged = reply.boards.last() == Some(&self.positions[turn])
            && marks(self.positions[turn]) > 0
            && self.routine.asks_move(reply)
            && !self.routine.tells_ending(reply);
        !is_try(self.turns, turn)
            && self.was_asked(turn)
            && (is_unchanged || self.routine.refuses(reply))
    }

    /// Names the slip that gives exactly this `board`, in the turns since the last that was `seen`.
    fn deviation(&self, seen: usize, turn: usize, board: Grid) -> Course {
        if self.is_filled_in(turn) {
            let has_stopped = self.replies[turn].ending.is_some();
            return Course::Ends(
                turn,
                if has_stopped { Afterwards::Exits } else { Afterwards::Asks },
            );
        }
        let slip = |on_taken: fn(Grid, Cell, Player) -> Grid| {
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
        if (seen..=turn).any(|turn| is_try(self.turns, turn)) {
            let is_changed = |&cell: &Cell| {
                self.positions[seen].mark(cell).is_some_and(|mark| board.mark(cell) != Some(mark))
            };
            return if slip(|grid, _, _| grid) {
                Course::Breaks(turn, Fault::TakenCellCostsTurn)
            } else if slip(|grid, cell, player| grid.with(cell, Some(player)))
                || self.turns[seen..=turn].iter().any(is_changed) && marks(board) > 1
            {
                Course::Breaks(turn, Fault::TakenCellOverwritten)
            } else if self.was_asked(turn) {
                Course::Breaks(turn, Fault::TakenCellSpoilsGame)
            } else {
                Course::Unclear(turn)
            };
        }
        let (expected, cell) = (self.positions[turn + 1], self.turns[seen]);
        let wrong = differences(board, expected);
        let is_new = |cell: &Cell| self.turns[seen..=turn].contains(cell);
        if !(seen..=turn).all(|turn| self.was_asked(turn)) {
            Course::Unclear(turn)
        } else if wrong.iter().all(|it| is_new(it) && board.mark(*it).is_some()) {
            Course::Breaks(turn, Fault::WrongTurn)
        } else if board.mark(cell).is_some() {
            Course::Breaks(turn, Fault::MarkChanges)
        } else if wrong.iter().all(is_new) {
            Course::Breaks(seen, Fault::MoveIgnored(Some(cell)))
        } else {
            Course::Breaks(turn, Fault::MarkMisplaced(cell))
        }
    }

    /// The program has stopped, though the game is not over.
    fn stop(&self, turn: usize) -> Course {
        let reply = &self.replies[turn];
        let rule = if is_try(self.turns, turn) { Rule::Taken } else { Rule::Moves };
        let is_excused = reply.has_crashed && reply.was_refused;
        if is_excused || !self.was_asked(turn) {
            Course::Unclear(turn)
        } else if reply.ending == Some(Ending::TimedOut) && !self.routine.tells_ending(reply) {
            Course::Breaks(turn, Fault::Hangs(rule))
        } else if reply.ending == Some(Ending::EndlessOutput) && !self.routine.tells_ending(reply) {
            Course::Breaks(turn, Fault::PrintsForEver(rule))
        } else if is_try(self.turns, turn) {
            Course::Breaks(turn, Fault::StopsAtTakenCell)
        } else if reply.has_crashed && !self.routine.tells_ending(reply) {
            Course::Breaks(turn, Fault::CrashAtMove)
        } else {
            self.early_end(turn, Afterwards::Exits)
        }
    }

    /// The game is over after this turn.
    fn end(&self, turn: usize) -> Course {
        let (reply, is_won) = (&self.replies[turn], winner(self.positions[turn + 1]).is_some());
        let is_told = self.routine.news(reply).into_iter().any(has_word);
        let crash =
            Course::Breaks(turn, if is_won { Fault::CrashAtWin } else { Fault::CrashAtDraw });
        let rule = if is_won { Rule::Wins } else { Rule::Draw };
        match reply.ending {
            Some(Ending::EndlessOutput) => Course::Breaks(turn, Fault::PrintsForEver(rule)),
            Some(_) if is_told => Course::Ends(turn, Afterwards::Exits),
            Some(Ending::TimedOut) => Course::Breaks(turn, Fault::Hangs(rule)),
            Some(_) if reply.has_crashed && reply.was_refused => Course::Unclear(turn),
            Some(_) if reply.has_crashed => crash,
            Some(_) => Course::Ends(turn, Afterwards::Exits),
            None => match self.afterwards(turn) {
                Some(afterwards) => Course::Ends(turn, afterwards),
                None if !is_won => Course::Breaks(turn, Fault::MissedDraw),
                None if is_told => Course::Breaks(turn, Fault::PlaysOnAfterWin),
                None => Course::Breaks(turn, Fault::MissedWin),
            },
        }
    }

    /// What a program that still reads does after the last turn. `None` if it plays on.
    fn afterwards(&self, turn: usize) -> Option<Afterwards> {
        let (routine, over) = (self.routine, self.positions[turn + 1]);
        let (reply, next) = (&self.replies[turn], self.replies.get(turn + 1)?);
        let is_played = |board: &Grid| differences(*board, over) == [self.turns[turn + 1]];
        // A program without a prompt may only be waiting for Enter before it stops.
        let is_asked =
            routine.asks_move(reply) && (routine.has_prompt(reply) || next.ending.is_none());
        let is_refused = routine.asks_move(next)
            && routine.news(next).iter().all(|line| routine.news(reply).contains(line))
            && routine.refuses(next);
        if next.boards.iter().any(is_played) {
            None
        } else if self.starts_again(turn) {
            Some(Afterwards::StartsAgain)
        } else if routine.offers_choice(reply) || routine.shows_new_board(next) {
            Some(Afterwards::Asks)
        } else if is_asked || is_refused {
            None
        } else {
            Some(Afterwards::Asks)
        }
    }
}

fn differences(one: Grid, other: Grid) -> Vec<Cell> {
    position::cells().filter(|&cell| one.mark(cell) != other.mark(cell)).collect()
}
