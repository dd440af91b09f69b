//! A game of the list in words. They speak to a child: "you" and "the computer", wherever they can.

use noughts_game::{Level, Outcome, Player, Position};
use noughts_words::say;

use super::entry::{Entry, NextStep, Tally};
use super::opponent::Opponent;
use crate::live::{Asking, LiveStatus, Trouble};
use crate::protocol::{Ending, Favour};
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
        match entry.outcome(position) {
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
        if entry.live().is_some_and(|live| live.token.is_none()) {
            return Some(say!(self, "watching"));
        }
        Some(match entry.next_step()? {
            _ if entry.live().is_some_and(|live| !live.is_full) => say!(self, "step-invite", mark),
            NextStep::Wait if entry.live().is_some() => say!(self, "step-wait-live", mark),
            NextStep::Move => say!(self, "step-move", mark),
            NextStep::Invite => say!(self, "step-invite", mark),
            NextStep::Send => say!(self, "step-send", mark),
            NextStep::Wait => say!(self, "step-wait", mark),
        })
    }

    /// How a live game has ended, if the board does not show it.
    pub fn early_ending(self, entry: &Entry) -> Option<String> {
        let (verdict, ending) = entry.live()?.end?;
        let Outcome::Win(winner) = verdict.into() else {
            return (ending == Ending::Length).then(|| say!(self, "too-long-a-game"));
        };
        Some(match (ending, who(winner.other(), entry)) {
            (Ending::Resignation, Who::You) => say!(self, "you-resigned"),
            (Ending::Resignation, Who::Side(player)) => say!(self, "resigned", player),
            (Ending::Resignation, _) => say!(self, "friend-resigned"),
            (Ending::Time, Who::You) => say!(self, "your-time-is-up"),
            (Ending::Time, Who::Side(player)) => say!(self, "time-is-up", player),
            (Ending::Time, _) => say!(self, "friends-time-is-up"),
            (Ending::Board | Ending::Length, _) => return None,
        })
    }

    /// What has to be said of a live game before anything else.
    pub fn live_news(self, live: &LiveStatus, entry: &Entry) -> Option<String> {
        match (live.trouble, live.asked) {
            (Some(Trouble::Gone), _) if entry.is_over() => self.early_ending(entry),
            (Some(trouble), _) => Some(self.trouble(trouble)),
            (_, Some(Asking::Friend(Favour::Takeback))) => Some(say!(self, "friend-asks-back")),
            (_, Some(Asking::Friend(Favour::Rematch))) => Some(say!(self, "friend-asks-again")),
            (_, Some(Asking::Declined)) => Some(say!(self, "friend-says-no")),
            (_, asked)
                if live.away[entry.side().other()]
                    && entry.opponent == Opponent::Friend
                    && (asked.is_some() || !entry.is_over()) =>
            {
                Some(say!(self, "friend-is-away"))
            }
            (_, Some(Asking::You)) => Some(say!(self, "you-have-asked")),
            (_, None) => self.early_ending(entry),
        }
    }

    pub fn trouble(self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Offline => say!(self, "no-connection"),
            Trouble::Busy => say!(self, "server-is-busy"),
            Trouble::CannotStore => say!(self, "server-cannot-store"),
            Trouble::Gone => say!(self, "game-is-gone"),
        }
    }

    /// The game and the opponent: "Tic-tac-toe · Level 4".
    pub fn chip(self, entry: &Entry) -> String {
        match &entry.unsupported_rule {
            Some(rule) => format!("{} · {}", rule.printable(), self.board_name()),
            None => format!("{} · {}", self.game_name(), self.opponent(entry.opponent)),
        }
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
            _ if entry.unsupported_rule.is_some() => say!(self, "only-to-replay"),
            Some(NextStep::Invite) => say!(self, "button-invite"),
            Some(NextStep::Send) => say!(self, "button-send"),
            None if !entry.is_over() => say!(self, "unfinished"),
            Some(NextStep::Move | NextStep::Wait) | None => {
                let state = Some(self.state_of_play(position, entry));
                sentences([state, self.early_ending(entry), self.point(entry)])
            }
        }
    }

    /// What a finished game does to the score, where the result does not tell.
    pub fn tally(self, entry: &Entry) -> Option<String> {
        let is_uncounted =
            entry.is_over() && entry.tally == Tally::Uncounted && entry.live().is_none();
        self.point(entry).or_else(|| is_uncounted.then(|| say!(self, "does-not-count")))
    }

    /// Two people on one device change marks with every game.
    fn point(self, entry: &Entry) -> Option<String> {
        let has_winner = matches!(entry.tally, Tally::Won | Tally::Lost);
        let person = self.person(entry.tally == Tally::Won, entry.opponent);
        (has_winner && entry.opponent == Opponent::Device).then(|| say!(self, "point-for", person))
    }
}
