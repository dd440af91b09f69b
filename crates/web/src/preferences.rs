//! The settings that belong to the person, and not to a game.

use noughts_app::library::Store;
use noughts_app::naming::Naming;
use noughts_app::settings::{Offer, Setting, Settings};
use noughts_app::text::Voice;
use noughts_game::Rules;
use noughts_words::{Lang, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Preference {
    Language,
    Pieces,
    Naming,
}

impl Preference {
    pub const ALL: [Self; 3] = [Self::Language, Self::Pieces, Self::Naming];

    fn key(self) -> &'static str {
        match self {
            Self::Language => "noughts:language",
            Self::Pieces => "noughts:pieces",
            Self::Naming => "noughts:naming",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub voice: Voice,
    pub has_stones: bool,
}

impl Preferences {
    /// `languages` are the browser's.
    pub fn load(store: &Store, languages: Vec<String>) -> Self {
        let voice = Voice { lang: Lang::preferred(languages), naming: Naming::USUAL };
        Preference::ALL.into_iter().fold(Self { voice, has_stones: false }, |all, preference| {
            let stored = store.text(preference.key());
            stored.and_then(|value| all.with(preference, &value)).unwrap_or(all)
        })
    }

    pub fn choose(&mut self, preference: Preference, value: &str, store: &mut Store) {
        if let Some(chosen) = self.with(preference, value) {
            *self = chosen;
            store.set_text(preference.key(), value);
        }
    }

    /// Its label, and what it offers.
    pub fn offers(self, preference: Preference) -> (String, Vec<Offer<Self>>) {
        let lang = self.voice.lang;
        let of_voice = |setting| {
            let settings = Settings::new(Rules::CLASSIC, Default::default(), self.voice);
            let offer = |Offer { value, label, is_chosen, result }: Offer| Offer {
                value,
                label,
                is_chosen,
                result: Self { voice: result.voice, ..self },
            };
            (settings.label(setting), settings.offers(setting).into_iter().map(offer).collect())
        };
        let pieces = |value: &str, label, has_stones| Offer {
            value: value.into(),
            label,
            is_chosen: has_stones == self.has_stones,
            result: Self { has_stones, ..self },
        };
        match preference {
            Preference::Language => of_voice(Setting::Language),
            Preference::Naming => of_voice(Setting::Naming),
            Preference::Pieces => (
                say!(lang, "choice-pieces"),
                vec![
                    pieces("marks", say!(lang, "pieces-marks"), false),
                    pieces("stones", say!(lang, "pieces-stones"), true),
                ],
            ),
        }
    }

    fn with(self, preference: Preference, value: &str) -> Option<Self> {
        Some(self.offers(preference).1.into_iter().find(|offer| offer.value == value)?.result)
    }
}
