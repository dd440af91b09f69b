//! Tests the page's client of live games together with this server, over a simulated network and
//! with a time that only the test moves.
//!
//! `server` runs the real routes and store without threads or ports. `tab` does for a real
//! `Session` what the page's script does. `world` carries the messages between them.

mod random;
mod scenarios;
mod server;
mod tab;
mod world;
