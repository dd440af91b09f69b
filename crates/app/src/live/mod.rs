//! The client of live games. It decides what to send and understands the replies, while the front
//! end does the sending.

mod client;
mod request;

pub use client::{LiveClient, LiveStatus, LiveUpdate};
pub use request::{HttpRequest, LiveError, NetworkEvent, NetworkPlan, SocketRequest};
