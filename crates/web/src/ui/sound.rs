//! Chooses the sound for a change, by comparing the board before and after it.

use noughts_app::record::{GameRecord, Opponent};
use noughts_game::Outcome;

use super::state::Ui;
use crate::action::{Screen, Sound};

/// The facts about the board whose changes make a sound.
pub(super) struct BoardState {
    screen: Screen,
    record_id: String,
    move_count: usize,
    is_over: bool,
    /// Whether the challenge on the board is solved, if there is one.
    is_solved: Option<bool>,
}

impl Ui {
    pub(super) fn board_state(&self) -> BoardState {
        let view = self.view();
        BoardState {
            screen: self.screen(),
            record_id: view.record.id.clone(),
            move_count: view.record.game.moves().len(),
            is_over: view.record.is_over(),
            is_solved: view.challenge().map(|challenge| challenge.is_solved()),
        }
    }

    /// Going to another screen or another game is silent.
    pub(super) fn sound_since(&self, before: &BoardState) -> Option<Sound> {
        let (now, record) = (self.board_state(), self.session.record());
        if !self.preferences.has_sound || now.screen != before.screen {
            return None;
        }
        if now.is_solved.is_some() {
            let is_newly_solved = (before.is_solved, now.is_solved) == (Some(false), Some(true));
            return is_newly_solved.then_some(Sound::Win);
        }
        if now.screen != Screen::Play || now.record_id != before.record_id {
            return None;
        }
        let is_friends_move =
            record.opponent() == Opponent::Friend && record.game.position().turn() == record.side();
        match record.outcome().filter(|_| !before.is_over) {
            Some(Outcome::Win(_)) if is_a_win(record) => Some(Sound::Win),
            Some(Outcome::Win(_)) => Some(Sound::Loss),
            _ if now.move_count <= before.move_count => None,
            _ if is_friends_move => Some(Sound::FriendsMove),
            _ => Some(Sound::Move),
        }
    }

    /// Whether the board shows a game that somebody at this screen has won, or a solved challenge.
    pub fn shows_success(&self) -> bool {
        match self.view().challenge() {
            Some(challenge) => challenge.is_solved(),
            None => self.screen() == Screen::Play && is_a_win(self.session.record()),
        }
    }
}

fn is_a_win(record: &GameRecord) -> bool {
    let Some(Outcome::Win(winner)) = record.outcome() else { return false };
    winner == record.side() || matches!(record.opponent(), Opponent::Local | Opponent::SelfPlay(_))
}
