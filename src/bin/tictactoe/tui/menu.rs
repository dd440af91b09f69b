//! The settings menu of the full-screen game.

use noughts_app::setup::{Choice, Setup};
use noughts_app::text::Locale;
use noughts_i18n::{Lang, say};

/// One row of the menu.
#[derive(Clone, Copy)]
pub enum Setting {
    Game(Choice),
    Language,
}

pub const SETTINGS: [Setting; 8] = [
    Setting::Game(Choice::Opponent),
    Setting::Game(Choice::Level),
    Setting::Game(Choice::Side),
    Setting::Language,
    Setting::Game(Choice::Size),
    Setting::Game(Choice::Columns),
    Setting::Game(Choice::Line),
    Setting::Game(Choice::Rule),
];

/// The settings as the player is editing them, before they are applied.
pub struct Menu {
    /// The index in `SETTINGS` of the selected row.
    pub selected: usize,
    pub setup: Setup,
    pub locale: Locale,
}

impl Menu {
    pub fn new(setup: Setup, locale: Locale) -> Self {
        Self { selected: 0, setup, locale }
    }

    pub fn select(&mut self, step: isize) {
        self.selected = wrapping_step(self.selected, step, SETTINGS.len());
    }

    pub fn adjust(&mut self, index: usize, step: isize) {
        self.selected = index;
        match SETTINGS[index] {
            Setting::Game(choice) => self.setup = self.setup.stepped(choice, step),
            Setting::Language => {
                let languages = Vec::from_iter(Lang::all());
                let current = languages.iter().position(|&lang| lang == self.locale.lang);
                let next = wrapping_step(current.unwrap_or(0), step, languages.len());
                self.locale.lang = languages[next];
            }
        }
    }

    pub fn label(&self, setting: Setting) -> String {
        match setting {
            Setting::Game(choice) => self.locale.choice_label(choice, self.setup.interface),
            Setting::Language => say!(self.locale.lang, "menu-language"),
        }
    }

    pub fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Game(choice) => {
                let chosen = self.setup.options(choice).into_iter().find(|option| option.is_chosen);
                chosen.map(|option| self.locale.option_label(choice, &option)).unwrap_or_default()
            }
            Setting::Language => say!(self.locale.lang, "own-name"),
        }
    }
}

fn wrapping_step(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count as isize) as usize
}
