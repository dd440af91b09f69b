//! Clocks and the removal of old games. The tests pass the time in, so none of them waits.

use std::time::{Duration, Instant};

use noughts_game::{Player, Rules};
use noughts_protocol::{Ending, GameResult, GameState, MoveRequest, PerPlayer, TimeControl};
use rusqlite::Connection;
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::{StoreRequest, StoreWorker};
use crate::database::Database;
use crate::error::ApiError;
use crate::limits;
use crate::live_game::LiveGame;
use crate::operation::{Action, Operation};
use crate::token::TokenHash;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// A worker that is stepped by hand, with a time that only the test moves.
struct Simulation {
    worker: StoreWorker,
    now: Instant,
    folder: TempDir,
}

impl Simulation {
    fn new() -> Self {
        Self::start(TempDir::new().unwrap(), Instant::now())
    }

    fn start(folder: TempDir, now: Instant) -> Self {
        let path = folder.path().join("live.sqlite");
        let (worker, _handle) = StoreWorker::new(Database::open(&path).unwrap(), now).unwrap();
        Self { worker, now, folder }
    }

    /// Drops the worker without closing its database, and starts another after `downtime`.
    fn crash(self, downtime: Duration) -> Self {
        drop(self.worker);
        Self::start(self.folder, self.now + downtime)
    }

    /// Lets time pass without a request. The worker wakes when it has planned to, as in `run`.
    fn idle(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.worker.next_tick <= end {
            self.worker.step(Vec::new(), self.worker.next_tick).unwrap();
        }
        self.now = end;
    }

    /// Has the effect of `idle`, without the 172,800 steps of each day.
    fn idle_days(&mut self, days: u32) {
        self.worker.uptime += DAY * days;
        self.now += DAY * days;
        self.worker.step(Vec::new(), self.now).unwrap();
    }

    fn execute(&mut self, id: &str, token: &str, action: Action) -> Result<GameState, ApiError> {
        let token = Some(TokenHash::of(token));
        let operation = Operation { game_id: id.into(), token, action };
        let (sender, mut receiver) = oneshot::channel();
        let request = StoreRequest { operation, reply_to: Some(sender) };
        self.worker.step(vec![request], self.now).unwrap();
        receiver.try_recv().unwrap().map(|reply| reply.state)
    }

    fn create(&mut self, id: &str, clock: Option<TimeControl>) {
        let game = LiveGame::new(Rules::CLASSIC, clock, Player::X, TokenHash::of("x"));
        self.execute(id, "x", Action::Create(Box::new(game))).unwrap();
        self.execute(id, "o", Action::Join).unwrap();
    }

    /// Creates a game, and plays the two moves after which X's clock runs.
    fn start_clock(&mut self, id: &str, seconds: u32) {
        self.create(id, Some(TimeControl { seconds, increment: 0 }));
        self.play(id, 1, "1,1").unwrap();
        self.play(id, 2, "2,2").unwrap();
    }

    fn play(&mut self, id: &str, number: usize, cell: &str) -> Result<GameState, ApiError> {
        let token = if number % 2 == 1 { "x" } else { "o" };
        self.execute(
            id,
            token,
            Action::Move(MoveRequest { number, cell: cell.into(), version: None }),
        )
    }

    fn get(&mut self, id: &str) -> Result<GameState, ApiError> {
        self.execute(id, "", Action::Get)
    }
}

#[test]
fn clocks_start_once_both_have_moved_and_a_move_adds_the_increment() {
    let mut store = Simulation::new();
    store.create("game", Some(TimeControl { seconds: 600, increment: 100 }));
    assert_eq!(store.play("game", 1, "1,1").unwrap().running, None);
    store.idle(200);
    let started = store.play("game", 2, "2,2").unwrap();
    assert_eq!(started.clocks, Some(PerPlayer { x: 600_000, o: 600_000 }));
    assert_eq!(started.running, Some(Player::X));

    store.idle(200);
    let moved = store.play("game", 3, "3,3").unwrap();
    assert_eq!(moved.clocks, Some(PerPlayer { x: 699_800, o: 600_000 }));
    assert_eq!(moved.running, Some(Player::O));
    // The same move again earns no second increment.
    assert_eq!(store.play("game", 3, "3,3").unwrap().clocks, moved.clocks);
}

#[test]
fn time_runs_out_although_nobody_asks() {
    let mut store = Simulation::new();
    store.start_clock("unwatched", 1);
    store.start_clock("watched", 1);
    let subscriptions = store.worker.subscriptions.clone();
    let subscription = subscriptions.subscribe("watched");
    store.idle(999);
    assert!(!subscription.updates.has_changed().unwrap());
    store.idle(1);
    let state: GameState = serde_json::from_str(&subscription.updates.borrow()).unwrap();
    assert_eq!((state.result, state.ending), (Some(GameResult::O), Some(Ending::Time)));
    assert_eq!(store.worker.database.next_deadline().unwrap(), None);

    let mut store = store.crash(Duration::ZERO);
    let end = store.get("unwatched").unwrap();
    assert_eq!((end.result, end.clocks), (Some(GameResult::O), Some(PerPlayer { x: 0, o: 1000 })));
    assert!(matches!(store.play("unwatched", 3, "3,3"), Err(ApiError::NotNow(_))));
}

#[test]
fn a_poll_with_a_seats_token_shows_the_player_as_present_for_five_seconds() {
    let mut store = Simulation::new();
    store.create("game", None);
    let subscriptions = store.worker.subscriptions.clone();
    let subscription = subscriptions.subscribe("game");
    let last_broadcast = || serde_json::from_str::<GameState>(&subscription.updates.borrow());
    let (nobody, only_o) = (PerPlayer::default(), PerPlayer { x: false, o: true });

    assert_eq!(store.execute("game", "guess", Action::Poll).unwrap().present, nobody);
    assert_eq!(store.execute("game", "o", Action::Poll).unwrap().present, only_o);
    assert_eq!(last_broadcast().unwrap().present, only_o);
    store.idle(4_900);
    assert_eq!(store.get("game").unwrap().present, only_o);
    store.idle(100);
    assert_eq!(last_broadcast().unwrap().present, nobody);
}

#[test]
fn the_time_before_a_crash_counts_and_the_downtime_does_not() {
    let mut store = Simulation::new();
    store.start_clock("game", 600);
    store.idle(2_200);
    let mut store = store.crash(DAY);
    // The time was last saved at 2 s.
    assert_eq!(store.get("game").unwrap().clocks, Some(PerPlayer { x: 598_000, o: 600_000 }));
}

#[test]
fn at_most_a_second_counts_of_the_time_that_the_machine_slept() {
    let mut store = Simulation::new();
    store.start_clock("game", 600);
    store.now += DAY;
    assert_eq!(store.get("game").unwrap().clocks, Some(PerPlayer { x: 599_000, o: 600_000 }));
}

#[test]
fn a_game_is_removed_after_30_days_of_uptime_without_a_change() {
    let mut store = Simulation::new();
    store.create("idle", None);
    store.create("active", None);
    store.idle_days(29);
    store.play("active", 1, "1,1").unwrap();

    let mut store = store.crash(DAY * 365);
    assert!(store.get("idle").is_ok());
    store.idle_days(2);
    assert!(matches!(store.get("idle"), Err(ApiError::UnknownGame)));
    assert!(store.get("active").is_ok());
}

#[test]
fn a_game_is_not_removed_while_its_clock_runs() {
    let mut store = Simulation::new();
    store.start_clock("game", 40 * 24 * 3600);
    store.idle_days(31);
    assert_eq!(store.get("game").unwrap().result, None);
}

#[test]
fn a_full_server_takes_a_new_game_once_another_is_removed() {
    let mut store = Simulation::new();
    let try_to_create = |store: &mut Simulation, id| {
        let game = LiveGame::new(Rules::CLASSIC, None, Player::X, TokenHash::of("x"));
        store.execute(id, "x", Action::Create(Box::new(game)))
    };
    // This stands in for all but two of the games, which would take seconds to create.
    let other_program = Connection::open(store.folder.path().join("live.sqlite")).unwrap();
    other_program.execute("UPDATE game_count SET games = ?", [limits::MAX_GAMES - 2]).unwrap();
    drop(other_program);

    store.create("old", None);
    store.play("old", 1, "1,1").unwrap();
    store.idle_days(20);
    assert!(try_to_create(&mut store, "last").is_ok());
    assert!(matches!(try_to_create(&mut store, "next"), Err(ApiError::Full)));
    store.idle_days(11);
    assert!(try_to_create(&mut store, "next").is_ok());
    assert!(matches!(try_to_create(&mut store, "another"), Err(ApiError::Full)));
}
