//! One short sentence to go with what is drawn on the board. It says "here", and names no cell.

use noughts_game::coach::{Flag, Hint, MoveReview, Reason};
use noughts_game::{Outcome, Player, Position, Rule};
use noughts_i18n::say;

use super::{Formatter, sentences};

impl Formatter {
    pub(crate) fn hint_caption(self, hint: &Hint, mover: Player) -> String {
        say!(self, "play-here", why = self.reason_caption(&hint.reason, mover))
    }

    /// Says what a move does, as in "That blocks O."
    pub(crate) fn reason_caption(self, reason: &Reason, mover: Player) -> String {
        let other = mover.other();
        match reason {
            Reason::Wins(_) => say!(self, "deed-wins"),
            Reason::Blocks(_) | Reason::BlocksThree(_) | Reason::BlocksBoard(_) => {
                say!(self, "deed-blocks", other)
            }
            Reason::Forks(_) => say!(self, "deed-forks"),
            Reason::Threatens(_) => say!(self, "deed-threatens"),
            Reason::OpenThrees(threes) if threes.len() > 1 => {
                say!(self, "deed-threes", three = self.three())
            }
            Reason::OpenThrees(_) => say!(self, "deed-three", three = self.three()),
            Reason::StopsFork(_) | Reason::OutrunsFork(_) => say!(self, "deed-stops-fork", other),
            Reason::ChainOfFours(_) | Reason::ForcesWin => say!(self, "deed-forces-win"),
            Reason::WinsBoard(_) => say!(self, "deed-wins-board"),
            Reason::ThreatensBoard(_) => say!(self, "deed-threatens-board"),
            Reason::SendsToSafeBoard(_) => say!(self, "deed-safe-board", other),
            Reason::Draws { .. } => say!(self, "deed-draws"),
            Reason::AllDraw => say!(self, "deed-all-draw"),
            Reason::AllLose => say!(self, "deed-all-lose"),
            Reason::Unproved | _ => say!(self, "deed-looks-best"),
        }
    }

    /// Says what the player has to stop. `reply` is the move that punished the mistake.
    pub(crate) fn threat_caption(self, reply: Option<&Hint>, other: Player) -> String {
        match reply.map(|reply| &reply.reason) {
            Some(Reason::Wins(_)) if self.rules.rule() == Rule::Ultimate => {
                say!(self, "do-not-send-to-win", other)
            }
            Some(Reason::Wins(_)) => say!(self, "about-to-win", other),
            Some(Reason::Forks(_)) => say!(self, "about-to-fork", other),
            _ => say!(self, "find-a-better-move"),
        }
    }

    /// Says what the reply to a mistake does.
    pub(crate) fn reply_caption(self, reply: &Hint, other: Player) -> String {
        if matches!(reply.reason, Reason::Wins(_)) {
            say!(self, "then-wins-here", other)
        } else if matches!(reply.reason, Reason::Forks(_)) {
            say!(self, "then-forks-here", other)
        } else if matches!(reply.reason, Reason::WinsBoard(_)) {
            say!(self, "then-wins-board-here", other)
        } else {
            say!(self, "then-plays-here", other)
        }
    }

    /// Says why a move that was tried in a challenge is wrong.
    pub(crate) fn wrong_caption(self, reply: Option<&Hint>, other: Player) -> String {
        let Some(reply) = reply else { return say!(self, "wrong-ends-it") };
        match reply.value.map(|value| value.outcome()) {
            Some(Outcome::Win(_)) => say!(self, "wrong-loses", other),
            Some(Outcome::Draw) => say!(self, "wrong-draws"),
            None => say!(self, "wrong-unproved"),
        }
    }

    pub(crate) fn review_caption(self, review: &MoveReview) -> String {
        let (player, other) = (review.player, review.player.other());
        if review.has_fault() {
            let verdict = match review.flags.first() {
                _ if review.is_mistake() && review.after == Some(Outcome::Win(other)) => {
                    say!(self, "mistake-loses", player, other)
                }
                _ if review.is_mistake() => say!(self, "mistake-draws", player),
                Some(Flag::MissedWin(_)) => say!(self, "misses-a-win", player),
                Some(Flag::MissedBlock(_) | Flag::MissedThree(_)) => {
                    say!(self, "misses-a-block", player, other)
                }
                Some(Flag::AllowsWin(_)) => say!(self, "then-wins-here", other),
                _ => say!(self, "probably-a-mistake", player),
            };
            let cause = match review.flags.first() {
                Some(Flag::SendsToWinnableBoard(_)) => {
                    Some(say!(self, "deed-winnable-board", other))
                }
                Some(Flag::GivesFreeMove) => Some(say!(self, "gives-free-move", other)),
                Some(Flag::MissedBoard(_)) => Some(say!(self, "deed-missed-board")),
                _ => None,
            };
            return sentences([Some(verdict), cause]);
        }
        let leader =
            if review.chance_after.percent(Player::X) >= 50 { Player::X } else { Player::O };
        let percent = review.chance_after.percent(leader);
        let assessment = match review.after {
            _ if matches!(review.tactic, Some(Reason::Wins(_))) => None,
            Some(outcome) => Some(self.with_best_play(outcome, None)),
            None if self.rules.is_small() => None,
            None => Some(say!(self, "chance-of", player = leader, percent)),
        };
        sentences([
            review.tactic.as_ref().map(|tactic| self.reason_caption(tactic, player)),
            assessment,
        ])
    }

    /// Why a game has ended, where the board does not show it.
    pub(crate) fn ending_caption(self, position: &Position) -> Option<String> {
        match (position.outcome()?, self.rules.rule()) {
            (Outcome::Win(winner), Rule::Misere) => {
                Some(say!(self, "line-loses", player = winner.other()))
            }
            (Outcome::Draw, _) => self.ending(position),
            (Outcome::Win(_), _) => None,
        }
    }
}
