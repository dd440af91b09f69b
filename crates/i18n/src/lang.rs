//! The supported languages, and the lookup of their messages.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

macro_rules! language {
    ($code:literal, $name:literal, $aliases:expr) => {{
        let messages = include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"));
        LanguageDefinition { code: $code, name: $name, aliases: &$aliases, messages }
    }};
}

/// One entry for each folder in `locales/`.
const LANGUAGES: &[LanguageDefinition] = &[
    language!("en", "English", []),
    language!("nl", "Dutch", []),
    language!("nb", "Norwegian Bokmål", ["no", "nn"]),
];

/// A language's names and translations.
struct LanguageDefinition {
    /// The language's code, which is also the name of its folder in `locales/`.
    code: &'static str,
    /// The language's name in English.
    name: &'static str,
    /// The codes of related languages whose readers get this one.
    aliases: &'static [&'static str],
    /// The Fluent source of all its messages.
    messages: &'static str,
}

type Bundle = FluentBundle<FluentResource>;

/// A supported language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    pub fn english_name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    pub fn aliases(self) -> &'static [&'static str] {
        LANGUAGES[self.0].aliases
    }

    /// Returns the language for a tag such as `nl` or `nn-NO`, if it is supported.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?.to_ascii_lowercase();
        Self::all().find(|lang| lang.code() == code || lang.aliases().contains(&&*code))
    }

    /// Returns the first supported language among `tags`, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// Formats a message for [`say!`](crate::say). A message that is not translated yet is in
    /// English.
    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let format_with = |bundle: &Bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        };
        format_with(self.bundle())
            .or_else(|| format_with(Self::ENGLISH.bundle()))
            .unwrap_or_else(|| id.into())
    }

    /// Parses the language's messages on first use. Syntax errors are skipped, since a test reports
    /// them.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let messages = FluentResource::try_new(LANGUAGES[self.0].messages.into());
            let mut bundle = Bundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            // Fluent would put invisible direction marks around each argument, and the exercises'
            // output has to be exact.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
