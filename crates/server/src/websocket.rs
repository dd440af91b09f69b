//! One WebSocket, which is sent a game's state at once and again after every change.

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use noughts_protocol::SeatClaim;
use tokio::time::{self, Instant, MissedTickBehavior};

use crate::error::ApiError;
use crate::limits::{MAX_FRAMES_PER_PING_INTERVAL, MAX_UNANSWERED_PINGS, PING_INTERVAL};
use crate::operation::{Action, Operation};
use crate::store::StoreHandle;
use crate::subscriptions::Subscription;
use crate::token::TokenHash;

/// Serves the socket until either side closes it.
pub async fn serve(mut socket: WebSocket, game_id: &str, store: &StoreHandle) {
    let mut subscription = store.subscriptions.subscribe(game_id);
    store.broadcast(game_id);
    let result = exchange_messages(&mut socket, &mut subscription, game_id, store).await;

    let was_player = subscription.is_player();
    drop(subscription);
    if was_player {
        // The others are shown that this player is no longer present.
        store.broadcast(game_id);
    }
    let close_frame = result
        .err()
        .map(|error| CloseFrame { code: close_code::POLICY, reason: error.cause().into() });
    let _ = socket.send(Message::Close(close_frame)).await;
}

/// Returns `Ok` when the client has gone, and an error when it has broken a rule.
async fn exchange_messages(
    socket: &mut WebSocket,
    subscription: &mut Subscription<'_>,
    game_id: &str,
    store: &StoreHandle,
) -> Result<(), ApiError> {
    let mut pings = time::interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered_pings = 0;
    let mut frames_since_ping = 0;
    let mut sent_state_since_ping = false;
    loop {
        let outgoing = tokio::select! {
            Ok(()) = subscription.updates.changed() => {
                sent_state_since_ping = true;
                Message::Text(subscription.updates.borrow_and_update().clone())
            }
            _ = pings.tick() => {
                if unanswered_pings == MAX_UNANSWERED_PINGS {
                    return Err(ApiError::TooSlow);
                }
                // JavaScript cannot see pings, so the page needs a message to know it is connected.
                if !sent_state_since_ping {
                    store.broadcast(game_id);
                }
                unanswered_pings += 1;
                frames_since_ping = 0;
                sent_state_since_ping = false;
                Message::Ping(Default::default())
            }
            incoming = socket.recv() => {
                unanswered_pings = 0;
                frames_since_ping += 1;
                match incoming {
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return Ok(()),
                    _ if frames_since_ping > MAX_FRAMES_PER_PING_INTERVAL => {
                        return Err(ApiError::TooMany("frames"));
                    }
                    Some(Ok(Message::Text(json))) => {
                        authenticate(&json, subscription, game_id, store).await?;
                    }
                    Some(Ok(_)) => {}
                }
                continue;
            }
        };
        if socket.send(outgoing).await.is_err() {
            return Ok(());
        }
    }
}

/// Marks the player whose token is in `json` as present. The token comes in a message because a
/// browser cannot add headers to a WebSocket, and a URL may be logged.
async fn authenticate(
    json: &str,
    subscription: &mut Subscription<'_>,
    game_id: &str,
    store: &StoreHandle,
) -> Result<(), ApiError> {
    let SeatClaim { token } =
        serde_json::from_str(json).map_err(|error| ApiError::NotJson(error.to_string()))?;
    let Some(token) = token else { return Ok(()) };
    let token = Some(TokenHash::of(&token));
    let operation = Operation { game_id: game_id.into(), token, action: Action::Get };
    let side = store.execute(operation).await?.side.ok_or(ApiError::WrongToken)?;
    subscription.set_side(Some(side));
    store.broadcast(game_id);
    Ok(())
}
