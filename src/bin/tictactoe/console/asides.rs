//! The commands that change no game.

use std::io;

use noughts_app::modes::{Command, play};
use noughts_app::view::LineStatus;
use noughts_words::say;

use super::output::Console;
use super::review;
use super::typed::Aside;
use crate::files;
use crate::output::{print, tell};

impl Console {
    pub fn answer(&mut self, aside: Aside) -> io::Result<()> {
        let (text, lang) = (self.text(), self.look.voice.lang);
        if !matches!(aside, Aside::Line) {
            self.session.close_line();
        }
        match aside {
            Aside::Board => self.show_board()?,
            Aside::Help => self.help(),
            Aside::Save(name) => {
                tell(files::save_as_typed(&name, &self.session.view().saved(), lang))
            }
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
        let review = review::review(game, false, self.session.think_time(), self.look.voice.lang);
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
