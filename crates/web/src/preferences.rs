//! The settings that belong to the person, and not to a game.

use noughts_app::store::CheckedStorage;
use noughts_app::text::Locale;
use noughts_formats::notation::Notation;
use noughts_i18n::{Lang, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Preference {
    Language,
    Pieces,
    Notation,
}

impl Preference {
    pub const ALL: [Self; 3] = [Self::Language, Self::Pieces, Self::Notation];

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Language => say!(lang, "menu-language"),
            Self::Pieces => say!(lang, "choice-pieces"),
            Self::Notation => say!(lang, "choice-naming"),
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Language => "noughts:language",
            Self::Pieces => "noughts:pieces",
            Self::Notation => "noughts:naming",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    pub locale: Locale,
    pub has_stones: bool,
}

/// One option of a [`Preference`].
pub struct PreferenceOption {
    /// The word under which it is stored.
    pub value: &'static str,
    pub label: String,
    /// The preferences after choosing it.
    pub result: Preferences,
}

impl Preferences {
    /// `languages` are the browser's.
    pub fn load(storage: &CheckedStorage, languages: Vec<String>) -> Self {
        let mut preferences =
            Self { locale: Locale::new(Lang::preferred(languages)), has_stones: false };
        for preference in Preference::ALL {
            let stored = storage.text(preference.key());
            preferences = stored
                .and_then(|value| preferences.with(preference, &value))
                .unwrap_or(preferences);
        }
        preferences
    }

    pub fn choose(&mut self, preference: Preference, value: &str, storage: &mut CheckedStorage) {
        if let Some(chosen) = self.with(preference, value) {
            *self = chosen;
            storage.set_text(preference.key(), value);
        }
    }

    pub fn options(self, preference: Preference) -> Vec<PreferenceOption> {
        let Locale { lang, notation } = self.locale;
        let option = |value, label, result| PreferenceOption { value, label, result };
        let with_locale = |lang, notation| Self { locale: Locale { lang, notation }, ..self };
        match preference {
            Preference::Language => Lang::all()
                .map(|lang| {
                    option(lang.code(), say!(lang, "own-name"), with_locale(lang, notation))
                })
                .collect(),
            Preference::Notation => Vec::from(Notation::ALL.map(|notation| {
                option(notation.code(), notation.description(lang), with_locale(lang, notation))
            })),
            Preference::Pieces => vec![
                option("marks", say!(lang, "pieces-marks"), Self { has_stones: false, ..self }),
                option("stones", say!(lang, "pieces-stones"), Self { has_stones: true, ..self }),
            ],
        }
    }

    fn with(self, preference: Preference, value: &str) -> Option<Self> {
        Some(self.options(preference).into_iter().find(|option| option.value == value)?.result)
    }
}
