//! Looks a message up in a language. The sentences are the Fluent files in `locales/`.
//!
//! ```
//! use noughts_i18n::{Lang, say};
//!
//! let (dutch, player) = (Lang::of_tag("nl-BE").unwrap(), "X");
//! assert_eq!(say!(dutch, "plays", player, cell = "2,2"), "X speelt 2,2.");
//! ```

#[doc(hidden)]
pub mod argument;
mod escape;
pub mod files;
mod lang;
pub mod numbers;

pub use escape::{excerpt, is_unprintable, printable};
pub use lang::Lang;

/// Formats the message with this id in a language. Each argument is `name = value`, or just `name`
/// for a variable of that name. A test checks the id and arguments of every call against every
/// language.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $crate::say!(@value $name $name) };
    (@value $name:ident $value:expr) => {{
        #[allow(unused_imports, reason = "an integer does not need the trait")]
        use $crate::argument::TextArgument as _;
        $crate::argument::Argument(&$value).to_fluent_value()
    }};
    ($lang:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Lang::from($lang)
            .format($id, &[$((stringify!($name), $crate::say!(@value $name $($value)?))),*])
    };
}

/// Makes a [`Phrase`] for the message with this id, which must have no arguments.
#[macro_export]
macro_rules! phrase {
    ($id:literal) => {
        (|lang| lang.format($id, &[])) as $crate::Phrase
    };
}

/// A message without arguments, as a function that formats it once the language is known.
pub type Phrase = fn(Lang) -> String;
