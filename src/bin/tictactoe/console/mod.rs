//! The console game, line by line.

mod command;

use std::io::{self, IsTerminal};

use noughts::Cell;

use crate::failure::Failure;
use crate::input::Lines;
use crate::output::{print, tell};
use crate::save::{self, Autosave};
use crate::seat::Seat;
use crate::session::{Move, Session};
use crate::view::View;
use command::Command;

/// The game loop.
pub fn play(session: Session, view: View) -> Result<(), Failure> {
    let text = view.text;
    let mut console = Console::new(session, view);
    let mut lines = Lines::default();

    print(view.board(console.session.position()))?;
    let outcome = loop {
        let session = &console.session;
        if let Some(outcome) = session.position().outcome() {
            break outcome;
        }
        if let Some(cell) = session.computer_move(&session.limit()) {
            console.play(cell)?;
            continue;
        }
        print(text.prompt(session.position().turn()))?;
        let line = lines.next_filled()?.ok_or_else(|| Failure::Failed(text.lang.input_ended()))?;
        match Command::read(line, session.position().rules(), text) {
            Ok(Command::Quit) => return Ok(()),
            Ok(Command::Play(cell)) => console.play(cell)?,
            Ok(Command::Undo) => console.undo()?,
            Ok(Command::Redo) => console.redo()?,
            Ok(Command::Hint) => console.hint()?,
            Ok(Command::Save(path)) => console.save(&path),
            Ok(Command::Board) => print(view.board(session.position()))?,
            Ok(Command::Help) => tell(text.help(session.position().rules())),
            Err(cause) => console.refuse(&cause)?,
        }
    };
    print(text.result(outcome))?;
    let session = console.session;
    if let Some(Seat::Computer(_)) = session.beaten_by() {
        print(text.lesson(session.losing_move(&session.limit()).as_ref()))?;
    }
    Ok(())
}

/// What each command does to the session, and what is printed for it.
struct Console {
    session: Session,
    view: View,
    autosave: Autosave,
}

impl Console {
    fn new(session: Session, view: View) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_interactive {
            tell(view.text.lang.welcome());
        }
        Self { session, view, autosave: Autosave::new(is_interactive) }
    }

    fn play(&mut self, cell: Cell) -> io::Result<()> {
        let (text, rules) = (self.view.text, self.session.position().rules());
        let is_announced = self.view.is_spoken() || self.session.computer_to_move().is_some();
        match self.session.play(cell) {
            Ok(made) => self.show_change(is_announced.then(|| text.moves_made(&[made]))),
            Err(error) => self.refuse(&text.play_error(error, cell, rules)),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        let moves = self.session.undo();
        self.show_step(&moves, self.view.text.moves_undone(&moves))
    }

    fn redo(&mut self) -> io::Result<()> {
        let moves = self.session.redo();
        self.show_step(&moves, self.view.text.moves_redone(&moves))
    }

    fn hint(&self) -> io::Result<()> {
        let hint = self.session.hint(&self.session.limit());
        hint.map_or(Ok(()), |hint| {
            print(self.view.text.hint(&hint, self.session.position().turn()))
        })
    }

    fn save(&self, path: &str) {
        tell(save::save_as_typed(path, &self.session, self.view.text));
    }

    fn show_step(&mut self, moves: &[Move], sentence: String) -> io::Result<()> {
        if moves.is_empty() {
            return self.refuse(&sentence);
        }
        self.show_change(self.view.is_spoken().then_some(sentence))
    }

    fn show_change(&mut self, sentence: Option<String>) -> io::Result<()> {
        if let Err(error) = self.autosave.keep(&self.session, self.view.text) {
            tell(error);
        }
        sentence.map_or(Ok(()), print)?;
        self.redraw()
    }

    /// The cause comes after the board, so that on a terminal it is next to the prompt.
    fn refuse(&self, cause: &str) -> io::Result<()> {
        self.redraw()?;
        tell(cause);
        Ok(())
    }

    fn redraw(&self) -> io::Result<()> {
        if self.view.is_spoken() { Ok(()) } else { print(self.view.board(self.session.position())) }
    }
}
