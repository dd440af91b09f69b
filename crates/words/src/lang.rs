//! The languages, and their messages.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

macro_rules! language {
    ($code:literal, $name:literal, $other_codes:expr) => {{
        let messages = include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"));
        Language { code: $code, name: $name, other_codes: &$other_codes, messages }
    }};
}

/// A line for each folder in `locales/`: its code, its name in English, and the codes of other
/// languages whose readers it serves best.
const LANGUAGES: &[Language] = &[
    language!("en", "English", []),
    language!("nl", "Dutch", []),
    language!("nb", "Norwegian Bokmål", ["no", "nn"]),
];

struct Language {
    code: &'static str,
    name: &'static str,
    other_codes: &'static [&'static str],
    messages: &'static str,
}

type Bundle = FluentBundle<FluentResource>;

/// One of our languages.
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

    pub fn other_codes(self) -> &'static [&'static str] {
        LANGUAGES[self.0].other_codes
    }

    /// The language of a tag such as `nl` or `nn-NO`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?.to_ascii_lowercase();
        Self::all().find(|lang| lang.code() == code || lang.other_codes().contains(&&*code))
    }

    /// The first of somebody's languages that is spoken here, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// For [`say!`](crate::say). While a translation is under way, what it lacks is said in English.
    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let arguments: FluentArgs =
            arguments.iter().map(|(name, text)| (*name, value(text.to_string()))).collect();
        let say = |bundle: &Bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        };
        say(self.bundle()).or_else(|| say(Self::ENGLISH.bundle())).unwrap_or_else(|| id.into())
    }

    /// The tests refuse a faulty file, so here whatever can be read of it will do.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let messages = FluentResource::try_new(LANGUAGES[self.0].messages.into());
            let mut bundle = Bundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            // Or else each argument gets invisible marks round it, and the exercises' text is not exact.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

/// A count can choose a plural. Whatever would be written otherwise as a number, such as `007`,
/// stays text.
fn value(text: String) -> FluentValue<'static> {
    let count = text.parse::<u32>().ok().filter(|count| count.to_string() == text);
    count.map_or(text.into(), FluentValue::from)
}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
