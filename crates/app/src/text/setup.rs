//! The labels of the choices that start a game.

use noughts_formats::notation::size_name;
use noughts_formats::seat::Seat;
use noughts_game::Player;
use noughts_i18n::say;

use super::Locale;
use crate::record::Opponent;
use crate::setup::{Choice, Interface, Setup, SetupOption};

impl Locale {
    pub fn choice_label(self, choice: Choice, interface: Interface) -> String {
        let lang = self.lang;
        match choice {
            Choice::Game => say!(lang, "choice-game"),
            Choice::Opponent => say!(lang, "menu-opponent"),
            Choice::Level => say!(lang, "menu-level"),
            Choice::Side if interface == Interface::Terminal => say!(lang, "menu-side"),
            Choice::Side => say!(lang, "choice-starter"),
            Choice::TimeControl => say!(lang, "choice-clock"),
            Choice::Size => say!(lang, "menu-size"),
            Choice::Rows => say!(lang, "choice-rows"),
            Choice::Columns => say!(lang, "menu-columns"),
            Choice::Line => say!(lang, "menu-line"),
            Choice::Rule => say!(lang, "menu-rule"),
        }
    }

    pub fn option_label(self, choice: Choice, option: &SetupOption) -> String {
        let Setup { interface, rules, opponent, side, level, time_control, .. } = option.result;
        let (text, is_terminal) = (self.on(rules), interface == Interface::Terminal);
        match choice {
            Choice::Game => text.game_name_without_size(),
            Choice::Opponent => match opponent {
                Opponent::Computer(_) | Opponent::SelfPlay(_) => say!(text, "computer"),
                Opponent::Local if is_terminal => say!(text, "person"),
                Opponent::Local => say!(text, "on-this-device"),
                Opponent::Friend => say!(text, "by-link"),
            },
            Choice::Level if is_terminal => text.seat(Seat::Computer(level)),
            Choice::Level => level.number().to_string(),
            Choice::Side if is_terminal => side.to_string(),
            // The page asks who starts, and X does.
            Choice::Side => text.person(side == Player::X, opponent),
            Choice::TimeControl => match time_control {
                Some(time) => {
                    say!(text, "clock-of", minutes = time.seconds / 60, seconds = time.increment)
                }
                None => say!(text, "no-clock"),
            },
            Choice::Size => size_name(rules),
            Choice::Rows | Choice::Columns | Choice::Line => option.value.clone(),
            Choice::Rule => text.rule(rules.rule()),
        }
    }
}
