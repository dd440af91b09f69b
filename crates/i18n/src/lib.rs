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
mod wording;

pub use escape::{excerpt, is_unprintable, printable};
pub use lang::Lang;
pub use wording::Wording;

/// Formats the message with this id, for anything that converts to a [`Wording`], such as a [`Lang`].
/// Each argument is `name = value`, or just `name` for a variable of that name. A test checks the id
/// and arguments of every call against every language.
#[macro_export]
macro_rules! say {
    (@value $wording:ident $name:ident) => { $crate::say!(@value $wording $name $name) };
    (@value $wording:ident $name:ident $value:expr) => {{
        #[allow(unused_imports, reason = "an integer or a player does not need the trait")]
        use $crate::argument::TextArgument as _;
        $crate::argument::Argument(&$value).to_fluent_value($wording)
    }};
    ($wording:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let wording = $crate::Wording::from($wording);
        wording.lang.format(
            $id,
            &[$((stringify!($name), $crate::say!(@value wording $name $($value)?))),*],
        )
    }};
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
