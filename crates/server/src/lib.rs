//! The server behind `tictactoe serve`: the page, and live games. See docs/server.md.
//!
//! A request passes from `listener` through `routes` to `store`, which applies it to a `LiveGame`
//! in the `database`. Each change then goes through `subscriptions` to the game's WebSockets.

mod addresses;
mod database;
mod error;
mod extract;
mod limits;
mod listener;
mod live_game;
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
use std::pin::Pin;
use std::time::Instant;

pub use addresses::{qr_code, urls};
use database::Database;
pub use database::DatabaseError;
pub use page::{BUILD_COMMAND, has_page};
use same_origin::SameOriginPolicy;
use store::StoreWorker;
use tokio::runtime::Runtime;

pub struct Server {
    listener: TcpListener,
    database: Database,
    host_names: Vec<String>,
    runtime: Runtime,
    shutdown_signal: Pin<Box<dyn Future<Output = ()>>>,
}

impl Server {
    /// Creates the file `data` if it does not exist. Browsers may reach the server by the DNS names
    /// in `host_names`, besides its addresses and local names.
    pub fn new(
        listener: TcpListener,
        data: &Path,
        host_names: Vec<String>,
    ) -> Result<Self, DatabaseError> {
        let runtime = Runtime::new()?;
        // Signals are caught from before the database is opened, so that it is always closed.
        let shutdown_signal = Box::pin(runtime.block_on(async { shutdown::signal() })?);
        let database = Database::open(data)?;
        Ok(Self { listener, database, host_names, runtime, shutdown_signal })
    }

    /// Serves until a signal asks it to stop, and then closes the database. It stops with an error
    /// if the database turns out to be damaged or replaced.
    pub fn run(self) -> Result<(), DatabaseError> {
        let policy = SameOriginPolicy {
            port: self.listener.local_addr()?.port(),
            host_names: self.host_names,
        };
        let (worker, store) = StoreWorker::new(self.database, Instant::now())?;
        let (worker_running, worker_stopped) = tokio::sync::oneshot::channel::<()>();
        let worker = std::thread::Builder::new().spawn(move || {
            let _running = worker_running;
            worker.run()
        })?;
        let served = self.runtime.block_on(async {
            tokio::select! {
                served = listener::serve(self.listener, store, policy) => served,
                () = self.shutdown_signal => Ok(()),
                _ = worker_stopped => Ok(()),
            }
        });
        // This drops every connection with its `StoreHandle`, which lets the worker finish.
        drop(self.runtime);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(served?)
    }
}
