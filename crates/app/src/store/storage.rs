//! Where texts are kept by key, and the versioned JSON that they are written in.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use noughts_formats::files::FormatError;

/// The format that is written. The modules `format_1` and `format_2` read the earlier ones.
const FORMAT: usize = 3;

/// Texts by key, as in a browser's `localStorage`. Another tab may change it between any two calls.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), WriteError>;
    fn remove(&self, key: &str);
}

/// The storage is full, or the browser forbids its use.
#[derive(Debug, PartialEq)]
pub struct WriteError;

/// A storage that lasts as long as the program runs. Its clones share it, as the tabs of a browser do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), WriteError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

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

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { format: FORMAT, value })
        .expect("numbers, strings and lists are all JSON")
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    let damaged = |_| FormatError::Damaged;
    let Header { format } = serde_json::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(FormatError::NewerFormat { format, known: FORMAT });
    }
    serde_json::from_str(text).map_err(damaged)
}
