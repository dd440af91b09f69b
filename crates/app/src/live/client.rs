//! Keeps the live games in the store in step with the server.

use noughts_game::{Player, Rules};
use noughts_protocol::{CreateGame, GameState, PerPlayer, SeatClaim, SeatGrant, TimeControl};

use super::request::{
    BACKGROUND_INTERVAL_MS, FOREGROUND_INTERVAL_MS, GAMES_PATH, HttpRequest, LiveError,
    NetworkEvent, NetworkPlan, ReplyError, SocketRequest, game_path, parse_reply, to_json,
};
use crate::record::{GameRecord, LiveAction, LiveGame};
use crate::store::GameStore;

/// How many games that are not on the board are polled. Unsent actions are sent for all of them.
const MAX_BACKGROUND_GAMES: usize = 8;

/// For this long after a game, the friend may well ask for a rematch.
const REMATCH_WINDOW_MS: u64 = 60 * 60 * 1000;

/// The server sends a state at least every 10 s, so after this long the connection has failed, even
/// if the browser has not noticed.
const MAX_SILENCE_MS: u64 = 11_000;

pub struct LiveClient {
    /// Makes the secret that identifies a player in a live game. It is `None` if there is no server.
    new_token: Option<fn() -> String>,
    opening: Option<(Opening, Option<LiveError>)>,
    connection: Connection,
}

/// The step towards a live game that has no record yet.
enum Opening {
    Create(HttpRequest),
    Join { live_id: String, token: String },
    Watch { live_id: String },
}

/// What is known of the game on the board only while the page is open.
#[derive(Default)]
struct Connection {
    record_id: String,
    /// The last state from the server, and when it came.
    state: Option<(GameState, u64)>,
    has_socket: bool,
    poll_error: Option<LiveError>,
    /// The last request for an action that did not get through, and why.
    action_error: Option<(HttpRequest, LiveError)>,
}

#[derive(Debug, Default, PartialEq)]
pub struct LiveStatus {
    pub error: Option<LiveError>,
    pub away: PerPlayer<bool>,
    pub time_control: Option<TimeControl>,
    /// The milliseconds that each player has left, or had when the server was last heard from.
    pub clocks: Option<PerPlayer<u64>>,
    /// Whose clock was running when the server was last heard from.
    pub running: Option<Player>,
    /// Whether the server is in touch. Otherwise nobody knows if its clocks run or stand still.
    pub is_connected: bool,
}

/// What a network event means for the player, beyond the changes in the store.
#[derive(Debug, PartialEq)]
pub enum LiveUpdate {
    /// The game that was being created or joined now has the record with this id.
    Opened(String),
    NoSuchGame,
    /// The game changed before this action of the player's arrived, so it was not carried out.
    ActionFailed(LiveAction),
}

impl LiveClient {
    pub(crate) fn new(new_token: Option<fn() -> String>) -> Self {
        Self { new_token, opening: None, connection: Connection::default() }
    }

    pub fn has_server(&self) -> bool {
        self.new_token.is_some()
    }

    pub fn create(&mut self, rules: Rules, side: Player, clock: Option<TimeControl>) {
        let body = to_json(&CreateGame::new(rules, side, clock));
        let request = HttpRequest::opening(GAMES_PATH.into(), Some(body));
        self.opening = Some((Opening::Create(request), None));
    }

    /// Asks for the free seat, and watches if there is none.
    pub(crate) fn join(&mut self, live_id: &str, store: &mut GameStore) -> Result<(), LiveError> {
        let new_token = self.new_token.ok_or(LiveError::Gone)?;
        let token = store.seat_token(live_id).unwrap_or_else(new_token);
        store.put_seat_token(live_id, &token);
        self.opening = Some((Opening::Join { live_id: live_id.into(), token }, None));
        Ok(())
    }

    pub(crate) fn watch(&mut self, live_id: &str) -> Result<(), LiveError> {
        if !self.has_server() {
            return Err(LiveError::Gone);
        }
        self.opening = Some((Opening::Watch { live_id: live_id.into() }, None));
        Ok(())
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// The id of the game that is being joined.
    pub fn joining(&self) -> Option<&str> {
        match &self.opening.as_ref()?.0 {
            Opening::Create(_) => None,
            Opening::Join { live_id, .. } | Opening::Watch { live_id } => Some(live_id),
        }
    }

    pub fn opening_error(&self) -> Option<LiveError> {
        self.opening.as_ref()?.1
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    /// `None` unless `current`, the game on the board, is live.
    pub(crate) fn status(&self, current: &GameRecord, now: u64) -> Option<LiveStatus> {
        let live = current.live()?;
        if live.is_gone || !self.has_server() {
            return Some(LiveStatus { error: Some(LiveError::Gone), ..LiveStatus::default() });
        }
        let mut status = LiveStatus { time_control: live.time_control, ..LiveStatus::default() };
        let Some(connection) = self.connection_to(current) else { return Some(status) };
        status.error = connection.error(current);
        let Some((state, received)) = &connection.state else { return Some(status) };
        let silence = now.saturating_sub(*received);
        status.clocks = state.clocks;
        status.running = state.running;
        status.is_connected = status.error.is_none() && silence <= MAX_SILENCE_MS;
        if status.is_connected {
            for side in [Player::X, Player::O] {
                let is_own = live.token.is_some() && side == live.side;
                status.away[side] = state.seated[side] && !state.present[side] && !is_own;
            }
            if let (Some(clocks), Some(side)) = (&mut status.clocks, state.running) {
                clocks[side] = clocks[side].saturating_sub(silence);
            }
        }
        Some(status)
    }

    /// Whether the server has told of `current` since it came on the board.
    pub(crate) fn has_server_state_for(&self, current: &GameRecord) -> bool {
        self.connection_to(current).is_some_and(|connection| connection.state.is_some())
    }

    pub(crate) fn plan(&self, current: &GameRecord, store: &GameStore) -> NetworkPlan {
        let mut plan = NetworkPlan::default();
        if !self.has_server() {
            return plan;
        }
        plan.requests.extend(self.opening.as_ref().map(|(opening, _)| opening.request()));
        plan.requests.extend(store.records().filter_map(HttpRequest::unsent_action));
        match current.live() {
            // The server may have been started on the wrong file, so it is still asked now and then.
            Some(live) if live.is_gone => {
                plan.requests.push(HttpRequest::poll(live, None, BACKGROUND_INTERVAL_MS));
            }
            Some(live) => {
                let first_message = to_json(&SeatClaim { token: live.token.clone() });
                let path = game_path(&live.id) + "/socket";
                plan.socket = Some(SocketRequest { path, first_message });
                let is_pushed = self.connection_to(current).is_some_and(|it| it.has_socket);
                if !is_pushed {
                    let token = live.token.clone();
                    plan.requests.push(HttpRequest::poll(live, token, FOREGROUND_INTERVAL_MS));
                }
            }
            None => {}
        }
        let others = store.records().filter(|record| record.id != current.id);
        let mut others = Vec::from_iter(others.filter(|record| may_change(record, store.now())));
        others.sort_by_cached_key(|record| record.changed.cast_signed());
        others.sort_by_cached_key(|record| {
            i64::from(record.live().is_some_and(|live| live.unsent.is_some()))
        });
        let newest =
            others.into_iter().rev().take(MAX_BACKGROUND_GAMES).filter_map(GameRecord::live);
        plan.requests
            .extend(newest.map(|live| HttpRequest::poll(live, None, BACKGROUND_INTERVAL_MS)));
        plan
    }

    /// `current_id` is the id of the record that is on the board.
    pub(crate) fn receive(
        &mut self,
        event: NetworkEvent,
        current_id: &str,
        store: &mut GameStore,
    ) -> Option<LiveUpdate> {
        if self.connection.record_id != current_id {
            self.connection = Connection { record_id: current_id.into(), ..Connection::default() };
        }
        match event {
            NetworkEvent::SocketClosed => {
                self.connection.has_socket = false;
                None
            }
            NetworkEvent::SocketMessage(message) => {
                let state = parse_reply::<GameState>(Some(&message)).ok()?;
                let id = LiveGame::record_id(&state.id);
                store.refresh(&id);
                // An older version is either late or from a restored backup. A poll tells which.
                let is_current = store.get(&id)?.live()?.version <= state.version;
                if id == current_id {
                    self.connection.has_socket = is_current;
                }
                if is_current { self.apply(state, store) } else { None }
            }
            NetworkEvent::Reply(request, body) => match request.about.clone() {
                None => self.receive_opening(&request, body.as_deref(), store),
                Some((id, version)) => {
                    self.receive_reply(&request, &id, version, body.as_deref(), store)
                }
            },
        }
    }

    fn connection_to(&self, record: &GameRecord) -> Option<&Connection> {
        (self.connection.record_id == record.id).then_some(&self.connection)
    }

    /// `version` is the one that the record `id` had when the request was made.
    fn receive_reply(
        &mut self,
        request: &HttpRequest,
        id: &str,
        version: u64,
        body: Option<&str>,
        store: &mut GameStore,
    ) -> Option<LiveUpdate> {
        store.refresh(id);
        let mut record = store.get(id)?.clone();
        let is_action = HttpRequest::unsent_action(&record).as_ref() == Some(request);
        let reply = parse_reply::<GameState>(body);
        if self.connection.record_id == id {
            let error = if let Err(ReplyError::Live(error)) = reply { Some(error) } else { None };
            if is_action {
                self.connection.action_error = error.map(|error| (request.clone(), error));
            } else if request.body.is_none() && !self.connection.has_socket {
                self.connection.poll_error = error;
            }
        }
        let live = record.live_mut()?;
        match reply {
            Ok(state) => {
                // The server had `version` before it got this request, so it has gone back to a backup.
                let is_restored = state.version < version && live.version == version;
                let is_current = state.version >= live.version;
                if is_action {
                    live.unsent = None;
                    store.save(&mut record);
                }
                if is_current || is_restored { self.apply(state, store) } else { None }
            }
            Err(ReplyError::Live(LiveError::Gone)) => {
                live.is_gone = true;
                live.unsent = None;
                store.save(&mut record);
                None
            }
            Err(ReplyError::Refused | ReplyError::SeatsTaken) if is_action => {
                let action = live.unsent.take()?;
                store.save(&mut record);
                Some(LiveUpdate::ActionFailed(action))
            }
            // The state that the action has missed is needed, and the socket has not brought it.
            Err(ReplyError::Outdated) if is_action && self.connection.record_id == id => {
                self.connection.has_socket = false;
                None
            }
            Err(_) => None,
        }
    }

    fn receive_opening(
        &mut self,
        request: &HttpRequest,
        body: Option<&str>,
        store: &mut GameStore,
    ) -> Option<LiveUpdate> {
        let (opening, _) = self.opening.take_if(|(opening, _)| opening.request() == *request)?;
        let reply = match opening {
            Opening::Watch { .. } => parse_reply(body).map(|state| (state, Player::X, None)),
            Opening::Create(_) | Opening::Join { .. } => parse_reply(body)
                .map(|grant: SeatGrant| (grant.game, grant.side, Some(grant.token))),
        };
        match (reply, opening) {
            (Ok((state, side, token)), _) => Some(self.add_game(state, side, token, store)),
            (Err(ReplyError::SeatsTaken), Opening::Join { live_id, .. }) => {
                self.opening = Some((Opening::Watch { live_id }, None));
                None
            }
            (Err(ReplyError::Live(error)), opening) if error != LiveError::Gone => {
                self.opening = Some((opening, Some(error)));
                None
            }
            (Err(_), _) => Some(LiveUpdate::NoSuchGame),
        }
    }

    fn add_game(
        &mut self,
        state: GameState,
        side: Player,
        token: Option<String>,
        store: &mut GameStore,
    ) -> LiveUpdate {
        let Some(game) = state.game() else { return LiveUpdate::NoSuchGame };
        let live = LiveGame::new(&state.id, side, token);
        let mut record = GameRecord::new_live(live, game.start().rules());
        record.apply_server_state(&state);
        // Another tab may have joined with the same token meanwhile.
        store.refresh(&record.id);
        let mut record = store.merged(record);
        store.save(&mut record);
        if store.is_saved(&record.id) {
            store.remove_seat_token(&state.id);
        }
        let state = Some((state, store.now()));
        self.connection =
            Connection { record_id: record.id.clone(), state, ..Connection::default() };
        LiveUpdate::Opened(record.id)
    }

    fn apply(&mut self, state: GameState, store: &mut GameStore) -> Option<LiveUpdate> {
        let mut record = store.get(&LiveGame::record_id(&state.id))?.clone();
        let had_rematch = record.live()?.rematch_id.is_some();
        let failed = record.apply_server_state(&state);
        store.save(&mut record);
        // A rematch joins the list at once, so that it reaches a player who is in another game.
        if !had_rematch
            && record.live()?.token.is_some()
            && let Some(mut rematch) = record.live_rematch()
        {
            store.refresh(&rematch.id);
            if store.get(&rematch.id).is_none() {
                store.save(&mut rematch);
            }
        }
        if self.connection.record_id == record.id {
            self.connection.state = Some((state, store.now()));
            self.connection.poll_error = None;
        }
        failed.map(LiveUpdate::ActionFailed)
    }
}

impl Connection {
    /// Why the game cannot go on. The failure of an earlier action says nothing of the present one.
    fn error(&self, record: &GameRecord) -> Option<LiveError> {
        self.poll_error.or_else(|| {
            let (request, error) = self.action_error.as_ref()?;
            (*request == HttpRequest::unsent_action(record)?).then_some(*error)
        })
    }
}

impl Opening {
    fn request(&self) -> HttpRequest {
        match self {
            Self::Create(request) => request.clone(),
            Self::Join { live_id, token } => {
                let claim = to_json(&SeatClaim { token: Some(token.clone()) });
                HttpRequest::opening(game_path(live_id) + "/join", Some(claim))
            }
            Self::Watch { live_id } => HttpRequest::opening(game_path(live_id), None),
        }
    }
}

/// Whether the server may have news of this game.
fn may_change(record: &GameRecord, now: u64) -> bool {
    let Some(live) = record.live().filter(|live| !live.is_gone) else { return false };
    let is_recent = now.saturating_sub(record.changed) < REMATCH_WINDOW_MS;
    let has_open_offer = live.unsent.is_some() || live.offer.is_some_and(|offer| !offer.declined);
    let may_get_rematch = live.token.is_some() && live.rematch_id.is_none();
    !record.is_over() || may_get_rematch && (is_recent || has_open_offer)
}
