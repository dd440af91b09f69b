//! The settings, while they are being chosen.

use noughts_app::settings::{Setting, Settings};

pub const SETTINGS: [Setting; 8] = {
    use Setting::*;
    [Computer, Level, Side, Language, Size, Columns, Line, Rule]
};

pub struct Menu {
    /// A place in `SETTINGS`.
    pub selected: usize,
    pub settings: Settings,
}

impl Menu {
    pub fn select(&mut self, step: isize) {
        self.selected =
            (self.selected as isize + step).rem_euclid(SETTINGS.len() as isize) as usize;
    }

    pub fn adjust(&mut self, place: usize, step: isize) {
        (self.selected, self.settings) = (place, self.settings.stepped(SETTINGS[place], step));
    }

    /// A side has room only for its mark.
    pub fn value(&self, setting: Setting) -> String {
        let chosen = self.settings.offers(setting).into_iter().find(|offer| offer.is_chosen);
        chosen
            .map(|offer| if setting == Setting::Side { offer.value } else { offer.label })
            .unwrap_or_default()
    }
}
