//! Reads the parts of a request, with errors in the API's own format.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use noughts_formats::parse::{self, BoardOptions};
use noughts_game::{Player, Rule, Rules, RulesError};
use noughts_protocol::{CreateGame, Size, TimeControl};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;

use crate::error::ApiError;
use crate::limits::{CLOCK_SECONDS, INCREMENT_SECONDS, IO_TIMEOUT};
use crate::operation::{Action, Operation};
use crate::token::TokenHash;

/// The game id in a request's path, and the bearer token in its headers.
pub struct GameAccess {
    pub game_id: String,
    token: Option<TokenHash>,
}

impl GameAccess {
    pub fn into_operation(self, action: Action) -> Operation {
        Operation { game_id: self.game_id, token: self.token, action }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameAccess {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = Path::from_request_parts(parts, state).await;
        let Path(game_id) = path.map_err(|_| ApiError::UnknownGame)?;
        Ok(Self { game_id, token: bearer_token(&parts.headers).map(TokenHash::of) })
    }
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    if scheme.eq_ignore_ascii_case("bearer") { Some(token.trim()) } else { None }
}

/// A body that is a JSON object, whatever its `Content-Type` says. An empty body counts as `{}`.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = match timeout(IO_TIMEOUT, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return Err(ApiError::TooLarge);
            }
            Ok(Err(error)) => return Err(ApiError::NotJson(error.body_text())),
            Err(_elapsed) => return Err(ApiError::TooSlow),
        };
        let json = if bytes.is_empty() { b"{}" } else { &*bytes };
        let object: Map<String, Value> = serde_json::from_slice(json)
            .map_err(|error| ApiError::NotJson(format!("the body is no JSON object: {error}")))?;
        let value = serde_path_to_error::deserialize(Value::Object(object));
        value.map(Self).map_err(|error| ApiError::BadValue(error.to_string()))
    }
}

/// The body of `POST /api/games`, checked and with its defaults filled in.
pub struct GameOptions {
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub creator_side: Player,
}

impl<S: Send + Sync> FromRequest<S> for GameOptions {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let JsonBody(body) = JsonBody::<CreateGame>::from_request(request, state).await?;
        Ok(Self {
            rules: parse_rules(&body)?,
            clock: body.clock.map(validate_clock).transpose()?,
            creator_side: body.side.unwrap_or(Player::X),
        })
    }
}

fn parse_rules(body: &CreateGame) -> Result<Rules, ApiError> {
    let rule = match &body.rule {
        Some(name) => name.parse().map_err(|error| ApiError::bad_value("rule", error))?,
        None => Rule::Normal,
    };
    let sized = match &body.size {
        None => Ok(Rules::usual_for(rule)),
        Some(Size::Written(size)) => parse::size(size).map_err(|_| RulesError::Size),
        Some(Size::Square(side)) => Rules::sized((*side).into(), (*side).into()),
    };
    let sized = sized.map_err(|error| ApiError::bad_value("size", error))?;
    BoardOptions { size: None, win: body.win, rule }.apply_to(sized).map_err(|error| {
        let key = if matches!(error, RulesError::Rule(_)) { "rule" } else { "win" };
        ApiError::bad_value(key, error)
    })
}

fn validate_clock(clock: TimeControl) -> Result<TimeControl, ApiError> {
    for (key, seconds, allowed) in [
        ("clock.seconds", clock.seconds, CLOCK_SECONDS),
        ("clock.increment", clock.increment, INCREMENT_SECONDS),
    ] {
        if !allowed.contains(&seconds) {
            let reason = format!("it is from {} to {}", allowed.start(), allowed.end());
            return Err(ApiError::bad_value(key, reason));
        }
    }
    Ok(clock)
}
