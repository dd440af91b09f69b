//! The commands that change no game.

use std::io;

use noughts_app::modes::{Command, play};
use noughts_app::view::LineStatus;
use noughts_words::{excerpt, phrase, say};

use super::output::Console;
use super::review;
use super::typed::{Aside, is_one_of};
use crate::files::{FileError, SaveOutcome};
use crate::input::{Lines, is_interactive};
use crate::output::{print, tell};

impl Console {
    pub fn answer(&mut self, aside: Aside, lines: &mut Lines) -> io::Result<()> {
        let (text, lang) = (self.text(), self.look.voice.lang);
        if !matches!(aside, Aside::Line) {
            self.session.close_line();
        }
        match aside {
            Aside::Board => self.show_board()?,
            Aside::Help => self.help(),
            Aside::Save(name) => self.save(&name, lines)?,
            Aside::Review => self.review()?,
            Aside::Values => self.values()?,
            Aside::Line => self.next_step()?,
            Aside::Link => print(say!(lang, "puzzle-link", link = self.session.view().link()))?,
            Aside::Query(query) => {
                let board = self.session.view().board;
                print(text.answer(query, board.position(), board.last_move()))?
            }
        }
        Ok(())
    }

    /// In a pipe the next line is a move, so nothing is asked there.
    fn save(&mut self, name: &str, lines: &mut Lines) -> io::Result<()> {
        let (game, lang) = (self.session.view().saved(), self.look.voice.lang);
        let message = match self.saver.save(name, &game, lang) {
            SaveOutcome::Finished(message) => message,
            SaveOutcome::NeedsConsent(path) if is_interactive() => {
                let question = say!(lang, "ask-to-replace", file = excerpt(path.display()));
                tell(format!("{question} {}", say!(lang, "type-yes-or-no")));
                match lines.next_filled()? {
                    Some(Ok(answer)) if is_one_of(phrase!("yes-words"), &answer, lang) => {
                        self.saver.replace(&path, &game, lang)
                    }
                    _ => say!(lang, "not-saved"),
                }
            }
            SaveOutcome::NeedsConsent(path) => FileError::HoldsAnotherGame(path).in_words(lang),
        };
        tell(message);
        Ok(())
    }

    fn help(&self) {
        let (known, lang) = (self.vocabulary, self.look.voice.lang);
        tell(self.text().help());
        tell_indented(if known.is_puzzle {
            say!(lang, "puzzle-commands")
        } else {
            say!(lang, "commands")
        });
        if known.is_spoken {
            tell_indented(say!(lang, "spoken-commands"));
        }
        if known.offers_more {
            tell_indented(say!(lang, "commands-against-computer"));
        }
    }

    fn review(&mut self) -> io::Result<()> {
        if !self.is_game_over() {
            return self.refuse(&say!(self.look.voice.lang, "after-the-game"));
        }
        let game = self.session.view().game;
        let review = review::review(game, None, self.session.think_time(), self.look.voice.lang);
        review::print_review(game, review, self.look)
    }

    fn values(&mut self) -> io::Result<()> {
        if self.is_game_over() {
            return self.refuse(&say!(self.look.voice.lang, "game-over"));
        }
        self.session.obey(Command::Play(play::Command::ShowValues(true)));
        self.let_the_computer_think()?;
        let values = self.session.view().board.values.to_vec();
        self.session.obey(Command::Play(play::Command::ShowValues(false)));

        let (text, position) = (self.text(), self.session.view().game.position());
        let mover = position.turn();
        if self.look.is_spoken() {
            return values.iter().try_for_each(|value| print(text.move_and_prospect(value, mover)));
        }
        print(self.look.board_with_prospects(position, &values))?;
        print(text.legend_of(&values, mover))
    }

    /// After the last step, the real board comes back.
    fn next_step(&mut self) -> io::Result<()> {
        let next = match self.session.view().line {
            LineStatus::Shown { step, .. } => step + 1,
            LineStatus::None | LineStatus::Offered => 1,
        };
        self.session.show_line(next);
        let (text, lang, view) = (self.text(), self.look.voice.lang, self.session.view());
        let (Some(said), LineStatus::Shown { step, count }) = (view.remark, view.line) else {
            return self.refuse(&say!(lang, "no-line"));
        };
        print(format!("{}. {}", view.heading(text).unwrap_or_default(), said.in_words(text)))?;
        if !self.look.is_spoken() {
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

fn tell_indented(list: String) {
    list.lines().for_each(|line| tell(format!("  {line}")));
}
