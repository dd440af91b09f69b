//! The server behind `tictactoe serve`: the page, and live games. See docs/server.md.
//!
//! A request travels one way: `listener` → `gate` → `routes` → `keeper` → `table` → `database`,
//! and from the keeper by `rooms` to each `socket`.

mod addresses;
mod database;
mod gate;
mod job;
mod keeper;
mod limits;
mod listener;
mod order;
mod page;
mod refusal;
mod rooms;
mod routes;
mod same_origin;
mod secret;
mod shutdown;
mod socket;
mod table;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::pin::Pin;

pub use addresses::{qr_code, urls};
use database::Database;
pub use database::DatabaseError;
use keeper::Keeper;
pub use page::HOW_TO_BUILD;
use same_origin::SameOriginPolicy;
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

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn has_page(&self) -> bool {
        page::is_built()
    }

    /// Serves until a signal asks it to stop, and then closes the database. It stops with an error
    /// if the database turns out to be damaged or replaced.
    pub fn run(self) -> Result<(), DatabaseError> {
        let policy = SameOriginPolicy { port: self.address()?.port(), host_names: self.host_names };
        let (keeper, work) = Keeper::new(self.database)?;
        let (worker_running, worker_stopped) = tokio::sync::oneshot::channel::<()>();
        let worker = std::thread::Builder::new().spawn(move || {
            let _running = worker_running;
            work()
        })?;
        let served = self.runtime.block_on(async {
            tokio::select! {
                served = listener::serve(self.listener, keeper, policy) => served,
                () = self.shutdown_signal => Ok(()),
                _ = worker_stopped => Ok(()),
            }
        });
        // This drops every connection with its `Keeper`, which lets the worker finish.
        drop(self.runtime);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(served?)
    }
}
