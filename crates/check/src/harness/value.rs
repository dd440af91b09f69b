//! A value that Python code has returned.

use std::fmt::{self, Display};

use serde::Deserialize;

/// A value as `values.py` describes it. It is displayed as Python would write it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    None,
    Bool(bool),
    /// A whole number, even if it was a float, since Python takes 1.0 to equal 1.
    Number(i64),
    Text(String),
    /// A member of an enum.
    Constant {
        class: String,
        name: String,
    },
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// The items are in no particular order.
    Set(Vec<Value>),
    /// Anything else, by its `repr`.
    Other(String),
}

impl Value {
    /// Returns the items of a list, a tuple or a set.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }

    /// Returns the boolean that Python takes this value to equal.
    pub fn truth(&self) -> Option<bool> {
        match *self {
            Self::Bool(truth) => Some(truth),
            Self::Number(number @ (0 | 1)) => Some(number == 1),
            _ => None,
        }
    }
}

impl Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let list = |items: &[Self]| Vec::from_iter(items.iter().map(Self::to_string)).join(", ");
        match self {
            Self::None => write!(formatter, "None"),
            Self::Bool(true) => write!(formatter, "True"),
            Self::Bool(false) => write!(formatter, "False"),
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Text(text) => write!(formatter, "{text:?}"),
            Self::Constant { class, name } => write!(formatter, "{class}.{name}"),
            Self::List(items) => write!(formatter, "[{}]", list(items)),
            Self::Tuple(items) if items.len() == 1 => write!(formatter, "({},)", items[0]),
            Self::Tuple(items) => write!(formatter, "({})", list(items)),
            Self::Set(items) if items.is_empty() => write!(formatter, "set()"),
            Self::Set(items) => write!(formatter, "{{{}}}", list(items)),
            Self::Other(written) => write!(formatter, "{written}"),
        }
    }
}
