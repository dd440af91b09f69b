//! What each action does in each mode.

use std::mem;

use noughts::Position;

use super::{App, Mode};
use crate::save;
use crate::tui::action::{Action, SHORTCUTS};
use crate::tui::jobs::{Finding, Kind};
use crate::tui::menu::Menu;
use crate::tui::score::Score;

const LONGEST_FILE_NAME: usize = 4096;

impl App {
    pub fn act(&mut self, action: Action) {
        match (&mut self.mode, action) {
            (Mode::Play, _) => self.act_in_game(action),

            (Mode::Help(scroll), Action::Step { down, .. }) => {
                *scroll = scroll.saturating_add_signed(down).min(SHORTCUTS.len())
            }
            (Mode::Help(_), _) | (Mode::Menu(_), Action::Menu) => self.mode = Mode::Play,
            (Mode::Menu(_) | Mode::Save(_), Action::Back) => self.mode = Mode::Play,

            (Mode::Menu(menu), Action::Step { down, right: 0 }) => menu.select(down),
            (Mode::Menu(menu), Action::Step { right, .. }) => menu.adjust(menu.selected, right),
            (Mode::Menu(menu), Action::Adjust(setting, step)) => menu.adjust(setting, step),

            (Mode::Save(name), Action::Type(letter)) if name.len() < LONGEST_FILE_NAME => {
                name.push(letter)
            }
            (Mode::Save(name), Action::Erase) => drop(name.pop()),

            (Mode::Menu(_) | Mode::Save(_), Action::Confirm) => self.confirm_dialog(),
            (Mode::Menu(_) | Mode::Save(_), _) => {}

            (&mut Mode::Review(index), _) => self.act_in_review(index, action),
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let (text, rules) = (self.view.text, self.session.position().rules());
        let is_over = self.session.position().outcome().is_some();
        let is_persons_turn = !is_over && self.session.computer_to_move().is_none();
        match action {
            Action::Step { down, right } => {
                let row = self.cursor.row().saturating_add_signed(down);
                let column = self.cursor.column().saturating_add_signed(right);
                self.cursor = rules.cell(row, column).unwrap_or(self.cursor);
            }
            Action::Confirm | Action::Play(_) | Action::Hint if !is_persons_turn => {}
            Action::Confirm => self.play(self.cursor),
            Action::Play(cell) => {
                self.cursor = cell;
                self.play(cell);
            }
            Action::Undo => match self.session.undo()[..] {
                [] => self.message = text.lang.nothing_to_undo(),
                _ => self.game_changed(),
            },
            Action::Redo => match self.session.redo()[..] {
                [] => self.message = text.lang.nothing_to_redo(),
                _ => self.game_changed(),
            },
            Action::Hint => {
                self.jobs.start(Kind::Advice, &self.session, |session, limit| {
                    Finding::Hint(session.hint(limit))
                });
            }
            Action::Values => {
                self.shows_values = !self.shows_values;
                self.find_values();
            }
            Action::Review | Action::Retry if !is_over => self.message = text.lang.after_the_game(),
            Action::Review => self.review(0),
            Action::Retry => self.retry_losing_move(),
            Action::NewGame => self.new_game(self.session.game.start().clone()),
            Action::Save => self.mode = Mode::Save(String::new()),
            Action::Menu => self.mode = Mode::Menu(Menu::new(self.session.seats, rules, text.lang)),
            Action::Help => self.mode = Mode::Help(0),
            _ => {}
        }
    }

    fn act_in_review(&mut self, index: usize, action: Action) {
        match action {
            Action::Step { down, right } => self.review(index.saturating_add_signed(down + right)),
            Action::Confirm | Action::Retry => self.retry(index),
            Action::Play(_) => {}
            _ => {
                self.mode = Mode::Play;
                self.show_game();
                if action != Action::Review {
                    self.act_in_game(action);
                }
            }
        }
    }

    fn confirm_dialog(&mut self) {
        match mem::replace(&mut self.mode, Mode::Play) {
            Mode::Menu(menu) => self.apply(&menu),
            Mode::Save(name) => {
                self.message = save::save_as_typed(&name, &self.session, self.view.text);
            }
            _ => {}
        }
    }

    /// Other players or another board mean a new game; another language does not.
    fn apply(&mut self, menu: &Menu) {
        self.view.text.lang = menu.lang;
        let seats = mem::replace(&mut self.session.seats, menu.seats);
        if seats == menu.seats && menu.rules == self.session.position().rules() {
            return self.show_game();
        }
        self.new_game(Position::new(menu.rules));
        if menu.seats != seats {
            let same_players = menu.seats == seats.swapped();
            self.earlier_games =
                if same_players { self.earlier_games.swapped() } else { Score::default() };
        }
    }
}
