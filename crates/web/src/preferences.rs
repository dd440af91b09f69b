//! The settings that belong to the person, and not to a game.

use noughts_app::store::CheckedStorage;
use noughts_app::text::{Formatter, Locale};
use noughts_formats::notation::{Notation, is_three_by_three};
use noughts_game::Rules;
use noughts_i18n::{Lang, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// From this size on, a board has the clubs' look by default: stones, and cells such as h8.
const MIN_CLUB_SIDE: usize = 13;

const AUTOMATIC: &str = "automatic";

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Preference {
    Language,
    Sound,
    Pieces,
    Notation,
}

impl Preference {
    pub const ALL: [Self; 4] = [Self::Language, Self::Sound, Self::Pieces, Self::Notation];

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Language => say!(lang, "menu-language"),
            Self::Sound => say!(lang, "choice-sound"),
            Self::Pieces => say!(lang, "choice-pieces"),
            Self::Notation => say!(lang, "choice-naming"),
        }
    }

    fn storage_key(self) -> &'static str {
        match self {
            Self::Language => "noughts:language",
            Self::Sound => "noughts:sound",
            Self::Pieces => "noughts:pieces",
            Self::Notation => "noughts:naming",
        }
    }
}

/// The value of each [`Preference`]. Where it is `None`, the size of the board decides.
#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    pub lang: Lang,
    pub has_sound: bool,
    has_stones: Option<bool>,
    pub notation: Option<Notation>,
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
        let lang = Lang::preferred(languages);
        let mut preferences = Self { lang, has_sound: true, has_stones: None, notation: None };
        for preference in Preference::ALL {
            let stored = storage.text(preference.storage_key());
            let chosen = stored.and_then(|value| preferences.with(preference, &value));
            preferences = chosen.unwrap_or(preferences);
        }
        preferences
    }

    pub fn choose(&mut self, preference: Preference, value: &str, storage: &mut CheckedStorage) {
        if let Some(chosen) = self.with(preference, value) {
            *self = chosen;
            storage.set_text(preference.storage_key(), value);
        }
    }

    /// The formatter for a board. `pasted_in` is the notation that a game's moves came in, if any.
    pub fn text(self, rules: Rules, pasted_in: Option<Notation>) -> Formatter {
        let is_large = rules.rows().min(rules.columns()) >= MIN_CLUB_SIDE;
        let default = if is_large { Notation::Letters } else { Notation::DEFAULT };
        let notation = pasted_in.or(self.notation).unwrap_or(default);
        let is_tic_tac_toe = is_three_by_three(rules) || rules == Rules::ULTIMATE;
        let has_stones = self.has_stones.unwrap_or(is_large) && !is_tic_tac_toe;
        Locale { lang: self.lang, notation }.on(rules).with_stones(has_stones)
    }

    pub fn options(self, preference: Preference) -> Vec<PreferenceOption> {
        let lang = self.lang;
        let option = |value, label, result| PreferenceOption { value, label, result };
        let automatic = |result| option(AUTOMATIC, say!(lang, "automatic"), result);
        match preference {
            Preference::Language => Lang::all()
                .map(|lang| option(lang.code(), say!(lang, "own-name"), Self { lang, ..self }))
                .collect(),
            Preference::Sound => vec![
                option("on", say!(lang, "on"), Self { has_sound: true, ..self }),
                option("off", say!(lang, "off"), Self { has_sound: false, ..self }),
            ],
            Preference::Pieces => vec![
                automatic(Self { has_stones: None, ..self }),
                option(
                    "marks",
                    say!(lang, "pieces-marks"),
                    Self { has_stones: Some(false), ..self },
                ),
                option(
                    "stones",
                    say!(lang, "pieces-stones"),
                    Self { has_stones: Some(true), ..self },
                ),
            ],
            Preference::Notation => {
                let mut options = vec![automatic(Self { notation: None, ..self })];
                options.extend(Notation::ALL.map(|notation| {
                    let label = match notation {
                        Notation::Letters => "h8".into(),
                        Notation::Digits => "1–9".into(),
                        Notation::Numbers(_) => notation.description(lang),
                    };
                    option(notation.code(), label, Self { notation: Some(notation), ..self })
                }));
                options
            }
        }
    }

    fn with(self, preference: Preference, value: &str) -> Option<Self> {
        Some(self.options(preference).into_iter().find(|option| option.value == value)?.result)
    }
}
