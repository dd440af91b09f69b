//! The baseline: an echo server with as many sockets and messages, with no rules, no HTTP and no
//! disk.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpSocket;
use tokio::time::sleep_until;
use tokio_tungstenite::accept_async_with_config;

use crate::{Schedule, open_socket, small_buffers};

/// The size of a message, which is about that of a game's state on the real server.
const MESSAGE_BYTES: usize = 600;

pub async fn serve() -> Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.bind("127.0.0.1:0".parse()?)?;
    let listener = socket.listen(4096)?;
    println!("ws://{}/", listener.local_addr()?);
    loop {
        let (stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        tokio::spawn(async {
            let (out, incoming) = accept_async_with_config(stream, small_buffers()).await?.split();
            incoming.forward(out).await
        });
    }
}

pub async fn play(address: String, schedule: Schedule) -> Result<Vec<Duration>> {
    let mut sockets = [open_socket(&address, "/").await?, open_socket(&address, "/").await?];
    let mut delays = Vec::new();
    for (number, due) in schedule.moves() {
        sleep_until(due).await;
        let socket = &mut sockets[number % 2];
        socket.send("x".repeat(MESSAGE_BYTES).into()).await?;
        socket.next().await.context("the echo has hung up")??;
        delays.push(due.elapsed());
    }
    Ok(delays)
}
