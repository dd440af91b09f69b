//! Everything that can wake the game arrives on one channel, so waiting costs nothing.

use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::crossterm::event::{self, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::action::Action;
use super::jobs::{Finding, Ticket};

pub enum Event {
    Key(KeyEvent),
    Click(Position),
    Act(Action),
    Resize,
    Found(Ticket, Finding),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    Failed(io::Error),
}

pub fn watch_input(events: Sender<Event>) {
    thread::spawn(move || {
        let inputs = std::iter::repeat_with(event::read);
        let mut wanted =
            inputs.filter_map(|input| input.map_or_else(|e| Some(Event::Failed(e)), translate));
        wanted.try_for_each(|event| events.send(event).ok())
    });
}

fn translate(input: event::Event) -> Option<Event> {
    match input {
        event::Event::Key(key) if !key.is_release() => Some(Event::Key(key)),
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
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let event = |signal| {
        if signal == SIGTSTP { Event::Act(Action::Suspend) } else { Event::Signal(signal) }
    };
    thread::spawn(move || signals.forever().try_for_each(|signal| events.send(event(signal)).ok()));
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
