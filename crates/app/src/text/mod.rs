//! Every sentence that a player reads, in English, Dutch and Norwegian Bokmål.
//!
//! Each file has one topic: first how data becomes sentences, then the phrases themselves.
//! The Dutch and the Norwegian are model-written.

/// Gives a type a method for each phrase. The type is [`Lang`], or with `for Name;` in front, one
/// that converts into it. A phrase that lacks a language, or whose translation drops an
/// argument, does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! __phrases {
    (for $speaker:ty; $($name:ident($($argument:ident),*) {
        en: $en:literal, nl: $nl:literal, nb: $nb:literal $(,)?
    })*) => {
        impl $speaker {
            $(pub fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
                use $crate::text::Lang;
                match Lang::from(self) {
                    Lang::En => format!($en $(, $argument = $argument)*),
                    Lang::Nl => format!($nl $(, $argument = $argument)*),
                    Lang::Nb => format!($nb $(, $argument = $argument)*),
                }
            })*
        }
    };
    ($($phrases:tt)*) => {
        $crate::__phrases! { for $crate::text::Lang; $($phrases)* }
    };
}

mod files;
mod foreign;
mod game;
mod hints;
mod maxims;
mod page;
mod places;
mod puzzles;
mod records;
mod refusals;
mod remarks;
mod reviews;
mod rules;
mod screen;
mod sitting;
mod spans;
mod spoken;
mod values;

pub use __phrases as phrases;
pub use foreign::{excerpt, is_hidden, printable};
pub use spans::Span;
pub use spoken::Query;
pub use values::{label, label_of};

use super::naming::{Naming, is_three_by_three};
use noughts_game::{Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Nl,
    Nb,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Nl, Self::Nb];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Nl => "nl",
            Self::Nb => "nb",
        }
    }

    /// The codes of other languages whose readers are best served by this one.
    pub fn other_codes(self) -> &'static [&'static str] {
        match self {
            Self::En | Self::Nl => &[],
            Self::Nb => &["no", "nn"],
        }
    }

    /// The language of a tag such as `nl` or `nn-NO`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|lang| lang.code() == code || lang.other_codes().contains(&&*code))
    }

    /// The first of somebody's languages that is spoken here, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::En)
    }
}

/// Rows by columns: `4x5`.
pub fn size_name(rules: Rules) -> String {
    format!("{}x{}", rules.rows(), rules.columns())
}

/// For files and JSON, where the normal rule goes without saying.
pub fn rule_name(rules: Rules) -> Option<&'static str> {
    (rules.rule() != Rule::Normal).then(|| rules.rule().name())
}

/// How to speak to this player: in which language, and naming cells in which way.
#[derive(Clone, Copy, PartialEq)]
pub struct Voice {
    pub lang: Lang,
    pub naming: Naming,
}

impl Voice {
    pub const fn usual(lang: Lang) -> Self {
        Self { lang, naming: Naming::USUAL }
    }

    pub fn on(self, rules: Rules) -> Text {
        Text { lang: self.lang, naming: self.naming.on(rules), rules, is_tagging: false }
    }
}

/// A [`Voice`] that speaks of one board. What a cell is called can depend on that.
#[derive(Clone, Copy)]
pub struct Text {
    pub lang: Lang,
    pub(super) naming: Naming,
    pub(super) rules: Rules,
    /// Only for [`spans`](Self::spans).
    is_tagging: bool,
}

impl Text {
    /// The label of a row, which is given from 0 at the top.
    pub fn row(self, row: usize) -> String {
        self.naming.row(row, self.rules)
    }

    pub fn column(self, column: usize) -> String {
        self.naming.column(column)
    }

    /// Whether a drawn board shows those labels. The exercises' board has none.
    pub fn is_labelled(self) -> bool {
        !is_three_by_three(self.rules) || self.naming == Naming::Letters
    }
}

phrases! {
    and() { en: "and", nl: "en", nb: "og" }
    or() { en: "or", nl: "of", nb: "eller" }
}
