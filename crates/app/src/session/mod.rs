//! One player's visit: commands in, a view out, and requests for slow work in between.

mod bookmark;
mod config;
mod games;
mod network;
mod state;
mod suggestions;

pub use config::{Config, GameCommand};
pub use network::NewVisitor;
pub use state::Session;
