//! A game of the list in words. They speak to a child: "you" and "the computer", wherever they can.

use noughts_game::{Level, Outcome, Player, Position};
use noughts_words::say;

use super::entry::{Entry, NextStep, Tally};
use super::opponent::Opponent;
use crate::seat::{Move, Seat};
use crate::text::{Text, sentences};

/// How a side can be spoken of.
enum Who {
    You,
    Computer,
    Friend,
    /// Both are played at this screen.
    Side(Player),
}

fn who(player: Player, entry: &Entry) -> Who {
    match entry.opponent {
        Opponent::Device => Who::Side(player),
        Opponent::Computer(_) | Opponent::Friend if player == entry.side() => Who::You,
        Opponent::Computer(_) => Who::Computer,
        Opponent::Friend => Who::Friend,
    }
}

impl Text {
    /// The player, or else the opponent. The name stays when the marks change hands.
    pub fn person(self, is_first: bool, opponent: Opponent) -> String {
        match opponent {
            Opponent::Device => say!(self, "player", number = if is_first { 1 } else { 2 }),
            Opponent::Computer(_) | Opponent::Friend if is_first => say!(self, "you"),
            Opponent::Computer(_) => say!(self, "computer"),
            Opponent::Friend => say!(self, "friend"),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn state_of_play(self, position: &Position, entry: &Entry) -> String {
        match position.outcome() {
            None => match who(position.turn(), entry) {
                Who::You => say!(self, "your-turn"),
                Who::Computer => say!(self, "computer-thinks"),
                Who::Friend => say!(self, "friends-turn"),
                Who::Side(player) => say!(self, "turn", player),
            },
            Some(Outcome::Win(winner)) => match who(winner, entry) {
                Who::You => say!(self, "you-win"),
                Who::Computer => say!(self, "computer-wins"),
                Who::Friend => say!(self, "friend-wins"),
                Who::Side(player) => say!(self, "won", player),
            },
            Some(Outcome::Draw) => say!(self, "drawn"),
        }
    }

    /// In a game with a friend: who the player is, and the one thing to do.
    pub fn next_step(self, entry: &Entry) -> Option<String> {
        let mark = entry.side();
        Some(match entry.next_step()? {
            NextStep::Move => say!(self, "step-move", mark),
            NextStep::Invite => say!(self, "step-invite", mark),
            NextStep::Send => say!(self, "step-send", mark),
            NextStep::Wait => say!(self, "step-wait", mark),
        })
    }

    /// The game and the opponent: "Tic-tac-toe · Medium".
    pub fn chip(self, entry: &Entry) -> String {
        format!("{} · {}", self.game_name(), self.opponent(entry.opponent))
    }

    pub fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Device => say!(self, "two-players"),
            Opponent::Friend => say!(self, "friend"),
            Opponent::Computer(Level::Best) => say!(self, "strongest"),
            Opponent::Computer(level) => self.seat(Seat::Computer(level)),
        }
    }

    pub fn move_by(self, (player, cell): Move, entry: &Entry) -> String {
        let cell = self.cell(cell);
        match who(player, entry) {
            Who::You => say!(self, "you-play", cell),
            Who::Computer => say!(self, "computer-plays", cell),
            Who::Friend | Who::Side(_) => say!(self, "plays", player, cell),
        }
    }

    pub fn state_in_list(self, position: &Position, entry: &Entry) -> String {
        match entry.next_step() {
            Some(NextStep::Invite) => say!(self, "button-invite"),
            Some(NextStep::Send) => say!(self, "button-send"),
            None if !entry.is_over() => say!(self, "unfinished"),
            Some(NextStep::Move | NextStep::Wait) | None => {
                sentences([Some(self.state_of_play(position, entry)), self.point(entry)])
            }
        }
    }

    /// What a finished game does to the score, where the result does not tell.
    pub fn tally(self, entry: &Entry) -> Option<String> {
        let is_uncounted = entry.is_over() && entry.tally == Tally::Uncounted;
        self.point(entry).or_else(|| is_uncounted.then(|| say!(self, "does-not-count")))
    }

    /// Two people on one device change marks with every game.
    fn point(self, entry: &Entry) -> Option<String> {
        let has_winner = matches!(entry.tally, Tally::Won | Tally::Lost);
        let person = self.person(entry.tally == Tally::Won, entry.opponent);
        (has_winner && entry.opponent == Opponent::Device).then(|| say!(self, "point-for", person))
    }
}
