//! Sends input, signals and search results to one channel, on which the main thread blocks.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, KeyEvent, MouseButton, MouseEventKind};
use noughts_app::search::SearchResponse;
use ratatui::layout::Position;

use super::action::Action;

/// Keys that arrive within this time of each other were pasted or sent by a script, not typed.
const MAX_GAP_IN_BURST: Duration = Duration::from_millis(3);

/// Something that the main loop of the full-screen game has to respond to.
pub enum AppEvent {
    /// One key, or several that arrived together.
    Keys(Vec<KeyEvent>),
    Paste(String),
    Click(Position),
    Action(Action),
    Resize,
    SearchFinished(SearchResponse),
    /// The process was suspended and has been resumed (SIGCONT).
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    /// A signal that ends the process.
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    Failed(io::Error),
}

/// Starts a thread that sends keys, clicks and resizes to `events`, until nobody receives them.
pub fn watch_input(events: Sender<AppEvent>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            let burst = match read_burst() {
                Ok(burst) => burst,
                Err(error) => {
                    let _ = events.send(AppEvent::Failed(error));
                    return;
                }
            };
            for event in burst {
                if events.send(event).is_err() {
                    return;
                }
            }
        }
    })?;
    Ok(())
}

/// Waits for input, and returns all the events that arrive together with it.
fn read_burst() -> io::Result<Vec<AppEvent>> {
    let mut burst = Vec::new();
    loop {
        match (translate(event::read()?), burst.last_mut()) {
            (Some(AppEvent::Keys(more)), Some(AppEvent::Keys(keys))) => keys.extend(more),
            (event, _) => burst.extend(event),
        }
        if burst.is_empty() || !event::poll(MAX_GAP_IN_BURST)? {
            return Ok(burst);
        }
    }
}

fn translate(input: event::Event) -> Option<AppEvent> {
    match input {
        event::Event::Key(key) if !key.is_release() => Some(AppEvent::Keys(vec![key])),
        event::Event::Paste(text) => Some(AppEvent::Paste(text)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(AppEvent::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(AppEvent::Action(Action::UP)),
            MouseEventKind::ScrollDown => Some(AppEvent::Action(Action::DOWN)),
            _ => None,
        },
        event::Event::Resize(..) => Some(AppEvent::Resize),
        _ => None,
    }
}

#[cfg(unix)]
pub fn watch_signals(events: Sender<AppEvent>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let event = |signal| match signal {
        SIGTSTP => AppEvent::Action(Action::Suspend),
        SIGCONT => AppEvent::Continued,
        _ => AppEvent::Signal(signal),
    };
    let hangup_events = events.clone();
    thread::Builder::new().spawn(move || {
        if wait_for_hangup() {
            let _ = hangup_events.send(event(SIGHUP));
        }
    })?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if events.send(event(signal)).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

/// Blocks until the terminal closes, and returns false if that cannot be detected. A shell that
/// ignores SIGHUP does not forward it, and crossterm would then read end-of-file for ever.
#[cfg(unix)]
fn wait_for_hangup() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let terminal = io::stdin();
    let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

#[cfg(not(unix))]
pub fn watch_signals(_: Sender<AppEvent>) -> io::Result<()> {
    Ok(())
}
