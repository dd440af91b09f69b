//! Why a request is refused: a status, a name for programs and a sentence for programmers.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use noughts_app::protocol::{self, Refused};

use crate::limits;

#[derive(Debug)]
pub enum ApiError {
    NotJson(String),
    NoSocket(String),
    NoToken,
    WrongToken,
    CrossSite,
    /// Holds the host name that the browser asked for.
    UnknownHost(String),
    UnknownGame,
    UnknownRoute,
    WrongMethod,
    TooSlow,
    SeatsTaken,
    OutOfTurn(String),
    IllegalMove(String),
    /// The request is not allowed in the game's current state.
    NotNow(&'static str),
    TooLarge,
    BadValue(String),
    TooManyRequests,
    TooManyGames,
    TooManyConnections,
    Busy,
    Full,
    CannotStore(String),
}

impl ApiError {
    pub fn bad_value(key: &str, reason: impl Display) -> Self {
        Self::BadValue(format!("{key}: {reason}"))
    }

    pub fn into_status_and_body(self) -> (StatusCode, Refused) {
        use ApiError::*;
        use StatusCode as Status;
        let (status, cause, error) = match self {
            NotJson(error) => (Status::BAD_REQUEST, "not-json", error),
            NoSocket(error) => (Status::BAD_REQUEST, "no-socket", error),
            NoToken => {
                (Status::UNAUTHORIZED, "no-token", "send Authorization: Bearer TOKEN".into())
            }
            WrongToken => {
                (Status::FORBIDDEN, "wrong-token", "that token has no seat in this game".into())
            }
            CrossSite => {
                let error = "a page of another site may not use this server".into();
                (Status::FORBIDDEN, "cross-site", error)
            }
            UnknownHost(name) => {
                let error = format!(
                    "this server does not know the name {name}; \
                     if the name is its own, start it with --host {name}"
                );
                (Status::FORBIDDEN, "unknown-host", error)
            }
            UnknownGame => {
                let days = limits::RETENTION_DAYS;
                let error = format!("there is no such game; one is kept for {days} days");
                (Status::NOT_FOUND, protocol::UNKNOWN_GAME, error)
            }
            UnknownRoute => (Status::NOT_FOUND, "unknown-route", "there is no such route".into()),
            WrongMethod => {
                (Status::METHOD_NOT_ALLOWED, "wrong-method", "this route has another method".into())
            }
            TooSlow => {
                (Status::REQUEST_TIMEOUT, protocol::TOO_SLOW, "the body took too long".into())
            }
            SeatsTaken => (Status::CONFLICT, protocol::SEATS_TAKEN, "both seats are taken".into()),
            OutOfTurn(error) => (Status::CONFLICT, "out-of-turn", error),
            IllegalMove(error) => (Status::CONFLICT, "illegal-move", error),
            NotNow(error) => (Status::CONFLICT, "not-now", error.into()),
            TooLarge => {
                let error = format!("a body has at most {} bytes", limits::MAX_BODY_BYTES);
                (Status::PAYLOAD_TOO_LARGE, "too-large", error)
            }
            BadValue(error) => (Status::UNPROCESSABLE_ENTITY, "bad-value", error),
            TooManyRequests => (
                Status::TOO_MANY_REQUESTS,
                protocol::TOO_MANY,
                "too many requests from here".into(),
            ),
            TooManyGames => (
                Status::TOO_MANY_REQUESTS,
                protocol::TOO_MANY,
                "too many new games from here".into(),
            ),
            TooManyConnections => (
                Status::TOO_MANY_REQUESTS,
                protocol::TOO_MANY,
                "too many connections from here".into(),
            ),
            Busy => (Status::SERVICE_UNAVAILABLE, protocol::BUSY, "the server is too busy".into()),
            Full => {
                let error = format!("the server holds {} games already", limits::MAX_GAMES);
                (Status::SERVICE_UNAVAILABLE, protocol::BUSY, error)
            }
            CannotStore(error) => {
                let error = format!("nothing has changed, since the database failed: {error}");
                (Status::INSUFFICIENT_STORAGE, protocol::CANNOT_STORE, error)
            }
        };
        (status, Refused { cause: cause.into(), error })
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, refused) = self.into_status_and_body();
        let mut response = (status, Json(refused)).into_response();
        if status == StatusCode::UNAUTHORIZED {
            let scheme = HeaderValue::from_static("Bearer");
            response.headers_mut().insert(header::WWW_AUTHENTICATE, scheme);
        }
        response
    }
}
