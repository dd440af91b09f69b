//! One WebSocket: it is sent the game's standing at once, and again after every change.

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use noughts_app::protocol::Claim;
use tokio::time::{self, Instant, MissedTickBehavior};

use crate::job::{Deed, Job};
use crate::keeper::Keeper;
use crate::limits;
use crate::refusal::Refusal;
use crate::rooms::Visit;
use crate::secret::Hashed;

pub async fn attend(mut socket: WebSocket, id: &str, keeper: &Keeper) {
    let mut visit = keeper.rooms.enter(id);
    keeper.announce(id);
    let refusal = converse(&mut socket, &mut visit, id, keeper).await.err();
    let was_a_player = visit.side().is_some();
    drop(visit);
    if was_a_player {
        keeper.announce(id);
    }
    let farewell = refusal.map(|refusal| CloseFrame {
        code: close_code::POLICY,
        reason: refusal.explained().1.cause.into(),
    });
    let _ = socket.send(Message::Close(farewell)).await;
}

async fn converse(
    socket: &mut WebSocket,
    visit: &mut Visit<'_>,
    id: &str,
    keeper: &Keeper,
) -> Result<(), Refusal> {
    let mut pings = time::interval_at(Instant::now() + limits::PING, limits::PING);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut unanswered, mut frames, mut has_told) = (0, 0, false);
    loop {
        let message = tokio::select! {
            Ok(()) = visit.news.changed() => {
                has_told = true;
                Message::Text(visit.news.borrow_and_update().clone())
            }
            _ = pings.tick() => {
                if unanswered == limits::UNANSWERED_PINGS {
                    return Err(Refusal::TooSlow);
                }
                // A page sees no pings, and takes a long silence for a lost connection.
                if !has_told {
                    keeper.announce(id);
                }
                (unanswered, frames, has_told) = (unanswered + 1, 0, false);
                Message::Ping(Default::default())
            }
            frame = socket.recv() => {
                (unanswered, frames) = (0, frames + 1);
                match frame {
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return Ok(()),
                    _ if frames > limits::FRAMES_PER_PING => return Err(Refusal::TooManyRequests),
                    Some(Ok(Message::Text(claim))) => sit(&claim, visit, id, keeper).await?,
                    Some(Ok(_)) => {}
                }
                continue;
            }
        };
        if socket.send(message).await.is_err() {
            return Ok(());
        }
    }
}

/// A browser cannot give a socket headers, and an address may be logged, so the token comes this way.
async fn sit(claim: &str, visit: &mut Visit<'_>, id: &str, keeper: &Keeper) -> Result<(), Refusal> {
    let Claim { token } =
        serde_json::from_str(claim).map_err(|error| Refusal::NotJson(error.to_string()))?;
    let Some(token) = token else { return Ok(()) };
    let job = Job { id: id.into(), token: Some(Hashed::of(&token)), deed: Deed::Look };
    let side = keeper.ask(job).await?.1.ok_or(Refusal::WrongToken)?;
    visit.sit(Some(side));
    keeper.announce(id);
    Ok(())
}
