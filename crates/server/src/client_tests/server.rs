//! The real routes, store and database, called directly and stepped by hand.

use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{self, Body};
use axum::http::{Method, Request, header};
use noughts_protocol::{GameState, SeatClaim};
use rusqlite::Connection;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tower::ServiceExt;

use crate::database::Database;
use crate::operation::{Action, Operation};
use crate::rate_limit::{ClientKey, RateLimiter};
use crate::routes::{self, ConnectionInfo};
use crate::same_origin::SameOriginPolicy;
use crate::store::{StoreHandle, StoreWorker};
use crate::subscriptions::Subscription;
use crate::token::TokenHash;

const FILE_NAME: &str = "live.sqlite";

pub struct SteppedServer {
    router: Router,
    connection: ConnectionInfo,
    worker: StoreWorker,
    /// This is leaked, so that a tab can hold a subscription that borrows from it.
    store: &'static StoreHandle,
    now: Instant,
    /// The routes' timeouts need a runtime, although it never runs.
    runtime: Runtime,
    folder: TempDir,
}

impl SteppedServer {
    pub fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    /// Returns another server, which starts from a backup of this one as it is now.
    pub fn backup(&self) -> Self {
        let folder = TempDir::new().unwrap();
        let original = Connection::open(self.folder.path().join(FILE_NAME)).unwrap();
        original.execute("VACUUM INTO ?", [folder.path().join(FILE_NAME).to_str()]).unwrap();
        Self::in_folder(folder)
    }

    fn in_folder(folder: TempDir) -> Self {
        let database = Database::open(&folder.path().join(FILE_NAME)).unwrap();
        database.skip_waiting_for_disk().unwrap();
        let now = Instant::now();
        let (worker, store) = StoreWorker::new(database, now).unwrap();

        let limiter = Arc::new(RateLimiter::new());
        let peer = ClientKey::Loopback;
        let client_permit = limiter.acquire_connection(peer).unwrap();
        let server_permit = Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap();
        let policy = SameOriginPolicy { port: 0, host_names: Vec::new() };
        Self {
            router: routes::router(store.clone(), limiter, policy),
            connection: ConnectionInfo { peer, _permits: Arc::new((client_permit, server_permit)) },
            worker,
            store: Box::leak(Box::new(store)),
            now,
            runtime: Builder::new_current_thread().enable_time().build().unwrap(),
            folder,
        }
    }

    pub fn advance(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.worker.step_queued(self.now).unwrap();
    }

    /// Returns the body of the reply. A request with a body is a POST.
    pub fn request(&mut self, path: &str, token: Option<&str>, body: Option<&str>) -> String {
        let mut request = Request::builder()
            .method(if body.is_some() { Method::POST } else { Method::GET })
            .uri(format!("/{path}"))
            .extension(self.connection.clone());
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.body(Body::from(body.unwrap_or_default().to_owned())).unwrap();
        let Ok(response) = self.complete(self.router.clone().oneshot(request));
        let bytes = self.complete(body::to_bytes(response.into_body(), usize::MAX)).unwrap();
        String::from_utf8(bytes.into()).unwrap()
    }

    pub fn state(&mut self, game_id: &str) -> Option<GameState> {
        let operation = Operation::without_token(game_id.into(), Action::Get);
        Some(self.complete(self.store.execute(operation)).ok()?.state)
    }

    /// Does what a WebSocket does when it opens and gets its first message.
    pub fn subscribe(&mut self, game_id: &str, message: &str) -> Option<Subscription<'static>> {
        let SeatClaim { token } = serde_json::from_str(message).unwrap();
        let token = token.as_deref().map(TokenHash::of);
        let operation = Operation { game_id: game_id.into(), token, action: Action::Get };
        let side = self.complete(self.store.execute(operation)).ok()?.side;
        let mut subscription = self.store.subscriptions.subscribe(game_id.to_owned().leak());
        subscription.set_side(side);
        self.broadcast(game_id);
        Some(subscription)
    }

    pub fn broadcast(&self, game_id: &str) {
        self.store.broadcast(game_id);
    }

    /// Polls `future`, and steps the worker whenever the future waits for it.
    fn complete<T>(&mut self, future: impl Future<Output = T>) -> T {
        let _context = self.runtime.enter();
        let mut future = pin!(future);
        for _ in 0..2 {
            match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(output) => return output,
                Poll::Pending => self.worker.step_queued(self.now).unwrap(),
            }
        }
        panic!("a request waits for something other than the store")
    }
}
