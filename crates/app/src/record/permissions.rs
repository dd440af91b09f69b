//! What each kind of game allows, and what it asks of the player next.

use super::game_record::GameRecord;
use super::kind::{ByLink, GameKind, NextStep};
use super::live::LiveGame;

/// What a player may want to do in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move,
    Undo,
    Redo,
    /// Ask for a hint or for the values of the moves.
    Hint,
    Study,
    /// Go back into the finished game to try another move, or play the same opponent again.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotAllowed {
    FriendsTurn,
    /// It would be help against a friend, or would take back what the friend has seen.
    UnfairToFriend,
    UnsupportedRule,
}

impl GameRecord {
    /// Whether the player has one side only and gets no help, because a friend has the other.
    pub fn is_match_with_friend(&self) -> bool {
        matches!(self.kind, GameKind::Live(_) | GameKind::ByLink(ByLink { tag: Some(_), .. }))
    }

    pub fn check(&self, action: Action) -> Result<(), NotAllowed> {
        if self.unsupported_rule().is_some() && action != Action::Study {
            return Err(NotAllowed::UnsupportedRule);
        }
        if !self.is_match_with_friend() {
            return Ok(());
        }
        let has_ended = self.is_over() || self.live().is_some_and(|live| live.is_gone);
        let has_unsent_move = self.live().is_none()
            && matches!(self.next_step(), Some(NextStep::Invite | NextStep::Send));
        match action {
            Action::Move if self.is_own_turn() => Ok(()),
            Action::Move => Err(NotAllowed::FriendsTurn),
            Action::Undo if has_unsent_move && !has_ended => Ok(()),
            Action::Study | Action::Replay if has_ended => Ok(()),
            _ => Err(NotAllowed::UnfairToFriend),
        }
    }

    /// `None` unless this is a game with a friend in which something is left to do.
    pub fn next_step(&self) -> Option<NextStep> {
        match &self.kind {
            GameKind::ByLink(by_link) => match by_link.sent {
                _ if self.is_own_turn() => Some(NextStep::Move),
                None => Some(NextStep::Invite),
                Some(sent) if sent < self.game.moves().len() => Some(NextStep::Send),
                Some(_) => (!self.is_over()).then_some(NextStep::Wait),
            },
            GameKind::Live(live) if live.token.is_none() || live.is_gone => None,
            GameKind::Live(live) if live.friends_offer().is_some() => Some(NextStep::Answer),
            GameKind::Live(_) if self.is_over() => None,
            GameKind::Live(_) if self.is_own_turn() => Some(NextStep::Move),
            GameKind::Live(live) if !live.is_full => Some(NextStep::Invite),
            GameKind::Live(_) => Some(NextStep::Wait),
            _ => None,
        }
    }

    pub fn waits_for_player(&self) -> bool {
        self.next_step().is_some_and(|step| step != NextStep::Wait)
    }

    fn is_own_turn(&self) -> bool {
        let can_act = self.live().is_none_or(LiveGame::can_act);
        can_act && !self.is_over() && self.game.position().turn() == self.side()
    }
}
