//! The server behind `tictactoe serve`: the page, and live games. See docs/server.md.
//!
//! A request passes from `listener` through `routes` to `store`, which applies it to a `LiveGame`
//! in the `database`. Each change then goes through `subscriptions` to the game's WebSockets.

mod addresses;
#[cfg(test)]
mod client_tests;
mod database;
mod error;
mod extract;
mod limits;
mod listener;
mod live_game;
mod local_name;
mod operation;
mod page;
mod rate_limit;
mod routes;
mod same_origin;
mod shutdown;
mod store;
mod subscriptions;
mod token;
mod websocket;

use std::net::TcpListener;
use std::path::Path;
use std::time::Instant;
use std::{panic, thread};

use tokio::runtime::Runtime;
use tokio::sync::oneshot;

pub use crate::addresses::{Urls, qr_code};
use crate::database::Database;
pub use crate::database::DatabaseError;
pub use crate::page::{BUILD_COMMAND, has_page};
use crate::same_origin::SameOriginPolicy;
use crate::store::StoreWorker;

/// A server that has its port and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    database: Database,
    policy: SameOriginPolicy,
}

impl Server {
    /// Opens the database at `path`, or creates it. Browsers may reach the server by the DNS names
    /// in `host_names`, besides its addresses and local names.
    pub fn new(
        listener: TcpListener,
        path: &Path,
        host_names: Vec<String>,
    ) -> Result<Self, DatabaseError> {
        let policy = SameOriginPolicy { port: listener.local_addr()?.port(), host_names };
        Ok(Self { listener, database: Database::open(path)?, policy })
    }

    /// Serves until a signal such as Ctrl-C arrives. It calls `on_ready` once it catches those.
    pub fn run(self, on_ready: impl FnOnce()) -> Result<(), DatabaseError> {
        let runtime = Runtime::new()?;
        let signal = {
            let _context = runtime.enter();
            shutdown::signal()?
        };
        on_ready();
        self.run_until(runtime, signal)
    }

    /// Serves until `stop` completes, and then closes the database. It stops early, with an error,
    /// if the database turns out to be damaged or replaced.
    pub fn run_until(self, runtime: Runtime, stop: impl Future) -> Result<(), DatabaseError> {
        let (worker, store) = StoreWorker::new(self.database, Instant::now())?;
        let (worker_alive, worker_ended) = oneshot::channel::<()>();
        let worker_thread = thread::Builder::new().spawn(move || {
            // This is dropped however the thread ends, which completes `worker_ended`.
            let _alive = worker_alive;
            worker.run()
        })?;
        let served = runtime.block_on(async {
            tokio::select! {
                served = listener::serve(self.listener, store, self.policy) => served,
                _ = stop => Ok(()),
                _ = worker_ended => Ok(()),
            }
        });
        // This drops every connection with its `StoreHandle`, which lets the worker finish.
        drop(runtime);
        worker_thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))?;
        Ok(served?)
    }
}
