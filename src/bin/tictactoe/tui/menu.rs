//! The settings, while they are being chosen.

use noughts::{Level, Player, Rule, Rules};
use noughts_app::naming::size_name;
use noughts_app::reading;
use noughts_app::seat::{Seat, Seats};
use noughts_app::text::Text;
use noughts_words::{Lang, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Opponent,
    Level,
    Side,
    Language,
    Size,
    Columns,
    Line,
    Rule,
}

impl Setting {
    pub const ALL: [Self; 8] = [
        Self::Opponent,
        Self::Level,
        Self::Side,
        Self::Language,
        Self::Size,
        Self::Columns,
        Self::Line,
        Self::Rule,
    ];
}

pub struct Menu {
    pub selected: Setting,
    pub lang: Lang,
    pub rules: Rules,
    /// The board that was last chosen. It comes back after a rule that it does not fit.
    board: Rules,
    /// Stay as they came until one of their settings is touched: flags can seat two computers.
    pub seats: Seats,
    is_computer: bool,
    level: Seat,
    side: Player,
}

impl Menu {
    pub fn new(seats: Seats, rules: Rules, lang: Lang) -> Self {
        let side =
            if seats.x != Seat::Human && seats.o == Seat::Human { Player::O } else { Player::X };
        let is_computer = seats.of(side.other()) != Seat::Human;
        let level =
            if is_computer { seats.of(side.other()) } else { Seat::Computer(Level::Medium) };
        Self {
            selected: Setting::Opponent,
            lang,
            rules,
            board: rules,
            seats,
            is_computer,
            level,
            side,
        }
    }

    pub fn select(&mut self, step: isize) {
        self.selected = cycle(&Setting::ALL, self.selected, step);
    }

    pub fn adjust(&mut self, setting: Setting, step: isize) {
        self.selected = setting;
        let stepped = |number: usize| number.saturating_add_signed(step);
        let (rows, columns) = (self.rules.rows(), self.rules.columns());
        let rules = match setting {
            Setting::Size => reading::resized(self.rules, stepped(rows), stepped(rows)),
            Setting::Columns => reading::resized(self.rules, rows, stepped(columns)),
            Setting::Line => self.rules.with_line_length(stepped(self.rules.line_length())).ok(),
            Setting::Rule => {
                Some(reading::under(self.board, cycle(Rule::ALL, self.rules.rule(), step)))
            }
            Setting::Language => {
                return self.lang = cycle(&Vec::from_iter(Lang::all()), self.lang, step);
            }
            Setting::Opponent | Setting::Level | Setting::Side => {
                return self.adjust_seats(setting, step);
            }
        };
        self.rules = rules.unwrap_or(self.rules);
        if setting != Setting::Rule {
            self.board = self.rules;
        }
    }

    fn adjust_seats(&mut self, setting: Setting, step: isize) {
        // Whoever picks a level or a side means to play the computer.
        self.is_computer = setting != Setting::Opponent || !self.is_computer;
        match setting {
            Setting::Level => self.level = cycle(&Seat::ALL[1..], self.level, step),
            Setting::Side => self.side = self.side.other(),
            _ => {}
        }
        let opponent = if self.is_computer { self.level } else { Seat::Human };
        self.seats = Seats::facing(self.side, opponent);
    }

    /// A setting's name and value.
    pub fn describe(&self, setting: Setting) -> (String, String) {
        let (lang, rules) = (self.lang, self.rules);
        match setting {
            Setting::Opponent if self.is_computer => {
                (say!(lang, "menu-opponent"), say!(lang, "computer"))
            }
            Setting::Opponent => (say!(lang, "menu-opponent"), Text::from(lang).seat(Seat::Human)),
            Setting::Level => (say!(lang, "menu-level"), Text::from(lang).seat(self.level)),
            Setting::Side => (say!(lang, "menu-side"), self.side.to_string()),
            Setting::Language => (say!(lang, "menu-language"), say!(lang, "own-name")),
            Setting::Size => (say!(lang, "menu-size"), size_name(rules)),
            Setting::Columns => (say!(lang, "menu-columns"), rules.columns().to_string()),
            Setting::Rule => (say!(lang, "menu-rule"), Text::from(lang).rule(rules.rule())),
            Setting::Line => (say!(lang, "menu-line"), rules.line_length().to_string()),
        }
    }
}

fn cycle<T: Copy + PartialEq>(all: &[T], now: T, step: isize) -> T {
    let place = all.iter().position(|&item| item == now).unwrap_or(0);
    all[(place as isize + step).rem_euclid(all.len() as isize) as usize]
}
