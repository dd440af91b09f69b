//! The errors that the API replies with.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use noughts_protocol::ErrorBody;

use crate::limits::{MAX_BODY_BYTES, MAX_GAMES, RETENTION_DAYS};

/// Why a request is refused. The reply's `error` is the message, and its `cause` is the variant's
/// name in kebab case. Those names are promised in docs/server.md.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ApiError {
    #[error("{0}")]
    NotJson(String),
    #[error("{0}")]
    NoSocket(String),
    #[error("send Authorization: Bearer TOKEN")]
    NoToken,
    #[error("that token has no seat in this game")]
    WrongToken,
    #[error("a page of another site may not use this server")]
    CrossSite,
    #[error("this server does not know the name {0}; if it is its own, start it with --host {0}")]
    UnknownHost(String),
    #[error("there is no such game; one is kept for {RETENTION_DAYS} days")]
    UnknownGame,
    #[error("there is no such route")]
    UnknownRoute,
    #[error("this route has another method")]
    WrongMethod,
    #[error("the body took too long")]
    TooSlow,
    #[error("both seats are taken")]
    SeatsTaken,
    #[error("{0}")]
    OutOfTurn(String),
    #[error("{0}")]
    IllegalMove(String),
    /// Holds the version that the game has now.
    #[error("the request is for another version of the game, which is now at version {0}")]
    Outdated(u64),
    /// The request is not allowed in the game's current state.
    #[error("{0}")]
    NotNow(&'static str),
    #[error("a body has at most {MAX_BODY_BYTES} bytes")]
    TooLarge,
    #[error("{0}")]
    BadValue(String),
    /// Holds the plural noun for what the client has exceeded its limit of.
    #[error("too many {0} from here")]
    TooMany(&'static str),
    #[error("the server is too busy")]
    Busy,
    #[error("the server holds {MAX_GAMES} games already")]
    #[strum(serialize = "busy")]
    Full,
    #[error("nothing has changed, since the database failed: {0}")]
    CannotStore(String),
}

impl ApiError {
    pub fn bad_value(key: &str, reason: impl Display) -> Self {
        Self::BadValue(format!("{key}: {reason}"))
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::NotJson(_) | Self::NoSocket(_) => StatusCode::BAD_REQUEST,
            Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::WrongToken | Self::CrossSite | Self::UnknownHost(_) => StatusCode::FORBIDDEN,
            Self::UnknownGame | Self::UnknownRoute => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::SeatsTaken
            | Self::OutOfTurn(_)
            | Self::IllegalMove(_)
            | Self::Outdated(_)
            | Self::NotNow(_) => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BadValue(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::Full => StatusCode::SERVICE_UNAVAILABLE,
            Self::CannotStore(_) => StatusCode::INSUFFICIENT_STORAGE,
        }
    }

    /// Returns the name by which programs tell this error from others.
    pub fn cause(&self) -> &'static str {
        self.into()
    }

    pub fn body(&self) -> ErrorBody {
        ErrorBody { cause: self.cause().into(), error: self.to_string() }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(self.body())).into_response();
        if response.status() == StatusCode::UNAUTHORIZED {
            let scheme = HeaderValue::from_static("Bearer");
            response.headers_mut().insert(header::WWW_AUTHENTICATE, scheme);
        }
        response
    }
}

#[cfg(test)]
mod tests {
    use noughts_protocol as protocol;

    use super::ApiError;

    #[test]
    fn the_causes_are_those_that_the_page_looks_for() {
        assert_eq!(ApiError::UnknownGame.cause(), protocol::UNKNOWN_GAME);
        assert_eq!(ApiError::SeatsTaken.cause(), protocol::SEATS_TAKEN);
        assert_eq!(ApiError::Outdated(1).cause(), protocol::OUTDATED);
        assert_eq!(ApiError::Busy.cause(), protocol::BUSY);
        assert_eq!(ApiError::Full.cause(), protocol::BUSY);
        assert_eq!(ApiError::TooMany("requests").cause(), protocol::TOO_MANY);
        assert_eq!(ApiError::TooSlow.cause(), protocol::TOO_SLOW);
        assert_eq!(ApiError::CannotStore(String::new()).cause(), protocol::CANNOT_STORE);
    }
}
