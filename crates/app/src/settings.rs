//! The settings: what each is called, what it offers, and what choosing does. A front end picks
//! the ones that it shows.

use std::ops::RangeInclusive;

use noughts_game::{Level, Player, Rule, Rules};
use noughts_words::{Lang, say};
use serde::{Deserialize, Serialize};

use crate::naming::{Naming, size_name};
use crate::reading::{resized, under};
use crate::seat::{Seat, Seats};
use crate::text::Voice;

/// More than any side or line can be; the rules say which of these are.
pub(crate) const NUMBERS: RangeInclusive<usize> = 1..=99;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    /// A person or the computer.
    Computer,
    Level,
    Side,
    /// The side of a square.
    Size,
    Columns,
    Line,
    Rule,
    Language,
    Naming,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub rules: Rules,
    /// Stay as they came until one of their settings is touched: flags can seat two computers.
    pub seats: Seats,
    pub voice: Voice,
    /// The board that was last chosen. It comes back after a rule that it does not fit.
    board: Rules,
    /// These two are remembered while the opponent is a person.
    level: Level,
    side: Player,
}

pub struct Offer<T = Settings> {
    /// The same in every language.
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
    pub result: T,
}

impl Settings {
    pub fn new(rules: Rules, seats: Seats, voice: Voice) -> Self {
        let side = seats.lone_person().map_or(Player::X, |(side, _)| side);
        let level = seats.of(side.other()).level().unwrap_or(Level::Medium);
        Self { rules, seats, voice, board: rules, level, side }
    }

    pub fn label(self, setting: Setting) -> String {
        let lang = self.voice.lang;
        match setting {
            Setting::Computer => say!(lang, "menu-opponent"),
            Setting::Level => say!(lang, "menu-level"),
            Setting::Side => say!(lang, "menu-side"),
            Setting::Size => say!(lang, "menu-size"),
            Setting::Columns => say!(lang, "menu-columns"),
            Setting::Line => say!(lang, "menu-line"),
            Setting::Rule => say!(lang, "menu-rule"),
            Setting::Language => say!(lang, "menu-language"),
            Setting::Naming => say!(lang, "choice-naming"),
        }
    }

    pub fn offers(self, setting: Setting) -> Vec<Offer> {
        let Self { rules, voice, .. } = self;
        let (text, opponent) = (voice.on(rules), self.seats.of(self.side.other()));
        let (rows, columns, computer) = (rules.rows(), rules.columns(), Seat::Computer(self.level));
        let mut offers = Vec::new();
        let mut offer = |value: &str, label, is_chosen, result| {
            offers.push(Offer { value: value.into(), label, is_chosen, result });
        };
        let mut numbers = |now, rules_with: &dyn Fn(usize) -> Option<Rules>| {
            for number in NUMBERS {
                if let Some(rules) = if number == now { Some(rules) } else { rules_with(number) } {
                    let label = if setting == Setting::Size {
                        size_name(rules)
                    } else {
                        number.to_string()
                    };
                    offer(&number.to_string(), label, number == now, self.on(rules));
                }
            }
        };
        match setting {
            Setting::Size => numbers(rows, &|side| resized(rules, side, side)),
            Setting::Columns => numbers(columns, &|columns| resized(rules, rows, columns)),
            Setting::Line => {
                numbers(rules.line_length(), &|line| rules.with_line_length(line).ok())
            }
            Setting::Computer => {
                for (seat, label) in
                    [(Seat::Human, say!(text, "person")), (computer, say!(text, "computer"))]
                {
                    offer(seat.name(), label, seat == opponent, self.facing(self.side, seat));
                }
            }
            // Whoever picks a level or a side means to play the computer.
            Setting::Level => {
                for seat in Level::LADDER.map(Seat::Computer) {
                    offer(
                        seat.name(),
                        text.seat(seat),
                        seat == computer,
                        self.facing(self.side, seat),
                    );
                }
            }
            Setting::Side => {
                let first = say!(text, "goes-first", mark = Player::X);
                for (side, label) in
                    [(Player::X, first), (Player::O, say!(text, "goes-second", mark = Player::O))]
                {
                    offer(&side.to_string(), label, side == self.side, self.facing(side, computer));
                }
            }
            Setting::Rule => {
                for &rule in Rule::ALL {
                    let result = Self { rules: under(self.board, rule), ..self };
                    offer(rule.name(), text.rule(rule), rule == rules.rule(), result);
                }
            }
            Setting::Language => {
                for lang in Lang::all() {
                    let result = Self { voice: Voice { lang, ..voice }, ..self };
                    offer(lang.code(), say!(lang, "own-name"), lang == voice.lang, result);
                }
            }
            Setting::Naming => {
                for naming in Naming::ALL {
                    let result = Self { voice: Voice { naming, ..voice }, ..self };
                    offer(naming.code(), text.naming(naming), naming == voice.naming, result);
                }
            }
        }
        offers
    }

    /// The settings after a choice, or `None` if it is not on offer.
    pub fn with(self, setting: Setting, value: &str) -> Option<Self> {
        Some(self.offers(setting).into_iter().find(|offer| offer.value == value)?.result)
    }

    /// The settings with the next offer, or with a `step` of -1 the one before. Numbers stop at
    /// their ends, and lists go round.
    pub fn stepped(self, setting: Setting, step: isize) -> Self {
        let offers = self.offers(setting);
        let place = offers.iter().position(|offer| offer.is_chosen).unwrap_or(0) as isize + step;
        let count = offers.len() as isize;
        let is_number = matches!(setting, Setting::Size | Setting::Columns | Setting::Line);
        offers[if is_number { place.clamp(0, count - 1) } else { place.rem_euclid(count) } as usize]
            .result
    }

    fn on(self, rules: Rules) -> Self {
        Self { rules, board: rules, ..self }
    }

    fn facing(self, side: Player, opponent: Seat) -> Self {
        let level = opponent.level().unwrap_or(self.level);
        Self { seats: Seats::facing(side, opponent), level, side, ..self }
    }
}
