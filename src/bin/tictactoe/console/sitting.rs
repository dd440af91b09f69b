//! What the console prints for each thing that the session says.

use std::io::{self, IsTerminal};

use noughts::app::remark::Remark;
use noughts::app::seat::Seat;
use noughts::app::session::{Command, Session};
use noughts::app::text::Text;

use super::typed::Typed;
use crate::commands::review;
use crate::files::{self, Autosave};
use crate::input::BadLine;
use crate::output::{print, tell};
use crate::view::View;

pub struct Sitting {
    session: Session,
    view: View,
    /// On a terminal only: a piped game writes no file.
    autosave: Option<Autosave>,
    goes_on: bool,
}

impl Sitting {
    pub fn new(session: Session, view: View) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_interactive {
            tell(view.voice.lang.welcome());
        }
        let autosave = is_interactive.then(|| Autosave::new(&session));
        let goes_on = is_interactive && session.seats().lone_person().is_some();
        Self { session, view, autosave, goes_on }
    }

    pub fn is_game_over(&self) -> bool {
        self.session.position().outcome().is_some()
    }

    /// Whether there is more to do after the game: on a terminal, against the computer.
    pub fn goes_on(&self) -> bool {
        self.goes_on
    }

    pub fn prompt(&self) -> io::Result<()> {
        let text = self.text();
        match self.session.seats().lone_person() {
            Some((side, _)) if self.is_game_over() => {
                let score = self.session.score();
                let score = text.lang.score(score.of(side), score.of(side.other()), score.draws);
                print(format!("{score} {}", text.lang.what_next()))
            }
            _ => print(text.prompt(self.session.position().turn())),
        }
    }

    pub fn read(&self, line: Result<String, BadLine>) -> Result<Typed, String> {
        let typed = Typed::read(line, self.goes_on, self.text());
        // Advice on how to type a cell is of no use when there is none to play.
        typed.map_err(|cause| {
            if self.is_game_over() { self.view.voice.lang.no_such_command() } else { cause }
        })
    }

    pub fn obey(&mut self, command: Command) -> io::Result<()> {
        self.session.obey(command).map_or(Ok(()), |remark| self.show(&remark))
    }

    /// Does all the slow work that the session asks for: its moves, a hint, the lesson.
    pub fn let_the_computer_think(&mut self) -> io::Result<()> {
        while let Some(remark) = self.session.think() {
            self.show(&remark)?;
        }
        Ok(())
    }

    pub fn review(&mut self) -> io::Result<()> {
        if let Some(refusal @ Remark::Refused(_)) = self.session.obey(Command::Review(0)) {
            return self.show(&refusal);
        }
        let (game, session) = (self.session.game().clone(), &mut self.session);
        let reviews = (0..game.moves().len()).filter_map(|index| {
            match session.obey(Command::Review(index)).or_else(|| session.think()) {
                Some(Remark::Reviewed(review)) => Some(*review),
                _ => None,
            }
        });
        review::print_review(&game, reviews, self.view)?;
        self.session.obey(Command::CloseReview);
        Ok(())
    }

    pub fn save(&self, name: &str) {
        tell(files::save_as_typed(name, self.session.seated(), self.view.voice.lang));
    }

    pub fn help(&self) {
        tell(self.text().help());
        if self.goes_on {
            tell(self.view.voice.lang.commands_against_computer());
        }
    }

    pub fn show_board(&self) -> io::Result<()> {
        print(self.view.board(self.session.position()))?;
        self.show_result()
    }

    /// The cause comes after the board, so that on a terminal it is next to the prompt.
    pub fn refuse(&self, cause: &str) -> io::Result<()> {
        if !self.view.is_spoken() && !self.is_game_over() {
            self.show_board()?;
        }
        tell(cause);
        Ok(())
    }

    fn text(&self) -> Text {
        self.view.text(self.session.position())
    }

    fn show(&mut self, remark: &Remark) -> io::Result<()> {
        let sentence = self.text().remark(remark);
        match remark {
            Remark::Refused(_) => self.refuse(&sentence),
            Remark::Hint(..) | Remark::Lesson(_) | Remark::Reviewed(_) => print(sentence),
            Remark::Played((player, _)) if self.session.seats().of(*player) != Seat::Human => {
                self.show_moves(Some(sentence))
            }
            Remark::Played(_) | Remark::Undone(_) | Remark::Redone(_) => {
                self.show_moves(self.view.is_spoken().then_some(sentence))
            }
            Remark::Started { .. }
            | Remark::Opened(_)
            | Remark::BroughtBack
            | Remark::TryAgain(_) => {
                self.keep();
                print(sentence)?;
                self.show_board()
            }
        }
    }

    /// Reading the whole board out after each move would take too long to hear.
    fn show_moves(&mut self, sentence: Option<String>) -> io::Result<()> {
        self.keep();
        sentence.map_or(Ok(()), print)?;
        if self.view.is_spoken() { self.show_result() } else { self.show_board() }
    }

    fn show_result(&self) -> io::Result<()> {
        let outcome = self.session.position().outcome();
        outcome.map_or(Ok(()), |outcome| print(self.text().result(outcome)))
    }

    fn keep(&mut self) {
        if let Some(autosave) = &mut self.autosave
            && let Err(error) = autosave.keep(&self.session, self.view.voice.lang)
        {
            tell(error);
        }
    }
}
