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
mod secret;
mod socket;
mod table;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;

pub use addresses::{qr_code, urls};
use database::Database;
pub use database::OpenError;
use keeper::Keeper;
pub use page::HOW_TO_BUILD;

pub struct Server {
    listener: TcpListener,
    database: Database,
}

impl Server {
    /// Makes the file `data` if it is not there.
    pub fn new(listener: TcpListener, data: &Path) -> Result<Self, OpenError> {
        Ok(Self { listener, database: Database::open(data)? })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn has_page(&self) -> bool {
        page::is_built()
    }

    /// Goes on until the program is ended, which is safe at any moment.
    pub fn run(self) -> io::Result<()> {
        let keeper = Keeper::start(self.database)?;
        tokio::runtime::Runtime::new()?.block_on(listener::serve(self.listener, keeper))
    }
}
