//! The server's API, over real connections to a server that runs inside the test.

mod client;
mod cross_site;
mod limits;
mod page;
mod play;
mod server;
mod storage;
mod websockets;
