//! Everything that can wake the game arrives on one channel, so waiting costs nothing.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, KeyEvent, MouseButton, MouseEventKind};
use noughts_app::thinking::Finding;
use ratatui::layout::Position;

use super::action::Action;

/// Nobody presses two keys this soon after each other.
const GAP_WITHIN_BURST: Duration = Duration::from_millis(3);

pub enum Event {
    /// One key, or several that arrived together.
    Keys(Vec<KeyEvent>),
    Paste(String),
    Click(Position),
    Act(Action),
    Resize,
    Found(Finding),
    /// The program has been stopped, and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    Failed(io::Error),
}

pub fn watch_input(events: Sender<Event>) -> io::Result<()> {
    let watch = move || -> Option<()> {
        loop {
            match read_burst() {
                Ok(burst) => burst.into_iter().try_for_each(|event| events.send(event).ok())?,
                Err(error) => return events.send(Event::Failed(error)).ok(),
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Waits for input, and takes all that comes with it.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::new();
    loop {
        match (translate(event::read()?), burst.last_mut()) {
            (Some(Event::Keys(more)), Some(Event::Keys(keys))) => keys.extend(more),
            (event, _) => burst.extend(event),
        }
        if burst.is_empty() || !event::poll(GAP_WITHIN_BURST)? {
            return Ok(burst);
        }
    }
}

fn translate(input: event::Event) -> Option<Event> {
    match input {
        event::Event::Key(key) if !key.is_release() => Some(Event::Keys(vec![key])),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Event::Act(Action::UP)),
            MouseEventKind::ScrollDown => Some(Event::Act(Action::DOWN)),
            _ => None,
        },
        event::Event::Resize(..) => Some(Event::Resize),
        _ => None,
    }
}

#[cfg(unix)]
pub fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let event = |signal| match signal {
        SIGTSTP => Event::Act(Action::Suspend),
        SIGCONT => Event::Continued,
        _ => Event::Signal(signal),
    };
    let hang_ups = events.clone();
    thread::Builder::new().spawn(move || hangs_up().then(|| hang_ups.send(event(SIGHUP)).ok()))?;
    let watch = move || signals.forever().try_for_each(|signal| events.send(event(signal)).ok());
    thread::Builder::new().spawn(watch).map(drop)
}

/// Waits until the terminal closes. A shell that ignores SIGHUP passes none on, and crossterm
/// would read the end of its input for ever.
#[cfg(unix)]
fn hangs_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let terminal = io::stdin();
    let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

#[cfg(not(unix))]
pub fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
