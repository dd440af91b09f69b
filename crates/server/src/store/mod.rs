//! The one thread that reads and changes games, and the handle through which requests reach it.
//!
//! With one thread, two moves that are sent at once have a definite order. The thread takes all
//! waiting requests into one transaction, so that they share one write to the disk. Replies and
//! broadcasts go out only after that transaction has been committed.

mod polls;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use noughts_game::Player;
use noughts_protocol::{GameState, PerPlayer};
use rusqlite::ErrorCode;
use tokio::sync::oneshot;

use self::polls::RecentPolls;
use crate::database::{Database, DatabaseError};
use crate::error::ApiError;
use crate::limits;
use crate::live_game::Uptime;
use crate::operation::{Action, Operation, OperationOutput};
use crate::subscriptions::Subscriptions;

/// While a game's clock runs, the uptime is saved this often. A crash refunds at most this much.
const TICK_INTERVAL: Duration = Duration::from_millis(500);

/// A longer gap between two steps means that the machine slept or stalled, which costs players
/// no more than this.
const MAX_STEP: Duration = Duration::from_secs(1);

const MAX_BATCH_SIZE: usize = 256;
const CLEANUP_INTERVAL: Duration = Duration::from_secs(3600);

/// The reply to an operation that was accepted.
pub struct StoreReply {
    pub state: GameState,
    /// The side that the operation's token plays, if it has a seat.
    pub side: Option<Player>,
}

/// An operation in the worker's queue, and the channel for its reply if anybody waits for one.
struct StoreRequest {
    operation: Operation,
    reply_to: Option<oneshot::Sender<Result<StoreReply, ApiError>>>,
}

impl StoreRequest {
    fn without_reply(game_id: String, action: Action) -> Self {
        Self { operation: Operation::without_token(game_id, action), reply_to: None }
    }

    fn reply(self, reply: Result<StoreReply, ApiError>) {
        if let Some(sender) = self.reply_to {
            // The client may have disconnected.
            let _ = sender.send(reply);
        }
    }
}

/// Sends operations to the `StoreWorker`.
#[derive(Clone)]
pub struct StoreHandle {
    queue: SyncSender<StoreRequest>,
    pub subscriptions: Arc<Subscriptions>,
}

impl StoreHandle {
    pub async fn execute(&self, operation: Operation) -> Result<StoreReply, ApiError> {
        let (sender, receiver) = oneshot::channel();
        let request = StoreRequest { operation, reply_to: Some(sender) };
        self.queue.try_send(request).map_err(|_| ApiError::Busy)?;
        receiver.await.map_err(|_| ApiError::Busy)?
    }

    /// Has the game's state sent to its WebSockets. This is skipped if the queue is full, since a
    /// WebSocket that has been sent nothing asks again at its next ping.
    pub fn broadcast(&self, game_id: &str) {
        let _ = self.queue.try_send(StoreRequest::without_reply(game_id.into(), Action::Broadcast));
    }
}

/// Owns the database, executes operations on it, and counts the time for the games' clocks.
pub struct StoreWorker {
    database: Database,
    queue: Receiver<StoreRequest>,
    subscriptions: Arc<Subscriptions>,
    polls: RecentPolls,
    uptime: Duration,
    last_step: Instant,
    next_tick: Instant,
    next_cleanup: Instant,
    /// Whether a failure has been logged since the last successful write.
    has_logged_failure: bool,
    /// SQLite's message, if it has found the file damaged. The worker then stops.
    damage: Option<String>,
}

impl StoreWorker {
    pub fn new(database: Database, now: Instant) -> Result<(Self, StoreHandle), DatabaseError> {
        let (sender, receiver) = mpsc::sync_channel(limits::MAX_QUEUED_REQUESTS);
        let subscriptions = Arc::new(Subscriptions::default());
        let worker = Self {
            uptime: Duration::from_millis(database.uptime()?),
            database,
            queue: receiver,
            subscriptions: subscriptions.clone(),
            polls: RecentPolls::default(),
            last_step: now,
            next_tick: now,
            next_cleanup: now,
            has_logged_failure: false,
            damage: None,
        };
        Ok((worker, StoreHandle { queue: sender, subscriptions }))
    }

    /// Works until every `StoreHandle` has been dropped, and then closes the database.
    pub fn run(mut self) -> Result<(), DatabaseError> {
        loop {
            let mut batch = match self.queue.recv_timeout(self.next_tick - Instant::now()) {
                Ok(request) => vec![request],
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            batch.extend(self.queue.try_iter().take(MAX_BATCH_SIZE));
            self.step(batch, Instant::now())?;
        }
        // On a full disk this fails, and the file must still be closed.
        let _ = self.transaction(Database::set_uptime);
        self.database.close()
    }

    /// Advances the time to `now`, executes the requests, and does the periodic work that is due.
    fn step(&mut self, batch: Vec<StoreRequest>, now: Instant) -> Result<(), DatabaseError> {
        self.database.check_if_modified()?;
        self.uptime += (now - self.last_step).min(MAX_STEP);
        self.last_step = now;
        if now >= self.next_cleanup {
            self.next_cleanup = now + CLEANUP_INTERVAL;
            // The uptime is saved too, so that games also age while nobody plays.
            let _ = self.transaction(|database, uptime| {
                database.set_uptime(uptime)?;
                database.remove_old_games(uptime)
            });
        }
        self.execute_batch(batch);
        if now >= self.next_tick {
            self.expire_polls(now);
            let until_deadline = self.tick().ok().flatten().unwrap_or(TICK_INTERVAL);
            self.next_tick = now + until_deadline.min(TICK_INTERVAL);
        }
        if let Some(damage) = self.damage.take() {
            return Err(DatabaseError::Damaged(damage));
        }
        self.database.checkpoint_if_due()
    }

    /// Does what one round of `run` does, at a time that the test chooses.
    #[cfg(test)]
    pub fn step_queued(&mut self, now: Instant) -> Result<(), DatabaseError> {
        self.step(self.queue.try_iter().collect(), now)
    }

    /// Tells the WebSockets of each game in which a player has stopped polling.
    fn expire_polls(&mut self, now: Instant) {
        let ids = self.polls.remove_expired(now);
        if !ids.is_empty() {
            let broadcast = |id| StoreRequest::without_reply(id, Action::Broadcast);
            self.execute_batch(ids.into_iter().map(broadcast).collect());
        }
    }

    /// Saves the uptime if any clock runs, and ends the games whose time is up. Returns the time
    /// until the next clock runs out.
    fn tick(&mut self) -> rusqlite::Result<Option<Duration>> {
        if self.database.next_deadline()?.is_none() {
            return Ok(None);
        }
        self.transaction(Database::set_uptime)?;
        // Any operation ends a game whose time is up, so it is enough to get each one.
        let ids = self.database.games_out_of_time(self.uptime_millis())?;
        let requests = ids.into_iter().map(|id| StoreRequest::without_reply(id, Action::Get));
        self.execute_batch(requests.collect());

        let next_deadline = self.database.next_deadline()?.map(Duration::from_millis);
        Ok(next_deadline.and_then(|deadline| deadline.checked_sub(self.uptime)))
    }

    fn execute_batch(&mut self, batch: Vec<StoreRequest>) {
        let outputs: rusqlite::Result<Vec<_>> = self.transaction(|database, uptime| {
            batch.iter().map(|request| request.operation.execute(database, uptime)).collect()
        });
        match outputs {
            Ok(outputs) => {
                for (request, output) in batch.into_iter().zip(outputs) {
                    let reply = output.and_then(|output| self.publish(&request.operation, output));
                    request.reply(reply);
                }
            }
            // One by one, the requests that write nothing succeed even on a full disk.
            Err(_) if batch.len() > 1 => {
                for request in batch {
                    self.execute_batch(vec![request]);
                }
            }
            Err(error) => {
                for request in batch {
                    request.reply(Err(ApiError::CannotStore(error.to_string())));
                }
            }
        }
    }

    /// Runs `work` in a transaction at the current uptime, and deals with a failure.
    fn transaction<T>(
        &mut self,
        work: impl FnOnce(&Database, Uptime) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let uptime = self.uptime_millis();
        let rows_before = self.database.rows_written();
        let result = self.database.transaction(uptime, || work(&self.database, uptime));
        match &result {
            Ok(_) if self.database.rows_written() > rows_before => self.has_logged_failure = false,
            Ok(_) => {}
            Err(error) => self.handle_failure(error),
        }
        result
    }

    fn handle_failure(&mut self, error: &rusqlite::Error) {
        if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) {
            self.damage = Some(error.to_string());
            return;
        }
        // Nobody can move while nothing can be saved, so the clocks go back to the saved time.
        if let Ok(saved) = self.database.uptime() {
            self.uptime = Duration::from_millis(saved);
        }
        if !self.has_logged_failure {
            self.has_logged_failure = true;
            let _ = writeln!(io::stderr(), "tictactoe serve: {error}");
        }
    }

    /// Broadcasts the game's state if that is needed, and returns the reply to the operation.
    fn publish(
        &mut self,
        operation: &Operation,
        output: OperationOutput,
    ) -> Result<StoreReply, ApiError> {
        let side = operation.side(&output.game).ok();
        let was_present = self.present_players(&operation.game_id);
        if let (Action::Poll, Some(side)) = (&operation.action, side) {
            self.polls.record(&operation.game_id, side, self.last_step);
        }
        let present = self.present_players(&operation.game_id);
        let state = output.game.into_state(&operation.game_id, present, self.uptime_millis());
        if output.should_broadcast || present != was_present {
            self.subscriptions.broadcast(&state);
        }
        output.accepted?;
        Ok(StoreReply { state, side })
    }

    fn present_players(&self, game_id: &str) -> PerPlayer<bool> {
        let has_socket = self.subscriptions.present_players(game_id);
        let is_present = |side| has_socket[side] || self.polls.contains(game_id, side);
        PerPlayer { x: is_present(Player::X), o: is_present(Player::O) }
    }

    fn uptime_millis(&self) -> Uptime {
        self.uptime.as_millis() as Uptime
    }
}
