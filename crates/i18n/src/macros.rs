//! The macros that format a message.

/// Formats the message with this id, for anything that converts to a [`Wording`](crate::Wording), such as a [`Lang`](crate::Lang).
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

/// Makes a [`Phrase`](crate::Phrase) for the message with this id, which must have no arguments.
#[macro_export]
macro_rules! phrase {
    ($id:literal) => {
        (|lang| lang.format($id, &[])) as $crate::Phrase
    };
}
