//! A browser tab: a real `Session`, and the timers that the page's script runs for it.

use std::cell::Cell;
use std::time::Duration;

use noughts_app::live::{HttpRequest, LiveStatus, LiveUpdate, NetworkEvent, SocketRequest};
use noughts_app::modes::Command;
use noughts_app::record::{GameRecord, LiveGame};
use noughts_app::session::{Config, GameCommand, Session};
use noughts_app::setup::Setup;
use noughts_app::store::MemoryStorage;
use noughts_app::text::Formatter;
use noughts_game::Coords;
use noughts_i18n::Lang;

use crate::subscriptions::Subscription;
use crate::token;

thread_local! {
    /// The milliseconds since 1970. A session's clock is a plain function, so this is not a field.
    pub static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    static LAST_SEED: Cell<u64> = const { Cell::new(0) };
}

/// The storage that the tabs of one browser share.
pub type Browser = MemoryStorage;

/// How the network treats the messages of one tab. The fractions are probabilities.
#[derive(Clone, Copy)]
pub struct Network {
    pub loss_to_server: f64,
    pub loss_from_server: f64,
    pub repetition: f64,
    pub max_delay_ms: u64,
    /// Otherwise an attempt to open a WebSocket gets no answer at all.
    pub allows_sockets: bool,
}

impl Network {
    pub const GOOD: Self = Self {
        loss_to_server: 0.0,
        loss_from_server: 0.0,
        repetition: 0.0,
        max_delay_ms: 0,
        allows_sockets: true,
    };
    pub const OFFLINE: Self = Self { loss_to_server: 1.0, loss_from_server: 1.0, ..Self::GOOD };
    pub const LOSES_REPLIES: Self = Self { loss_from_server: 1.0, ..Self::GOOD };
    pub const NO_SOCKETS: Self = Self { allows_sockets: false, ..Self::GOOD };
    pub const BAD: Self = Self {
        loss_to_server: 0.25,
        loss_from_server: 0.35,
        repetition: 0.3,
        max_delay_ms: 2_500,
        allows_sockets: true,
    };
}

pub struct Tab {
    pub session: Session,
    pub browser: Browser,
    pub network: Network,
    /// What the session has had to tell the player, apart from its state.
    pub updates: Vec<LiveUpdate>,
    /// The events that are on their way to this tab, each with the time at which it arrives.
    pub inbox: Vec<(u64, NetworkEvent)>,
    pub socket: Option<Socket>,
    timers: Vec<Timer>,
}

pub struct Socket {
    pub request: SocketRequest,
    /// `None` if the server has not answered, or has dropped the connection.
    pub subscription: Option<Subscription<'static>>,
    pub last_heard: u64,
}

/// Repeats one request of the session's plan.
struct Timer {
    request: HttpRequest,
    last_sent: Option<u64>,
    is_in_flight: bool,
}

impl Tab {
    pub fn new(browser: Browser, bookmark: Option<String>) -> Self {
        LAST_SEED.set(LAST_SEED.get() + 1_000_000);
        let (session, error) = Session::with_storage(Config {
            storage: Box::new(browser.clone()),
            bookmark,
            slot: None,
            seed: LAST_SEED.get(),
            think_time: Duration::ZERO,
            clock: || NOW.get(),
            new_token: Some(token::new_token),
        });
        assert!(error.is_none());
        Self {
            session,
            browser,
            network: Network::GOOD,
            updates: Vec::new(),
            inbox: Vec::new(),
            socket: None,
            timers: Vec::new(),
        }
    }

    pub fn reload_page(&mut self) {
        let reloaded = Self::new(self.browser.clone(), Some(self.session.bookmark()));
        *self = Self { network: self.network, ..reloaded };
    }

    /// Hands the session the events that have arrived, the earliest first.
    pub fn receive_due_events(&mut self) {
        let now = NOW.get();
        self.inbox.sort_by_key(|(arrival, _)| *arrival);
        for (_, event) in self.inbox.extract_if(.., |(arrival, _)| *arrival <= now) {
            match (&event, &mut self.socket) {
                (NetworkEvent::Reply(request, _), _) => {
                    for timer in self.timers.iter_mut().filter(|it| it.request == *request) {
                        timer.is_in_flight = false;
                    }
                }
                (NetworkEvent::SocketMessage(_), Some(socket)) => socket.last_heard = now,
                _ => {}
            }
            self.updates.extend(self.session.receive_network(event));
        }
    }

    /// Brings the timers in line with `planned`, and returns the requests that are to be sent now.
    pub fn take_due_requests(&mut self, planned: Vec<HttpRequest>) -> Vec<HttpRequest> {
        self.timers.retain(|timer| planned.contains(&timer.request));
        for request in planned {
            if self.timers.iter().all(|timer| timer.request != request) {
                self.timers.push(Timer { request, last_sent: None, is_in_flight: false });
            }
        }
        let now = NOW.get();
        let mut due = Vec::new();
        for timer in self.timers.iter_mut().filter(|timer| !timer.is_in_flight) {
            let interval = u64::from(timer.request.interval_ms);
            if timer.last_sent.is_none_or(|sent| now >= sent + interval) {
                timer.last_sent = Some(now);
                timer.is_in_flight = true;
                due.push(timer.request.clone());
            }
        }
        due
    }

    /// Taps the cell with this row and column, such as `2,2`.
    pub fn tap(&mut self, cell: &str) {
        let cell = Coords::RowColumn.parse(cell, self.session.record().rules()).unwrap();
        self.session.handle(Command::Move(cell));
    }

    pub fn go_to_another_game(&mut self) {
        self.session.handle_game(GameCommand::Start(Setup::default()));
    }

    /// Returns the list's record of the live game with this id.
    pub fn listed(&self, game_id: &str) -> Option<&GameRecord> {
        self.session.store().get(&LiveGame::record_id(game_id))
    }

    pub fn status(&self) -> LiveStatus {
        self.session.view().live.unwrap()
    }

    pub fn state_of_play(&self) -> String {
        english().state_of_play(self.session.record())
    }

    pub fn news(&self) -> Option<String> {
        english().live_status_message(&self.status(), self.session.record())
    }
}

pub fn english() -> Formatter {
    Lang::of_tag("en").unwrap().into()
}
