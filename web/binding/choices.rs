//! The settings: what each offers, and what choosing does.

use std::ops::RangeInclusive;

use noughts_app::naming::Naming;
use noughts_app::reading;
use noughts_app::seat::{Seat, Seats};
use noughts_app::text::Text;
use noughts_app::text::Voice;
use noughts_game::{Player, Rule, Rules};
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use crate::action::Setting;

/// Boards that give a good game: the side, and the length of a line.
const SUGGESTED_BOARDS: [(usize, usize); 4] = [(3, 3), (5, 4), (9, 5), (15, 5)];

/// More than any side or line can be; the rules say which of these are.
const NUMBERS: RangeInclusive<usize> = 1..=99;

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub rules: Rules,
    pub seats: Seats,
    pub voice: Voice,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    setting: Setting,
    label: String,
    offers: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    value: String,
    label: String,
    is_chosen: bool,
}

impl Settings {
    /// The settings after a choice, or `None` if it is not on offer.
    pub fn with(self, setting: Setting, value: &str) -> Option<Self> {
        self.options(setting).into_iter().find(|option| option.0 == value).map(|option| option.2)
    }

    pub fn choice(self, setting: Setting) -> Choice {
        let lang = self.voice.lang;
        let label = match setting {
            Setting::Opponent => say!(lang, "menu-opponent"),
            Setting::Side => say!(lang, "menu-side"),
            Setting::Board => say!(lang, "choice-board"),
            Setting::Rows => say!(lang, "choice-rows"),
            Setting::Columns => say!(lang, "menu-columns"),
            Setting::Line => say!(lang, "menu-line"),
            Setting::Rule => say!(lang, "menu-rule"),
            Setting::Language => say!(lang, "menu-language"),
            Setting::Naming => say!(lang, "choice-naming"),
        };
        let is_chosen = |result: Self| match setting {
            // Two computers, which only a link can seat, show as the one that plays O.
            Setting::Opponent => result.sides() == self.sides(),
            _ => result == self,
        };
        let offer = |(value, label, result)| Offer { value, label, is_chosen: is_chosen(result) };
        Choice { setting, label, offers: self.options(setting).into_iter().map(offer).collect() }
    }

    /// For each option: its value, its label, and the settings that it leads to.
    fn options(self, setting: Setting) -> Vec<(String, String, Self)> {
        let Self { rules, voice, .. } = self;
        let lang = voice.lang;
        let (side, opponent) = self.sides();
        let seated = |side, opponent| Self { seats: Seats::facing(side, opponent), ..self };
        match setting {
            Setting::Opponent => {
                let seats = Seat::ALL[1..].iter().chain([&Seat::Human]);
                seats
                    .map(|&seat| {
                        (seat.name().into(), Text::from(lang).opponent(seat), seated(side, seat))
                    })
                    .collect()
            }
            Setting::Side if opponent == Seat::Human => Vec::new(),
            Setting::Side => {
                let sides = [
                    (Player::X, say!(lang, "goes-first", mark = Player::X)),
                    (Player::O, say!(lang, "goes-second", mark = Player::O)),
                ];
                sides.map(|(side, label)| (side.to_string(), label, seated(side, opponent))).into()
            }
            Setting::Board => {
                let option = |(side, line): (usize, usize)| {
                    let rules = reading::resized(rules, side, side)?.with_line_length(line).ok()?;
                    Some((side.to_string(), format!("{side}×{side}"), Self { rules, ..self }))
                };
                SUGGESTED_BOARDS.into_iter().filter_map(option).collect()
            }
            Setting::Rows => {
                self.numbers(rules.rows(), |rows| reading::resized(rules, rows, rules.columns()))
            }
            Setting::Columns => self
                .numbers(rules.columns(), |columns| reading::resized(rules, rules.rows(), columns)),
            Setting::Line => {
                self.numbers(rules.line_length(), |line| rules.with_line_length(line).ok())
            }
            Setting::Rule => {
                let option = |&rule: &Rule| {
                    (
                        rule.to_string(),
                        Text::from(lang).rule(rule),
                        Self { rules: reading::under(rules, rule), ..self },
                    )
                };
                Rule::ALL.iter().map(option).collect()
            }
            Setting::Language => Lang::all()
                .map(|lang| {
                    (
                        lang.code().into(),
                        say!(lang, "own-name"),
                        Self { voice: Voice { lang, ..voice }, ..self },
                    )
                })
                .collect(),
            Setting::Naming => Naming::ALL
                .map(|naming| {
                    (
                        naming.code().into(),
                        Text::from(lang).naming(naming),
                        Self { voice: Voice { naming, ..voice }, ..self },
                    )
                })
                .into(),
        }
    }

    fn numbers(
        self,
        now: usize,
        rules: impl Fn(usize) -> Option<Rules>,
    ) -> Vec<(String, String, Self)> {
        let option = |number: usize| {
            let rules = if number == now { self.rules } else { rules(number)? };
            Some((number.to_string(), number.to_string(), Self { rules, ..self }))
        };
        NUMBERS.filter_map(option).collect()
    }

    /// The player's side, and who has the other.
    fn sides(self) -> (Player, Seat) {
        let side = self.seats.lone_person().map_or(Player::X, |(side, _)| side);
        (side, self.seats.of(side.other()))
    }
}
