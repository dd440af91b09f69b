//! What only the real `tictactoe serve` can show: its messages, signals, crashes and a full disk.
//! The API's tests are in `crates/server`.

mod backups;
#[allow(dead_code, reason = "the API's tests use the rest")]
#[path = "../../crates/server/tests/api/client.rs"]
mod client;
mod server;
mod starting;
mod storage;
