//! A game of the list in words. They say "you" and "the computer" wherever they can, since a child
//! understands those better than X and O.

use noughts_formats::info::RecordedResult;
use noughts_formats::seat::{Move, Seat};
use noughts_game::{Level, Outcome, Player};
use noughts_i18n::{printable, say};

use super::{Formatter, sentences};
use crate::record::{GameKind, GameRecord, NextStep, Nicknames, Opponent, Scoring};

/// How a side is spoken of.
enum Person {
    You,
    Computer,
    Friend,
    /// By a nickname, or else by the mark or colour.
    Named(String),
}

fn nickname(player: Player, record: &GameRecord) -> Option<String> {
    let Nicknames { player: own, opponent } = &record.nicknames;
    if player == record.side() { own } else { opponent }.as_ref().map(printable)
}

impl Formatter {
    fn speak_of(self, player: Player, record: &GameRecord) -> Person {
        match record.opponent() {
            _ if let Some(name) = nickname(player, record) => Person::Named(name),
            Opponent::Local | Opponent::SelfPlay(_) => Person::Named(self.player(player)),
            Opponent::Computer(_) | Opponent::Friend if player == record.side() => Person::You,
            Opponent::Computer(_) => Person::Computer,
            Opponent::Friend => Person::Friend,
        }
    }

    /// The name in the score of whoever has this mark.
    pub fn name_of(self, player: Player, record: &GameRecord) -> String {
        let default = || self.person(player == record.side(), record.opponent());
        nickname(player, record).unwrap_or_else(default)
    }

    /// Two people on one device change marks with every game, so they are told who has which.
    pub fn who_starts(self, record: &GameRecord) -> Option<String> {
        let is_new =
            matches!(record.kind, GameKind::Local { .. }) && record.game.moves().is_empty();
        let mark = record.game.position().turn();
        is_new.then(|| say!(self, "starts-with", person = self.name_of(mark, record), mark))
    }

    /// The name of the player, or else of the opponent. It stays when the marks change hands.
    pub fn person(self, is_first: bool, opponent: Opponent) -> String {
        match opponent {
            Opponent::Local | Opponent::SelfPlay(_) => {
                say!(self, "player", number = if is_first { 1 } else { 2 })
            }
            Opponent::Computer(_) | Opponent::Friend if is_first => say!(self, "you"),
            Opponent::Computer(_) => say!(self, "computer"),
            Opponent::Friend => say!(self, "friend"),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn state_of_play(self, record: &GameRecord) -> String {
        if let Some(state) = self.unconfirmed_state(record) {
            return state;
        }
        match record.outcome() {
            None if record.is_over() => say!(self, "has-ended"),
            None => match self.speak_of(record.game.position().turn(), record) {
                Person::You => say!(self, "your-turn"),
                Person::Computer => say!(self, "computer-thinks"),
                Person::Friend => say!(self, "friends-turn"),
                Person::Named(player) => say!(self, "turn", player),
            },
            Some(Outcome::Win(winner)) => match self.speak_of(winner, record) {
                Person::You => say!(self, "you-win"),
                Person::Computer => say!(self, "computer-wins"),
                Person::Friend => say!(self, "friend-wins"),
                Person::Named(player) => say!(self, "won", player),
            },
            Some(Outcome::Draw) => say!(self, "drawn"),
        }
    }

    /// In a game with a friend: who the player is, and the one thing to do.
    pub fn next_step(self, record: &GameRecord) -> Option<String> {
        let (mark, live) = (record.side(), record.live());
        if live.is_some_and(|live| live.token.is_none()) {
            return Some(say!(self, "watching"));
        }
        Some(match record.next_step()? {
            _ if live.is_some_and(|live| !live.is_full) => say!(self, "step-invite", mark),
            NextStep::Wait | NextStep::Answer if live.is_some() => {
                say!(self, "step-wait-live", mark)
            }
            NextStep::Move => say!(self, "step-move", mark),
            NextStep::Invite => say!(self, "step-invite", mark),
            NextStep::Send => say!(self, "step-send", mark),
            NextStep::Wait | NextStep::Answer => say!(self, "step-wait", mark),
        })
    }

    /// How a game has ended, if the board does not show it.
    pub fn recorded_ending(self, record: &GameRecord) -> Option<String> {
        Some(match record.info.result? {
            RecordedResult::WinByResignation(winner) => match self.speak_of(winner.other(), record)
            {
                Person::You => say!(self, "you-resigned"),
                Person::Named(player) => say!(self, "resigned", player),
                Person::Friend | Person::Computer => say!(self, "friend-resigned"),
            },
            RecordedResult::WinOnTime(winner) => match self.speak_of(winner.other(), record) {
                Person::You => say!(self, "your-time-is-up"),
                Person::Named(player) => say!(self, "time-is-up", player),
                Person::Friend | Person::Computer => say!(self, "friends-time-is-up"),
            },
            RecordedResult::Win(winner) => say!(self, "won-without-a-line", winner),
            RecordedResult::UnknownWinner => say!(self, "winner-unknown"),
            RecordedResult::UnknownWinnerByResignation => say!(self, "unknown-who-resigned"),
            RecordedResult::Draw if record.live().is_some() => say!(self, "too-long-a-game"),
            RecordedResult::Draw => say!(self, "recorded-draw"),
        })
    }

    /// The game and who plays it: "Tic-tac-toe · Level 4".
    pub fn title(self, record: &GameRecord) -> String {
        let game = match record.unsupported_rule() {
            Some(rule) => rule.printable(),
            None => self.game_name(),
        };
        let players = self.players(record).unwrap_or_else(|| self.opponent(record));
        format!("{game} · {players}")
    }

    /// The title for a screen whose score shows the nicknames already.
    pub fn title_without_nicknames(self, record: &GameRecord) -> String {
        self.title(&GameRecord { nicknames: Nicknames::default(), ..record.clone() })
    }

    /// The names that a record gives. X's comes first, unless the record does not say who had X.
    pub fn players(self, record: &GameRecord) -> Option<String> {
        let info = &record.info;
        if !info.names_without_sides.is_empty() {
            return Some(Vec::from_iter(info.names_without_sides.iter().map(printable)).join(", "));
        }
        let name = |name: &Option<String>| name.as_ref().map_or("?".into(), printable);
        (info.x_name.is_some() || info.o_name.is_some())
            .then(|| format!("{} – {}", name(&info.x_name), name(&info.o_name)))
    }

    fn opponent(self, record: &GameRecord) -> String {
        match record.opponent() {
            _ if matches!(record.kind, GameKind::Imported { .. }) => say!(self, "a-record"),
            Opponent::Local if record.nicknames == Nicknames::default() => {
                say!(self, "two-players")
            }
            Opponent::Local => {
                [Player::X, Player::O].map(|player| self.name_of(player, record)).join(" – ")
            }
            Opponent::SelfPlay(_) => say!(self, "computer"),
            Opponent::Friend => self.name_of(record.side().other(), record),
            Opponent::Computer(Level::Best) => say!(self, "strongest"),
            Opponent::Computer(level) => self.seat(Seat::Computer(level)),
        }
    }

    pub fn move_by(self, (player, cell): Move, record: &GameRecord) -> String {
        let cell = self.cell(cell);
        match self.speak_of(player, record) {
            Person::You => say!(self, "you-play", cell),
            Person::Computer => say!(self, "computer-plays", cell),
            Person::Friend => say!(self, "plays", player, cell),
            Person::Named(player) => say!(self, "plays", player, cell),
        }
    }

    pub fn state_in_list(self, record: &GameRecord) -> String {
        match record.next_step() {
            Some(NextStep::Invite) => say!(self, "button-invite"),
            Some(NextStep::Send) => say!(self, "button-send"),
            Some(NextStep::Answer) => say!(self, "friend-has-a-question"),
            None if !record.is_over() && record.unsupported_rule().is_some() => {
                say!(self, "only-to-replay")
            }
            None if !record.is_over() => {
                self.unconfirmed_state(record).unwrap_or_else(|| say!(self, "unfinished"))
            }
            Some(NextStep::Move | NextStep::Wait) | None => {
                // The other endings take a long sentence, for which a card has no room.
                let is_short = matches!(
                    record.info.result,
                    Some(RecordedResult::WinByResignation(_) | RecordedResult::WinOnTime(_))
                );
                let ending = self.recorded_ending(record).filter(|_| is_short);
                sentences([Some(self.state_of_play(record)), ending, self.point(record)])
            }
        }
    }

    /// What a finished game does to the score, where the result does not tell.
    pub fn scoring(self, record: &GameRecord) -> Option<String> {
        let is_uncounted =
            record.is_over() && record.scoring != Scoring::Counted && record.live().is_none();
        self.point(record).or_else(|| is_uncounted.then(|| say!(self, "does-not-count")))
    }

    /// Two people on one device change marks with every game, so the mark does not say who scored.
    fn point(self, record: &GameRecord) -> Option<String> {
        let Outcome::Win(winner) = record.scored_outcome()? else { return None };
        let person = self.name_of(winner, record);
        (record.opponent() == Opponent::Local && nickname(winner, record).is_none())
            .then(|| say!(self, "point-for", person))
    }
}
