//! Live games. A move is made on the board at once, and stays if the server agrees.

use noughts_game::Player;

use super::connection::{Connection, Opening};
use super::keeping::Sitting;
use crate::library::{Entry, Live, Opponent};
use crate::live::{self, Asking, Call, Deed, Failure, Heard, LiveStatus, Trouble, Watch, path_of};
use crate::modes::Status;
use crate::protocol::{Claim, Favour, Order, Seated, Standing};
use crate::setup::Setup;

impl Sitting {
    pub fn has_server(&self) -> bool {
        self.new_token.is_some()
    }

    pub fn create_live(&mut self, setup: Setup) {
        let order = Order::of(setup.rules, setup.side, setup.clock);
        self.opening = Some((Opening::Create(Call::post(live::GAMES.into(), None, &order)), None));
    }

    /// Takes the free seat, or else watches. A game of the list is shown at once.
    pub fn open_live(&mut self, id: &str) -> Result<(), Trouble> {
        self.library.refresh(&Live::entry_id(id));
        if self.has_live(id) && self.resume(&Live::entry_id(id)).is_ok() {
            return Ok(());
        }
        let new_token = self.new_token.ok_or(Trouble::Gone)?;
        let token = self.library.seat_token(id).unwrap_or_else(new_token);
        self.library.put_seat_token(id, &token);
        self.opening = Some((Opening::Join { id: id.into(), token }, None));
        Ok(())
    }

    pub fn has_live(&self, id: &str) -> bool {
        self.library.get(&Live::entry_id(id)).is_some()
    }

    /// While a live game is being opened: its id, unless it is new, and what holds it up.
    pub fn opening(&self) -> Option<(Option<&str>, Option<Trouble>)> {
        self.opening.as_ref().map(|(opening, trouble)| (opening.id(), *trouble))
    }

    pub fn stop_opening(&mut self) {
        self.opening = None;
    }

    /// `None` unless the game on the board is live.
    pub fn live(&self) -> Option<LiveStatus> {
        let live = self.entry.live()?;
        Some(match self.connection() {
            _ if !self.has_server() => {
                LiveStatus { trouble: Some(Trouble::Gone), ..LiveStatus::default() }
            }
            Some(connection) if connection.id == live.id => {
                connection.status(&self.entry, (self.clock)())
            }
            _ => LiveStatus::default(),
        })
    }

    pub fn watch(&self) -> Option<Watch> {
        let live = self.entry.live().filter(|_| !self.is_gone())?;
        let greeting = serde_json::to_string(&Claim { token: live.token.clone() }).ok()?;
        Some(Watch { path: path_of(&live.id), greeting })
    }

    pub fn call(&self) -> Option<Call> {
        if let Some((opening, _)) = &self.opening {
            return Some(opening.call());
        }
        let live = self.entry.live().filter(|_| !self.is_gone())?;
        self.entry.unsent_move().or_else(|| self.connection()?.call(live))
    }

    pub fn may(&self, deed: Deed) -> bool {
        let (Some(live), Some(status)) = (self.entry.live(), self.live()) else { return false };
        let moves_to_have_moved = if self.entry.side() == Player::X { 1 } else { 2 };
        let is_asking = status.asked == Some(Asking::You);
        live.token.is_some()
            && !self.is_gone()
            && match deed {
                Deed::Resign => live.is_full && !self.entry.is_over(),
                Deed::Ask(_) if is_asking => false,
                Deed::Ask(Favour::Rematch) => self.entry.is_over(),
                Deed::Ask(Favour::Takeback) if matches!(status.asked, Some(Asking::Friend(_))) => {
                    false
                }
                Deed::Ask(Favour::Takeback) => {
                    !self.entry.is_over() && self.entry.moves_made() >= moves_to_have_moved
                }
                Deed::Answer(favour, _) => status.asked == Some(Asking::Friend(favour)),
            }
    }

    pub fn intend(&mut self, deed: Deed) {
        if self.may(deed) {
            self.connection_mut().deed = Some(deed);
        }
    }

    /// Fails if the game that was being opened is not there.
    pub fn hear(&mut self, heard: Heard) -> Result<(), Trouble> {
        self.catch_up();
        let has_socket = matches!(heard, Heard::Pushed(_));
        let news = match heard {
            Heard::Replied(reply) if self.opening.is_some() => return self.open(reply.as_deref()),
            Heard::Replied(reply) => {
                self.take_reply(reply.as_deref());
                return Ok(());
            }
            Heard::Elsewhere(path, reply) => {
                self.hear_of_another(&path, &reply);
                return Ok(());
            }
            Heard::Pushed(news) => Some(news),
            Heard::Polled(news) => news,
        };
        self.connection_mut().has_socket = has_socket;
        match live::read(news.as_deref()) {
            Ok(standing) => self.take_standing(standing),
            Err(Failure::Trouble(trouble)) => self.connection_mut().trouble = Some(trouble),
            Err(Failure::SeatsTaken | Failure::Refused) => {}
        }
        Ok(())
    }

    /// Goes on to the rematch, but from another screen only when it has just been agreed.
    pub fn follow_rematch(&mut self) {
        let is_agreed = std::mem::take(&mut self.connection.has_just_agreed);
        let is_playing = is_agreed || matches!(self.session.view().status, Status::Play(_));
        let next = self.standing().and_then(|standing| standing.next.clone());
        let (Some(id), Some(live)) = (next.filter(|_| is_playing), self.entry.live()) else {
            return;
        };
        let (side, token) = (self.entry.side().other(), live.token.clone());
        let (rules, score) = (self.setup().rules, live.score.swapped());
        self.library.refresh(&Live::entry_id(&id));
        let mut entry = Entry::new_live(&id, rules, side, token);
        entry.live.iter_mut().for_each(|live| live.score = score);
        let entry = self.library.get(&entry.id).cloned().unwrap_or(entry);
        if self.show(entry).is_ok() {
            self.list();
        }
    }

    pub(super) fn is_gone(&self) -> bool {
        self.live().is_some_and(|status| status.trouble == Some(Trouble::Gone))
    }

    pub(super) fn standing(&self) -> Option<&Standing> {
        self.connection()?.standing.as_ref().map(|(standing, _)| standing)
    }

    /// Whether the player is in a live game, and not only watching it.
    pub fn has_live_seat(&self) -> bool {
        self.entry.live().is_some() && self.entry.opponent == Opponent::Friend
    }

    fn connection(&self) -> Option<&Connection> {
        Some(&self.connection).filter(|it| self.entry.live().is_some_and(|live| live.id == it.id))
    }

    fn connection_mut(&mut self) -> &mut Connection {
        if self.connection().is_none() {
            let id = self.entry.live().map(|live| live.id.clone()).unwrap_or_default();
            self.connection = Connection { id, ..Connection::default() };
        }
        &mut self.connection
    }

    fn open(&mut self, reply: Option<&str>) -> Result<(), Trouble> {
        let Some((opening, _)) = self.opening.take() else { return Ok(()) };
        let opened = match opening {
            Opening::Watch(_) => live::read(reply).map(|standing| (standing, Player::X, None)),
            Opening::Create(_) | Opening::Join { .. } => live::read(reply)
                .map(|Seated { token, side, game, .. }| (game, side.into(), Some(token))),
        };
        match (opened, opening) {
            (Ok((standing, side, token)), _) => {
                let rules = standing.game().ok_or(Trouble::Gone)?.start().rules();
                let entry = Entry::new_live(&standing.id, rules, side, token);
                self.show(entry).map_err(|_| Trouble::Gone)?;
                self.list();
                if !self.is_unsaved() {
                    self.library.remove_seat_token(&standing.id);
                }
                self.take_standing(standing);
            }
            (Err(Failure::SeatsTaken), Opening::Join { id, .. }) => {
                self.opening = Some((Opening::Watch(id), None));
            }
            (Err(Failure::Trouble(trouble)), opening) if trouble != Trouble::Gone => {
                self.opening = Some((opening, Some(trouble)));
            }
            (Err(_), _) => return Err(Trouble::Gone),
        }
        Ok(())
    }

    fn take_reply(&mut self, reply: Option<&str>) {
        let (reply, was_a_move) = (live::read(reply), self.entry.is_ahead_of_the_server());
        let connection = self.connection_mut();
        connection.call_trouble = None;
        match reply {
            Err(Failure::Trouble(Trouble::Gone)) => {
                return connection.trouble = Some(Trouble::Gone);
            }
            Err(Failure::Trouble(trouble)) => return connection.call_trouble = Some(trouble),
            _ if !was_a_move => connection.deed = None,
            _ => {}
        }
        let is_late =
            |late: &Standing| self.standing().is_some_and(|it| it.version >= late.version);
        match reply {
            // The socket has told this already, and knows better who is there.
            Ok(standing) if is_late(&standing) && !was_a_move => {}
            Ok(standing) => self.take_standing(standing),
            Err(_) if was_a_move => {
                let mut entry = self.entry.clone();
                entry.drop_unsent_move();
                self.update(entry);
            }
            Err(_) => {}
        }
    }

    fn take_standing(&mut self, standing: Standing) {
        let (now, known) = ((self.clock)(), self.standing().map(|known| known.version));
        let connection = self.connection_mut();
        // A server that was away may have gone back to a backup.
        let was_away = connection.trouble.take().is_some();
        if standing.id != connection.id || (known > Some(standing.version) && !was_away) {
            return;
        }
        // What was meant for the game as it stood must not be done to another position.
        let has_moved_on = |(before, _): &(Standing, u64)| before.moves != standing.moves;
        if connection.standing.as_ref().is_some_and(has_moved_on) {
            connection.deed.take_if(|deed| matches!(deed, Deed::Answer(..)));
        }
        let was_asked = |(before, _): &(Standing, u64)| before.asked.is_some();
        connection.has_just_agreed =
            standing.next.is_some() && connection.standing.as_ref().is_some_and(was_asked);
        self.connection.has_just_agreed &= self.has_live_seat();
        let mut entry = self.entry.clone();
        entry.follow(&standing);
        self.connection.standing = Some((standing, now));
        self.update(entry);
    }

    fn update(&mut self, entry: Entry) {
        if entry == self.entry {
            return;
        }
        match entry.game() {
            Ok(seated) if !entry.has_the_moves_of(&self.entry) => self.take_up(entry, seated),
            _ => self.entry = entry,
        }
        self.list();
    }
}
