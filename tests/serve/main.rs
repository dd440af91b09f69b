//! `tictactoe serve`, as the real program on the loopback address.

mod backups;
mod clocks;
mod cross_site;
mod limits;
mod play;
mod server;
mod sockets;
mod starting;
mod storage;
