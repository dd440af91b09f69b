//! What a game must do beyond the rules when an exercise prescribes its output.

use super::{AfterGame, Follower, Progress};
use crate::fault::Fault;
use crate::games::position::{is_over, mover};
use crate::parse::text::has_word;
use crate::sandbox::Ending;

impl Follower<'_> {
    /// Checks what only a prescribed game must do: show the board after every line, ask the right
    /// player, and play on to the end. Returns `None` if the reply does all that.
    pub(super) fn prescribed_reply(&self, seen: usize, turn: usize) -> Option<Progress> {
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
}
