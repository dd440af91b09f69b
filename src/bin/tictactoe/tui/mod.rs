//! The full-screen front end. Events change the state in `App`, and `draw` renders that state.

mod action;
mod app;
mod draw;
mod events;
mod menu;
mod terminal;
mod workers;

use std::io;
use std::sync::mpsc::{self, Receiver};

use noughts_app::session::Session;
use noughts_i18n::say;

use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files::Saver;
use crate::input::is_interactive;
use crate::output::{print, print_stderr};
use action::Action;
use app::App;
use draw::Renderer;
use events::AppEvent;
use terminal::FullScreenTerminal;
use workers::Workers;

pub fn play(session: Session, saver: Saver, display: DisplayOptions) -> Result<(), CliError> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !is_interactive() {
        return Err(CliError::Usage(say!(display.locale.lang, "needs-terminal")));
    }
    if display.is_for_screen_reader() {
        return Err(CliError::Usage(say!(display.locale.lang, "words-need-console")));
    }
    let (sender, events) = mpsc::channel();
    events::watch_signals(sender.clone())?;
    let mut terminal = FullScreenTerminal::enter()?;
    events::watch_input(sender.clone())?;
    let mut app = App::new(session, saver, display);

    let signal = run(&mut app, &mut terminal, Workers::new(sender), &events);
    drop(terminal);
    // The full screen's messages have disappeared, so those about backups are printed again.
    app.autosave.backup_messages(app.display.locale.lang).for_each(print_stderr);
    if let Some(signal) = signal? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    let game = app.session().view().game_to_save().game;
    print(app.display.board(game.position(), game.moves().last().copied()))?;
    if let Some(result) = app.display.result(game.position()) {
        print(result)?;
    }
    Ok(())
}

/// Draws and handles events until the game ends. Returns the signal that ended it, if one did.
fn run(
    app: &mut App,
    terminal: &mut FullScreenTerminal,
    mut workers: Workers,
    events: &Receiver<AppEvent>,
) -> io::Result<Option<i32>> {
    let mut renderer = Renderer::new();
    loop {
        workers.sync_with(app.session())?;
        terminal.draw(|frame| renderer.draw(app, frame.buffer_mut()))?;
        let mut keep_running = true;
        match events.recv().map_err(io::Error::other)? {
            AppEvent::Keys(keys) if !app.is_typing() && action::is_pasted(&keys) => {}
            AppEvent::Keys(keys) => {
                for key in keys {
                    keep_running = keep_running
                        && handle(Action::from_key(key, app.is_typing()), app, terminal)?;
                }
            }
            AppEvent::Click(position) => {
                keep_running = handle(renderer.action_at(position), app, terminal)?
            }
            AppEvent::Action(action) => keep_running = handle(Some(action), app, terminal)?,
            AppEvent::Paste(text) => app.paste(&text),
            AppEvent::SearchFinished(response) => app.receive(response),
            AppEvent::Resize => {}
            AppEvent::Continued => terminal.resume()?,
            AppEvent::Signal(signal) => return Ok(Some(signal)),
            AppEvent::Failed(error) => return Err(error),
        }
        if !keep_running {
            return Ok(None);
        }
    }
}

/// Carries out an action, and returns whether the game keeps running.
fn handle(
    action: Option<Action>,
    app: &mut App,
    terminal: &mut FullScreenTerminal,
) -> io::Result<bool> {
    match action {
        Some(Action::Quit) => return Ok(false),
        Some(Action::Suspend) => terminal.suspend()?,
        Some(action) => app.handle(action),
        None => {}
    }
    Ok(true)
}
