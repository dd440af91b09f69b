//! The HTTP routes. Each turns a request into an operation for the store.

use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use noughts_protocol::{
    GameState, MoveRequest, OfferAnswer, OfferKind, OfferRequest, Resignation, SeatClaim, SeatGrant,
};
use tokio::sync::OwnedSemaphorePermit;

use crate::error::ApiError;
use crate::extract::{GameAccess, GameOptions, JsonBody};
use crate::limits::MAX_BODY_BYTES;
use crate::live_game::LiveGame;
use crate::operation::{Action, Operation};
use crate::rate_limit::{ClientKey, Permit, RateLimiter};
use crate::same_origin::SameOriginPolicy;
use crate::store::StoreHandle;
use crate::token::{self, TokenHash};
use crate::{page, websocket};

/// The TCP connection that a request arrived on.
#[derive(Clone)]
pub struct ConnectionInfo {
    pub peer: ClientKey,
    /// The connection counts towards the client's limit and the server's until these are dropped.
    pub _permits: Arc<(Permit, OwnedSemaphorePermit)>,
}

/// What all the routes share.
#[derive(Clone)]
struct AppState {
    store: StoreHandle,
    limiter: Arc<RateLimiter>,
    policy: Arc<SameOriginPolicy>,
}

type JsonResult<T> = Result<Json<T>, ApiError>;

pub fn router(store: StoreHandle, limiter: Arc<RateLimiter>, policy: SameOriginPolicy) -> Router {
    let app = AppState { store, limiter, policy: Arc::new(policy) };
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(get_state))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/resign", post(resign))
        .route("/api/games/{id}/ask", post(ask))
        .route("/api/games/{id}/answer", post(answer))
        .route("/api/games/{id}/socket", get(open_websocket))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(page::serve_file)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::map_response(add_default_headers))
        .layer(middleware::from_fn_with_state(app.clone(), check_origin_and_rate))
        .with_state(app)
}

/// Removes whatever comes before `/api/games` in the path, since a proxy may leave its prefix on.
pub fn strip_path_prefix<B>(mut request: Request<B>) -> Request<B> {
    let path = request.uri().path();
    if let Some(start) = path.rfind("/api/games")
        && let Ok(uri) = path[start..].parse()
    {
        *request.uri_mut() = uri;
    }
    request
}

/// Also adds the request's `ClientKey` to its extensions, for the routes.
async fn check_origin_and_rate(
    State(app): State<AppState>,
    Extension(connection): Extension<ConnectionInfo>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    // This comes first, so that another site cannot use up a visitor's rate limit.
    if request.uri().path().starts_with("/api/") {
        app.policy.check_api_request(request.headers())?;
    } else {
        app.policy.check_page_request(request.headers())?;
    }
    let client = connection.peer.or_forwarded(request.headers());
    app.limiter.check_request(client)?;
    request.extensions_mut().insert(client);
    Ok(next.run(request).await)
}

async fn add_default_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn create(
    State(app): State<AppState>,
    Extension(client): Extension<ClientKey>,
    options: GameOptions,
) -> JsonResult<SeatGrant> {
    app.limiter.check_new_game(client)?;
    let token = token::new_token();
    let game =
        LiveGame::new(options.rules, options.clock, options.creator_side, TokenHash::of(&token));
    app.take_seat(token::new_game_id(), token, Action::Create(Box::new(game))).await
}

async fn join(
    State(app): State<AppState>,
    access: GameAccess,
    JsonBody(body): JsonBody<SeatClaim>,
) -> JsonResult<SeatGrant> {
    let token = match body.token {
        Some(token) => token::validate(token)?,
        None => token::new_token(),
    };
    app.take_seat(access.game_id, token, Action::Join).await
}

async fn get_state(State(app): State<AppState>, access: GameAccess) -> JsonResult<GameState> {
    app.execute(access, Action::Poll).await
}

async fn play(
    State(app): State<AppState>,
    access: GameAccess,
    JsonBody(body): JsonBody<MoveRequest>,
) -> JsonResult<GameState> {
    app.execute(access, Action::Move(body)).await
}

async fn resign(
    State(app): State<AppState>,
    access: GameAccess,
    JsonBody(body): JsonBody<Resignation>,
) -> JsonResult<GameState> {
    app.execute(access, Action::Resign(body)).await
}

async fn ask(
    State(app): State<AppState>,
    Extension(client): Extension<ClientKey>,
    access: GameAccess,
    JsonBody(body): JsonBody<OfferRequest>,
) -> JsonResult<GameState> {
    // Every rematch begins with this request, so it counts as a new game here.
    if body.kind == OfferKind::Rematch {
        app.limiter.check_new_game(client)?;
    }
    app.execute(access, Action::Ask(body)).await
}

async fn answer(
    State(app): State<AppState>,
    access: GameAccess,
    JsonBody(body): JsonBody<OfferAnswer>,
) -> JsonResult<GameState> {
    app.execute(access, Action::Answer(body)).await
}

async fn open_websocket(
    State(app): State<AppState>,
    Extension(connection): Extension<ConnectionInfo>,
    Extension(client): Extension<ClientKey>,
    GameAccess { game_id, .. }: GameAccess,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    // An unknown game is refused while the reply can still be an HTTP error.
    app.store.execute(Operation::without_token(game_id.clone(), Action::Get)).await?;
    let upgrade = upgrade
        .map_err(|error| ApiError::NoSocket(error.body_text()))?
        .read_buffer_size(MAX_BODY_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES);
    // The listener has counted a proxied connection only against the proxy.
    let is_proxied = client != connection.peer;
    let client_permit =
        if is_proxied { Some(app.limiter.acquire_connection(client)?) } else { None };
    Ok(upgrade.on_upgrade(async move |socket| {
        websocket::serve(socket, &game_id, &app.store).await;
        // Naming these here keeps the connection counted for as long as the socket is open.
        drop(connection);
        drop(client_permit);
    }))
}

impl AppState {
    async fn execute(&self, access: GameAccess, action: Action) -> JsonResult<GameState> {
        let reply = self.store.execute(access.into_operation(action)).await?;
        Ok(Json(reply.state))
    }

    /// Creates or joins a game, and replies with the seat that `token` then has.
    async fn take_seat(
        &self,
        game_id: String,
        token: String,
        action: Action,
    ) -> JsonResult<SeatGrant> {
        let operation = Operation { game_id, token: Some(TokenHash::of(&token)), action };
        let reply = self.store.execute(operation).await?;
        let side = reply.side.ok_or(ApiError::SeatsTaken)?;
        Ok(Json(SeatGrant { id: reply.state.id.clone(), token, side, game: reply.state }))
    }
}
