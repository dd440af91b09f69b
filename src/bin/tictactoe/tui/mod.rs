//! The full-screen game: events change the `App`, and `draw` shows it.

mod action;
mod app;
mod draw;
mod events;
mod menu;
mod terminal;
mod thinkers;

use std::io;
use std::sync::mpsc::{self, Receiver};

use noughts_app::session::Session;
use noughts_words::say;

use crate::failure::Failure;
use crate::files::Saver;
use crate::input::is_interactive;
use crate::look::Look;
use crate::output::{print, tell};
use action::Action;
use app::App;
use draw::Screen;
use events::Event;
use terminal::FullScreen;
pub use terminal::restore;
use thinkers::Thinkers;

pub fn play(session: Session, saver: Saver, look: Look) -> Result<(), Failure> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !is_interactive() {
        return Err(Failure::Usage(say!(look.voice.lang, "needs-terminal")));
    }
    if look.is_spoken() {
        return Err(Failure::Usage(say!(look.voice.lang, "words-need-console")));
    }
    let (sender, events) = mpsc::channel();
    events::watch_signals(sender.clone())?;
    let mut terminal = FullScreen::enter()?;
    events::watch_input(sender.clone())?;
    let mut app = App::new(session, saver, look);

    let signal = run(&mut app, &mut terminal, Thinkers::new(sender), &events);
    drop(terminal);
    // What was said in the full screen has gone with it, and these are needed at the prompt.
    app.autosave.displacement_messages(app.look.voice.lang).for_each(tell);
    if let Some(signal) = signal? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    let game = app.session().view().saved().game;
    print(app.look.board(game.position(), game.moves().last().copied()))?;
    Ok(app.look.result(game.position()).map_or(Ok(()), print)?)
}

/// Sleeps until something happens, and returns the signal that ended the game, if one did.
fn run(
    app: &mut App,
    terminal: &mut FullScreen,
    mut thinkers: Thinkers,
    events: &Receiver<Event>,
) -> io::Result<Option<i32>> {
    let mut screen = Screen::new();
    loop {
        thinkers.follow(app.session())?;
        terminal.draw(|frame| screen.draw(app, frame.buffer_mut()))?;
        let mut goes_on = true;
        match events.recv().map_err(io::Error::other)? {
            Event::Keys(keys) if !app.is_typing() && action::is_pasted(&keys) => {}
            Event::Keys(keys) => {
                for key in keys {
                    goes_on = goes_on && act(Action::of_key(key, app.is_typing()), app, terminal)?;
                }
            }
            Event::Click(place) => goes_on = act(screen.action_at(place), app, terminal)?,
            Event::Act(action) => goes_on = act(Some(action), app, terminal)?,
            Event::Paste(text) => app.paste(&text),
            Event::Found(finding) => app.receive(finding),
            Event::Resize => {}
            Event::Continued => terminal.take_back()?,
            Event::Signal(signal) => return Ok(Some(signal)),
            Event::Failed(error) => return Err(error),
        }
        if !goes_on {
            return Ok(None);
        }
    }
}

/// Returns whether the game goes on.
fn act(action: Option<Action>, app: &mut App, terminal: &mut FullScreen) -> io::Result<bool> {
    match action {
        Some(Action::Quit) => return Ok(false),
        Some(Action::Suspend) => terminal.suspend()?,
        Some(action) => app.act(action),
        None => {}
    }
    Ok(true)
}
