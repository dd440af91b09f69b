//! Where a program ends a game, rightly or too soon, and what it does then.

use super::{AfterGame, Follower, Progress, differences};
use crate::fault::{Fault, Rule};
use crate::games::position::{self, is_certain_draw, marks, winner};
use crate::grid::Grid;
use crate::parse::text::{has_word, mentions_winning};
use crate::sandbox::Ending;

impl Follower<'_> {
    /// Finds a turn before `turn` at which the program did not ask for the next move.
    pub(super) fn interruption(&self, seen: usize, turn: usize) -> Option<Progress> {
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
    pub(super) fn early_end(&self, turn: usize, afterwards: AfterGame) -> Progress {
        if is_certain_draw(self.positions[turn + 1]) || self.is_filled_in(turn) {
            Progress::Ends(turn, afterwards)
        } else {
            Progress::Fails(turn, Fault::FalseWin)
        }
    }

    pub(super) fn is_filled_in(&self, turn: usize) -> bool {
        let position = self.positions[turn + 1];
        marks(position) == 8 && self.replies[turn].boards.contains(&position::finished(position))
    }

    /// Whether a new game has begun after this turn.
    pub(super) fn starts_again(&self, turn: usize) -> bool {
        let is_first_move = |board: &Grid| {
            marks(*board) == 1 && turn > 0 && board.mark(self.turns[turn + 1]).is_some()
        };
        let reply = &self.replies[turn];
        let has_computer_opened = self.transcript.human().is_some()
            && turn > 0
            && reply.boards.last().is_some_and(|&board| marks(board) == 1);
        (self.baseline.shows_new_board(reply) || has_computer_opened)
            && self.baseline.asks_move(reply)
            || self.replies.get(turn + 1).is_some_and(|next| next.boards.iter().any(is_first_move))
    }

    /// Classifies a turn at which the program stopped though the game was not over.
    pub(super) fn stop(&self, turn: usize) -> Progress {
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
    pub(super) fn end(&self, turn: usize) -> Progress {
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
