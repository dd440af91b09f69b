//! `tictactoe serve`, as the real program on the loopback address.

mod clocks;
mod limits;
mod play;
mod server;
mod sockets;
mod starting;
mod storage;
