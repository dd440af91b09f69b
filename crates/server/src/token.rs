//! Game ids and players' tokens, from a cryptographically secure generator.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::ApiError;

/// 22 random letters and digits hold 130 bits.
const GAME_ID_LENGTH: usize = 22;

/// 32 random letters and digits hold 190 bits.
const TOKEN_LENGTH: usize = 32;

/// The SHA-256 of a token, which is all that the server stores of it. A token is too long to
/// guess, so it needs no salt or slow hash.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

pub fn new_game_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), GAME_ID_LENGTH)
}

pub fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH)
}

/// Checks a token that a client has chosen, so that it can safely retry a `join`.
pub fn validate(token: String) -> Result<String, ApiError> {
    if token.len() < TOKEN_LENGTH || !token.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let reason = format!("it is at least {TOKEN_LENGTH} random letters and digits");
        return Err(ApiError::bad_value("token", reason));
    }
    Ok(token)
}
