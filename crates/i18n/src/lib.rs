//! Looks a message up in a language. The sentences are the Fluent files in `locales/`.
//!
//! ```
//! use noughts_i18n::{Lang, say};
//!
//! let (dutch, player) = (Lang::of_tag("nl-BE").unwrap(), "X");
//! assert_eq!(say!(dutch, "plays", player, cell = "2,2"), "X speelt 2,2.");
//! ```

#[macro_use]
mod macros;

#[doc(hidden)]
pub mod argument;
mod escape;
pub mod files;
mod lang;
pub mod numbers;
mod wording;

pub use escape::{excerpt, is_unprintable, printable};
pub use lang::Lang;
pub use wording::Wording;

/// A message without arguments, as a function that formats it once the language is known.
pub type Phrase = fn(Lang) -> String;
