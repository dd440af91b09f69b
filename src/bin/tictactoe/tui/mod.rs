//! The full-screen game: events change the `App`, and `draw` shows it.

mod action;
mod app;
mod draw;
mod events;
mod jobs;
mod menu;
mod score;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};

use crate::failure::Failure;
use crate::output::print;
use crate::session::Session;
use crate::view::View;
use action::Action;
use app::App;
use draw::Screen;
use events::Event;
use terminal::FullScreen;

pub fn play(session: Session, view: View) -> Result<(), Failure> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Failure::Usage(view.text.lang.needs_terminal()));
    }
    if view.is_spoken() {
        return Err(Failure::Usage(view.text.lang.words_need_console()));
    }
    let (sender, events) = mpsc::channel();
    events::watch_signals(sender.clone())?;
    let mut terminal = FullScreen::enter()?;
    events::watch_input(sender.clone());
    let mut app = App::new(session, view, sender);

    let signal = run(&mut app, &mut terminal, &events);
    drop(terminal);
    if let Some(signal) = signal? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    let position = app.session.position();
    print(app.view.board(position))?;
    Ok(position.outcome().map_or(Ok(()), |outcome| print(app.view.text.result(outcome)))?)
}

/// Sleeps until something happens, and returns the signal that ended the game, if one did.
fn run(
    app: &mut App,
    terminal: &mut FullScreen,
    events: &Receiver<Event>,
) -> io::Result<Option<i32>> {
    let mut screen = Screen::new();
    loop {
        terminal.draw(|frame| screen.draw(app, frame.buffer_mut()))?;
        let action = match events.recv().map_err(io::Error::other)? {
            Event::Key(key) => Action::of_key(key, &app.mode),
            Event::Click(place) => screen.action_at(place),
            Event::Act(action) => Some(action),
            Event::Resize => None,
            Event::Found(ticket, finding) => {
                app.receive(ticket, finding);
                None
            }
            Event::Signal(signal) => return Ok(Some(signal)),
            Event::Failed(error) => return Err(error),
        };
        match action {
            Some(Action::Quit) => return Ok(None),
            Some(Action::Suspend) => terminal.suspend()?,
            Some(action) => app.act(action),
            None => {}
        }
    }
}
