//! Looks a message up in a language. The sentences are the Fluent files in `locales/`.
//!
//! ```
//! use noughts_words::{Lang, say};
//!
//! let (dutch, player) = (Lang::of_tag("nl-BE").unwrap(), "X");
//! assert_eq!(say!(dutch, "plays", player, cell = "2,2"), "X speelt 2,2.");
//! ```

mod escape;
pub mod files;
mod lang;
pub mod numbers;

pub use escape::{excerpt, is_hidden, printable};
pub use lang::Lang;

/// The message with this id. Each argument is `name = value`, or just `name` for a variable so
/// called. A test reads these calls, and holds their ids and arguments against every language.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Lang::from($lang)
            .format($id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
}

/// A message without arguments, whose language is not known yet: a [`Phrase`].
#[macro_export]
macro_rules! phrase {
    ($id:literal) => {
        (|lang| lang.format($id, &[])) as $crate::Phrase
    };
}

pub type Phrase = fn(Lang) -> String;
