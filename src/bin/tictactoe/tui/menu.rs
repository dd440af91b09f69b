//! The settings menu of the full-screen game.

use noughts_app::settings::{Setting, Settings};

pub const SETTINGS: [Setting; 8] = {
    use Setting::*;
    [Computer, Level, Side, Language, Size, Columns, Line, Rule]
};

/// The settings as the player is editing them, before they are applied.
pub struct Menu {
    /// The index in `SETTINGS` of the selected row.
    pub selected: usize,
    pub settings: Settings,
}

impl Menu {
    pub fn select(&mut self, step: isize) {
        self.selected =
            (self.selected as isize + step).rem_euclid(SETTINGS.len() as isize) as usize;
    }

    pub fn adjust(&mut self, index: usize, step: isize) {
        self.selected = index;
        self.settings = self.settings.stepped(SETTINGS[index], step);
    }

    /// Returns the text for the current value of a setting. The player's side is shown as just X or
    /// O, because its full label does not fit.
    pub fn value(&self, setting: Setting) -> String {
        match self.settings.offers(setting).into_iter().find(|offer| offer.is_chosen) {
            Some(offer) if setting == Setting::Side => offer.value,
            Some(offer) => offer.label,
            None => String::new(),
        }
    }
}
