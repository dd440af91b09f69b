//! Ids and tokens, from a generator that is fit for secrets.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

/// 130 and 190 bits.
const ID_LENGTH: usize = 22;
const TOKEN_LENGTH: usize = 32;

/// All that is kept of a token. It is too long to try out, so a quick hash without salt will do.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hashed(String);

impl Hashed {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

pub fn new_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), ID_LENGTH)
}

pub fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH)
}

/// Whoever brings a token of their own can ask again for a seat, if the reply was lost.
pub fn own_token(token: String) -> Result<String, Refusal> {
    if token.len() < TOKEN_LENGTH || !token.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let cause = format!("it is at least {TOKEN_LENGTH} random letters and digits");
        return Err(Refusal::bad_value("token", cause));
    }
    Ok(token)
}
