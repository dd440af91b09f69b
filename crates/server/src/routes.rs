//! The routes. They read a request, and leave the judging to the keeper.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use noughts_app::protocol::{Answer, Ask, Claim, Favour, Move, Order, Seated, Standing};
use noughts_game::Player;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;

use crate::gate::{Client, Gate, Pass};
use crate::job::{Deed, Job};
use crate::keeper::Keeper;
use crate::refusal::Refusal;
use crate::same_origin::SameOriginPolicy;
use crate::secret::{self, Hashed};
use crate::table::Table;
use crate::{limits, order, page, socket};

/// The connection that a request came by. It counts for as long as a copy of this is kept.
#[derive(Clone)]
pub struct Origin {
    pub peer: Client,
    pub _held: Arc<(Pass, OwnedSemaphorePermit)>,
}

#[derive(Clone)]
struct Shared {
    keeper: Keeper,
    gate: Arc<Gate>,
    policy: Arc<SameOriginPolicy>,
}

type Reply<T> = Result<Json<T>, Refusal>;

pub fn router(keeper: Keeper, gate: Arc<Gate>, policy: SameOriginPolicy) -> Router {
    let shared = Shared { keeper, gate, policy: Arc::new(policy) };
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(look))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/resign", post(resign))
        .route("/api/games/{id}/ask", post(ask))
        .route("/api/games/{id}/answer", post(answer))
        .route("/api/games/{id}/socket", get(listen))
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .fallback(page::file)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), admit))
        .with_state(shared)
}

/// A proxy may pass on the folder that it serves us under, or take it off.
pub fn without_folder<B>(mut request: Request<B>) -> Request<B> {
    let path = request.uri().path();
    if let Some(uri) = path.rfind("/api/games").and_then(|start| path[start..].parse().ok()) {
        *request.uri_mut() = uri;
    }
    request
}

async fn admit(
    State(shared): State<Shared>,
    Extension(origin): Extension<Origin>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    // This comes first, so that another site cannot use up a visitor's allowance.
    if request.uri().path().starts_with("/api/") {
        shared.policy.check_api_request(request.headers())?;
    } else {
        shared.policy.check_page_request(request.headers())?;
    }
    let client = origin.peer.behind(request.headers());
    shared.gate.request(client)?;
    request.extensions_mut().insert(client);
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

async fn create(
    State(shared): State<Shared>,
    Extension(client): Extension<Client>,
    Body(order): Body<Order>,
) -> Reply<Seated> {
    let (id, token) = (secret::new_id(), secret::new_token());
    let side = order.side.map_or(Player::X, Into::into);
    let table = Table::new(order::rules(&order)?, order::clock(&order)?, side, Hashed::of(&token));
    shared.gate.new_game(client)?;
    seat(&shared.keeper, id, token, Deed::Create(table.into())).await
}

async fn join(call: Call, Body(Claim { token }): Body<Claim>) -> Reply<Seated> {
    let token = token.map_or_else(|| Ok(secret::new_token()), secret::own_token)?;
    seat(&call.shared.keeper, call.id, token, Deed::Join).await
}

async fn seat(keeper: &Keeper, id: String, token: String, deed: Deed) -> Reply<Seated> {
    let (game, side) = keeper.ask(Job { id, token: Some(Hashed::of(&token)), deed }).await?;
    let side = side.ok_or(Refusal::SeatsTaken)?.into();
    Ok(Json(Seated { id: game.id.clone(), token, side, game }))
}

async fn look(call: Call) -> Reply<Standing> {
    call.does(Deed::Look).await
}

async fn play(call: Call, Body(wanted): Body<Move>) -> Reply<Standing> {
    call.does(Deed::Move(wanted)).await
}

async fn resign(call: Call, Body(Nothing {}): Body<Nothing>) -> Reply<Standing> {
    call.does(Deed::Resign).await
}

async fn ask(call: Call, Body(Ask { favour }): Body<Ask>) -> Reply<Standing> {
    // Each rematch has been asked for.
    if favour == Favour::Rematch {
        call.shared.gate.new_game(call.client)?;
    }
    call.does(Deed::Ask(favour)).await
}

async fn answer(call: Call, Body(answer): Body<Answer>) -> Reply<Standing> {
    call.does(Deed::Answer(answer)).await
}

async fn listen(
    Call { shared, client, id, .. }: Call,
    Extension(origin): Extension<Origin>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    shared.keeper.ask(Job::anonymous(id.clone(), Deed::Look)).await?;
    let upgrade = upgrade.map_err(|error| Refusal::NoSocket(error.body_text()))?;
    let forwarded = (client != origin.peer).then(|| shared.gate.connection(client)).transpose()?;
    let upgrade = (upgrade.read_buffer_size(limits::BODY_BYTES).write_buffer_size(0))
        .max_frame_size(limits::BODY_BYTES)
        .max_message_size(limits::BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::attend(socket, &id, &shared.keeper).await;
        drop((origin, forwarded));
    }))
}

/// A request about one game.
struct Call {
    shared: Shared,
    client: Client,
    id: String,
    token: Option<Hashed>,
}

impl Call {
    async fn does(self, deed: Deed) -> Reply<Standing> {
        let Self { shared, id, token, .. } = self;
        Ok(Json(shared.keeper.ask(Job { id, token, deed }).await?.0))
    }
}

impl FromRequestParts<Shared> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Shared) -> Result<Self, Refusal> {
        let id = Path::from_request_parts(parts, shared).await;
        let Path(id) = id.map_err(|_| Refusal::UnknownGame)?;
        let token = (parts.headers.get(header::AUTHORIZATION))
            .and_then(|value| value.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| Hashed::of(token.trim()));
        let client = *parts.extensions.get().ok_or(Refusal::UnknownRoute)?;
        Ok(Self { shared: shared.clone(), client, id, token })
    }
}

/// A JSON object, whatever type it is sent as. No body at all is `{}`.
struct Body<T>(T);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let bytes = tokio::time::timeout(limits::PATIENCE, Bytes::from_request(request, state));
        let bytes =
            bytes.await.map_err(|_| Refusal::TooSlow)?.map_err(|error| match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
                _ => Refusal::NotJson(error.body_text()),
            })?;
        let json = if bytes.is_empty() { b"{}" } else { &*bytes };
        let object: serde_json::Map<_, _> = serde_json::from_slice(json)
            .map_err(|error| Refusal::NotJson(format!("the body is no JSON object: {error}")))?;
        let value = serde_path_to_error::deserialize(serde_json::Value::Object(object));
        value.map(Self).map_err(|error| Refusal::BadValue(error.to_string()))
    }
}
