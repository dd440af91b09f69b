//! The commands that change no game.

use std::io;

use noughts_app::remark::Remark;
use noughts_app::saved::link;
use noughts_app::session::Command;
use noughts_words::say;

use super::review;
use super::sitting::Sitting;
use super::typed::Aside;
use crate::files;
use crate::output::{print, tell};

impl Sitting {
    pub fn answer(&mut self, aside: Aside) -> io::Result<()> {
        let (text, lang) = (self.text(), self.look.voice.lang);
        if !matches!(aside, Aside::Line) {
            self.session.obey(Command::CloseLine);
        }
        match aside {
            Aside::Board => self.show_board()?,
            Aside::Help => self.help(),
            Aside::Save(name) => tell(files::save_as_typed(&name, self.session.seated(), lang)),
            Aside::Review => self.review()?,
            Aside::Values => self.values()?,
            Aside::Line => self.next_step()?,
            Aside::Link => {
                let link = self.session.puzzle().map(link::write_puzzle).unwrap_or_default();
                print(say!(lang, "puzzle-link", link))?;
            }
            Aside::Query(query) => {
                print(text.answer(query, self.session.position_shown(), self.session.last_move()))?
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
        if known.goes_on {
            tell_indented(say!(lang, "commands-against-computer"));
        }
    }

    fn review(&mut self) -> io::Result<()> {
        if !self.is_game_over() {
            return self.refuse(&say!(self.look.voice.lang, "after-the-game"));
        }
        review::print_review(self.session.game(), self.session.think_time(), self.look)
    }

    fn values(&mut self) -> io::Result<()> {
        if self.is_game_over() {
            return self.refuse(&say!(self.look.voice.lang, "game-over"));
        }
        self.session.obey(Command::ShowValues(true));
        self.let_the_computer_think()?;
        let values = self.session.values().to_vec();
        self.session.obey(Command::ShowValues(false));

        let (text, position) = (self.text(), self.session.position());
        let mover = position.turn();
        if self.look.is_spoken() {
            return values.iter().try_for_each(|value| print(text.move_and_prospect(value, mover)));
        }
        print(self.look.board_with_prospects(position, &values))?;
        print(text.legend_of(&values, mover))
    }

    /// After the last step, the real board comes back.
    fn next_step(&mut self) -> io::Result<()> {
        let step = self.session.walking().map_or(1, |[step, _]| step + 1);
        let said = self.session.obey(Command::ShowLine(step));
        let (text, lang) = (self.text(), self.look.voice.lang);
        let (Some(said @ Remark::Stepped(_)), Some([step, count])) =
            (&said, self.session.walking())
        else {
            return self.refuse(&say!(lang, "no-line"));
        };
        print(format!(
            "{}. {}",
            say!(lang, "walking", number = step, total = count),
            text.remark(said)
        ))?;
        if !self.look.is_spoken() {
            print(self.board())?;
        }
        if step == count {
            self.session.obey(Command::CloseLine);
            print(say!(lang, "back-to-the-board"))?;
            return print(self.board());
        }
        print(say!(lang, "only-imagined"))
    }
}

fn tell_indented(list: String) {
    list.lines().for_each(|line| tell(format!("  {line}")));
}
