//! Carries out the console commands that leave the game as it is, such as `help` and `save`.

use std::io;

use noughts_app::modes::{Command, play};
use noughts_app::view::LineStatus;
use noughts_i18n::{excerpt, phrase, say};

use super::parse::{InfoCommand, is_keyword};
use super::review;
use super::state::Console;
use crate::files::{FileError, SaveOutcome};
use crate::input::{InputLines, is_interactive};
use crate::output::{print, print_stderr};

impl Console {
    pub fn show_info(&mut self, info: InfoCommand, lines: &mut InputLines) -> io::Result<()> {
        let text = self.text();
        let lang = self.display.locale.lang;
        if !matches!(info, InfoCommand::Line) {
            self.session.close_line();
        }
        match info {
            InfoCommand::Board => self.show_board()?,
            InfoCommand::Help => self.help(),
            InfoCommand::Save(name) => self.save(&name, lines)?,
            InfoCommand::Review => self.review()?,
            InfoCommand::Values => self.values()?,
            InfoCommand::Line => self.show_next_step()?,
            InfoCommand::Link => {
                print(say!(lang, "puzzle-link", link = self.session.view().link()))?
            }
            InfoCommand::Query(query) => {
                let board = self.session.view().board;
                print(text.answer(query, board.position(), board.last_move()))?
            }
        }
        Ok(())
    }

    /// Saves the game. Only a terminal is asked to confirm, because in a pipe the next line is a
    /// move.
    fn save(&mut self, name: &str, lines: &mut InputLines) -> io::Result<()> {
        let game = self.session.view().game_to_save();
        let lang = self.display.locale.lang;
        let message = match self.saver.save(name, &game, lang) {
            SaveOutcome::Finished(message) => message,
            SaveOutcome::NeedsConfirmation(path) if is_interactive() => {
                let question = say!(lang, "ask-to-replace", file = excerpt(path.display()));
                print_stderr(format!("{question} {}", say!(lang, "type-yes-or-no")));
                match lines.next_non_blank()? {
                    Some(Ok(answer)) if is_keyword(phrase!("yes-words"), &answer, lang) => {
                        self.saver.replace(&path, &game, lang)
                    }
                    _ => say!(lang, "not-saved"),
                }
            }
            SaveOutcome::NeedsConfirmation(path) => FileError::HoldsAnotherGame(path).message(lang),
        };
        print_stderr(message);
        Ok(())
    }

    fn help(&self) {
        let lang = self.display.locale.lang;
        print_stderr(self.text().help());
        print_indented(if self.available.is_puzzle {
            say!(lang, "puzzle-commands")
        } else {
            say!(lang, "commands")
        });
        if self.available.is_for_screen_reader {
            print_indented(say!(lang, "spoken-commands"));
        }
        if self.available.continues_after_game {
            print_indented(say!(lang, "commands-against-computer"));
        }
    }

    fn review(&mut self) -> io::Result<()> {
        if !self.is_game_over() {
            return self.reject(&say!(self.display.locale.lang, "after-the-game"));
        }
        let game = self.session.view().game;
        let review =
            review::run_review(game, None, self.session.think_time(), self.display.locale.lang);
        review::print_review(game, review, self.display)
    }

    fn values(&mut self) -> io::Result<()> {
        if self.is_game_over() {
            return self.reject(&say!(self.display.locale.lang, "game-over"));
        }
        self.session.handle(Command::Play(play::Command::ShowValues(true)));
        self.run_pending_searches()?;
        let values = self.session.view().board.values.to_vec();
        self.session.handle(Command::Play(play::Command::ShowValues(false)));

        let text = self.text();
        let position = self.session.view().game.position();
        let mover = position.turn();
        if self.display.is_for_screen_reader() {
            for value in &values {
                print(text.move_and_eval(value, mover))?;
            }
            return Ok(());
        }
        print(self.display.board_with_evaluations(position, &values))?;
        print(text.legend_of(&values, mover))
    }

    /// Shows the next move of the variation behind a hint or lesson. After its last move, shows the
    /// real board again.
    fn show_next_step(&mut self) -> io::Result<()> {
        let next = match self.session.view().line {
            LineStatus::Shown { step, .. } => step + 1,
            LineStatus::None | LineStatus::Offered => 1,
        };
        self.session.show_line(next);
        let text = self.text();
        let lang = self.display.locale.lang;
        let view = self.session.view();
        let (Some(message), LineStatus::Shown { step, count }) = (view.message, view.line) else {
            return self.reject(&say!(lang, "no-line"));
        };
        print(format!("{}. {}", text.heading(&view).unwrap_or_default(), text.message(message)))?;
        if !self.display.is_for_screen_reader() {
            print(self.board())?;
        }
        if step == count {
            self.session.close_line();
            print(say!(lang, "back-to-the-board"))?;
            return print(self.board());
        }
        print(say!(lang, "only-imagined"))
    }
}

fn print_indented(list: String) {
    for line in list.lines() {
        print_stderr(format!("  {line}"));
    }
}
