//! Where texts are kept by key, and the versioned JSON that they are written in.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::saved::SavedError;

/// Format 1 is the sitting that [`migration`](super::migration) reads.
const FORMAT: usize = 2;

/// As a browser's `localStorage`. Others may change it between any two calls.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), WriteError>;
    fn remove(&self, key: &str);
}

/// The storage is full, or the browser forbids its use.
#[derive(Debug, PartialEq)]
pub struct WriteError;

#[derive(Deserialize)]
struct Header {
    format: usize,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: usize,
    #[serde(flatten)]
    value: &'a T,
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { format: FORMAT, value })
        .expect("numbers, strings and lists are all JSON")
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, SavedError> {
    let damaged = |_| SavedError::Damaged;
    let Header { format } = serde_json::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(SavedError::NewerFormat { format, known: FORMAT });
    }
    serde_json::from_str(text).map_err(damaged)
}
