//! A server and some tabs, and the network that drops, delays and repeats what they send.

use noughts_app::live::{HttpRequest, NetworkEvent, SocketRequest};
use noughts_app::session::NewVisitor;
use noughts_game::{Player, Rules};
use noughts_protocol::{GameState, SeatGrant, TimeControl};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::server::SteppedServer;
use super::tab::{Browser, NOW, Network, Socket, Tab};
use crate::limits::PING_INTERVAL;

pub const STEP_MS: u64 = 250;

/// The page closes a WebSocket that has been silent for this long.
const SOCKET_TIMEOUT_MS: u64 = 13_000;

/// The second copy of a message can come this late, long after its sender has moved on.
const MAX_REPETITION_DELAY_MS: u64 = 15_000;

/// The tab of the player who creates the first game, and has X in it.
pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct World {
    pub server: SteppedServer,
    /// While this is false, the server gets no requests and counts no time.
    pub is_server_up: bool,
    pub tabs: Vec<Tab>,
    pub rng: Pcg64,
    /// Every version of every game that the server has had, with the oldest game first.
    pub history: Vec<Vec<GameState>>,
    /// The players' requests that have changed a game, each with the state before it.
    pub applied: Vec<(HttpRequest, GameState)>,
    to_server: Vec<RequestInTransit>,
}

struct RequestInTransit {
    arrival: u64,
    tab: usize,
    request: HttpRequest,
}

impl World {
    /// Returns a world in which `HOST` has created a game of tic-tac-toe and `GUEST` has joined it,
    /// and the id of that game.
    pub fn with_game(seed: u64, clock: Option<TimeControl>, network: Network) -> (Self, String) {
        let mut world = Self {
            server: SteppedServer::new(),
            is_server_up: true,
            tabs: vec![Tab::new(Browser::default(), None), Tab::new(Browser::default(), None)],
            rng: Pcg64::seed_from_u64(seed),
            history: Vec::new(),
            applied: Vec::new(),
            to_server: Vec::new(),
        };
        world.set_network(network);
        world.tabs[HOST].session.live_client_mut().create(Rules::CLASSIC, Player::X, clock);
        world.wait_until_opened(HOST);
        let id = world.tabs[HOST].session.record().live().unwrap().id.clone();
        world.tabs[GUEST].session.open_live(&id, NewVisitor::Joins).unwrap();
        world.wait_until_opened(GUEST);
        world.wait(1);
        (world, id)
    }

    /// Opens the game's link in a new tab of `browser`, and returns the tab's index.
    pub fn open_tab(&mut self, browser: Browser, game_id: &str) -> usize {
        let index = self.tabs.len();
        self.tabs.push(Tab::new(browser, None));
        self.tabs[index].session.open_live(game_id, NewVisitor::Joins).unwrap();
        self.wait_until_opened(index);
        index
    }

    pub fn set_network(&mut self, network: Network) {
        for tab in &mut self.tabs {
            tab.network = network;
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 1000 / STEP_MS {
            self.step();
        }
    }

    pub fn step(&mut self) {
        NOW.set(NOW.get() + STEP_MS);
        if self.is_server_up {
            self.server.advance(STEP_MS);
            self.update_history();
        }
        for index in 0..self.tabs.len() {
            self.send_requests(index);
        }
        self.to_server.sort_by_key(|it| it.arrival);
        for due in Vec::from_iter(self.to_server.extract_if(.., |it| it.arrival <= NOW.get())) {
            self.serve(due.tab, due.request);
        }
        for index in 0..self.tabs.len() {
            self.run_socket(index);
            self.tabs[index].receive_due_events();
        }
    }

    /// Returns every version of the game with this id, with the oldest first.
    pub fn versions(&self, game_id: &str) -> Option<&[GameState]> {
        self.history.iter().find(|versions| versions[0].id == game_id).map(Vec::as_slice)
    }

    pub fn latest(&self, game_id: &str) -> &GameState {
        self.versions(game_id).unwrap().last().unwrap()
    }

    fn wait_until_opened(&mut self, tab: usize) {
        for _ in 0..1_000 {
            if !self.tabs[tab].session.live_client().is_opening() {
                return;
            }
            self.step();
        }
        panic!("the game never opened");
    }

    fn send_requests(&mut self, tab: usize) {
        let mut planned = self.tabs[tab].session.network_plan().requests;
        // The plan is in the order of the games' ids, which the seed does not decide.
        planned.sort_by_key(|request| {
            self.history.iter().position(|versions| request.path.contains(&versions[0].id))
        });
        let network = self.tabs[tab].network;
        for request in self.tabs[tab].take_due_requests(planned) {
            let arrivals = self.arrivals(network, network.loss_to_server);
            if arrivals.is_empty() {
                self.fail(tab, request.clone());
            }
            for arrival in arrivals {
                self.to_server.push(RequestInTransit { arrival, tab, request: request.clone() });
            }
        }
    }

    fn serve(&mut self, tab: usize, request: HttpRequest) {
        if !self.is_server_up {
            return self.fail(tab, request);
        }
        let game_id = game_id_in(&request.path);
        let before = game_id.and_then(|id| self.versions(id)?.last().cloned());
        let reply =
            self.server.request(&request.path, request.token.as_deref(), request.body.as_deref());
        if game_id.is_none() {
            let grant: SeatGrant = serde_json::from_str(&reply).unwrap();
            self.history.push(vec![grant.game]);
        }
        self.update_history();
        if let Some(before) = before
            && request.token.is_some()
            && self.latest(&before.id).version > before.version
        {
            self.applied.push((request.clone(), before));
        }
        if !self.send_to_tab(tab, NetworkEvent::Reply(request.clone(), Some(reply))) {
            self.fail(tab, request);
        }
    }

    fn run_socket(&mut self, tab: usize) {
        let now = NOW.get();
        let wanted = self.tabs[tab].session.network_plan().socket;
        let timed_out = self.tabs[tab].socket.take_if(|it| now > it.last_heard + SOCKET_TIMEOUT_MS);
        if timed_out.is_some() {
            self.tabs[tab].inbox.push((now, NetworkEvent::SocketClosed));
        }
        if self.tabs[tab].socket.as_ref().map(|socket| &socket.request) != wanted.as_ref() {
            self.tabs[tab].socket = wanted.map(|request| self.connect(tab, request));
        }
        let Some(socket) = &mut self.tabs[tab].socket else { return };
        if !self.is_server_up {
            socket.subscription = None;
        }
        let Some(subscription) = &mut socket.subscription else { return };
        if now.is_multiple_of(PING_INTERVAL.as_millis() as u64) {
            self.server.broadcast(game_id_in(&socket.request.path).unwrap());
        }
        if subscription.updates.has_changed().unwrap() {
            let message = subscription.updates.borrow_and_update().to_string();
            self.send_to_tab(tab, NetworkEvent::SocketMessage(message));
        }
    }

    fn connect(&mut self, tab: usize, request: SocketRequest) -> Socket {
        let network = self.tabs[tab].network;
        let is_lost = self.rng.random_bool(network.loss_to_server);
        let subscription = if self.is_server_up && network.allows_sockets && !is_lost {
            self.server.subscribe(game_id_in(&request.path).unwrap(), &request.first_message)
        } else {
            None
        };
        Socket { request, subscription, last_heard: NOW.get() }
    }

    /// Returns whether the event will arrive.
    fn send_to_tab(&mut self, tab: usize, event: NetworkEvent) -> bool {
        let network = self.tabs[tab].network;
        let arrivals = self.arrivals(network, network.loss_from_server);
        self.tabs[tab].inbox.extend(arrivals.iter().map(|&arrival| (arrival, event.clone())));
        !arrivals.is_empty()
    }

    /// Lets the tab find out, after a delay, that no reply is coming.
    fn fail(&mut self, tab: usize, request: HttpRequest) {
        let delay = self.rng.random_range(0..=self.tabs[tab].network.max_delay_ms);
        self.tabs[tab].inbox.push((NOW.get() + delay, NetworkEvent::Reply(request, None)));
    }

    /// Returns the times at which the copies of a message arrive. A lost message has none.
    fn arrivals(&mut self, network: Network, loss: f64) -> Vec<u64> {
        let mut arrivals = Vec::new();
        if !self.rng.random_bool(loss) {
            arrivals.push(NOW.get() + self.rng.random_range(0..=network.max_delay_ms));
            if self.rng.random_bool(network.repetition) {
                arrivals.push(NOW.get() + self.rng.random_range(0..=MAX_REPETITION_DELAY_MS));
            }
        }
        arrivals
    }

    fn update_history(&mut self) {
        let mut rematches = Vec::new();
        for versions in &mut self.history {
            let last = versions.last().unwrap();
            // A game that has a rematch never changes again.
            if last.next.is_none()
                && let Some(state) = self.server.state(&last.id)
                && state.version != last.version
            {
                rematches.extend(state.next.as_ref().and_then(|id| self.server.state(id)));
                versions.push(state);
            }
        }
        self.history.extend(rematches.into_iter().map(|state| vec![state]));
    }
}

/// Returns the id in a path such as `api/games/ID/moves`.
fn game_id_in(path: &str) -> Option<&str> {
    path.split('/').nth(2)
}
