//! One game with clocks, as two pages play it: each has a socket, and a connection for its moves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::Request;
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::time::sleep_until;

use crate::{Schedule, Socket, connect, open_socket};

/// An HTTP connection that is kept open between requests.
struct Connection(SendRequest<String>);

/// Plays one game, and returns how long each move took to reach the other player.
pub async fn play(address: String, schedule: Schedule) -> Result<Vec<Duration>> {
    let mut connections = [Connection::to(&address).await?, Connection::to(&address).await?];
    let settings = json!({"size": "20", "win": 20, "clock": {"seconds": 600}});
    let x = connections[0].post("/api/games", "", settings).await?;
    let path = format!("/api/games/{}", x["id"].as_str().context("no id")?);
    let o = connections[1].post(&format!("{path}/join"), "", json!({})).await?;
    let tokens = [&x, &o].map(|seat| seat["token"].as_str().unwrap_or_default());
    let mut sockets = Vec::new();
    for token in tokens {
        let mut socket = open_socket(&address, &format!("{path}/socket")).await?;
        socket.send(json!({"token": token}).to_string().into()).await?;
        sockets.push(socket);
    }

    let mut delays = Vec::new();
    let moves = format!("{path}/moves");
    for (number, due) in schedule.moves() {
        let (mover, other) = ((number - 1) % 2, number % 2);
        let cell = format!("{},{}", 1 + (number - 1) / 20, 1 + (number - 1) % 20);
        let end_of_moves = format!("\"{cell}\"]");
        sleep_until(due).await;
        let body = json!({"number": number, "move": cell});
        let sent = connections[mover].post(&moves, tokens[mover], body);
        let heard =
            async { wait_for(&mut sockets[other], &end_of_moves).await.map(|()| due.elapsed()) };
        delays.push(tokio::try_join!(sent, heard)?.1);
    }
    Ok(delays)
}

/// Reads messages until one contains `words`.
async fn wait_for(socket: &mut Socket, words: &str) -> Result<()> {
    while !socket.next().await.context("the server has hung up")??.to_text()?.contains(words) {}
    Ok(())
}

impl Connection {
    async fn to(address: &str) -> Result<Self> {
        let (sender, work) = http1::handshake(TokioIo::new(connect(address).await?)).await?;
        tokio::spawn(work);
        Ok(Self(sender))
    }

    async fn post(&mut self, path: &str, token: &str, body: Value) -> Result<Value> {
        let request = Request::post(path).header("authorization", format!("Bearer {token}"));
        self.0.ready().await?;
        let response = self.0.send_request(request.body(body.to_string())?).await?;
        let status = response.status();
        let reply: Value = serde_json::from_slice(&response.collect().await?.to_bytes())?;
        ensure!(status.is_success(), "{status}: {reply}");
        Ok(reply)
    }
}
