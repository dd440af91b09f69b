//! The addresses of the screens. Any other fragment is a link.

use crate::action::{Action, Screen, SheetName};

/// Where a screen has several addresses, the page writes the first.
const SCREENS: [(&str, Screen); 11] = [
    ("", Screen::Play),
    ("#", Screen::Play),
    ("#play", Screen::Play),
    ("#learn", Screen::Learn),
    ("#puzzles", Screen::Puzzle),
    ("#daily", Screen::Daily),
    ("#mistakes", Screen::Mistakes),
    ("#set-up", Screen::Editor),
    ("#games", Screen::Games),
    ("#study", Screen::Games),
    ("#review", Screen::Study),
];

const SHEETS: [(&str, SheetName); 3] = [
    ("#new", SheetName::NewGame),
    ("#settings", SheetName::Settings),
    ("#open", SheetName::OpenGame),
];

/// The address of a lesson is this with its id.
pub const LESSON: &str = "#learn/";

pub fn action_of(fragment: &str) -> Option<Action> {
    if let Some(id) = fragment.strip_prefix(LESSON) {
        return Some(Action::Learn(id.into()));
    }
    let screen = SCREENS.into_iter().find(|&(name, _)| name == fragment);
    let sheet = SHEETS.into_iter().find(|&(name, _)| name == fragment);
    screen.map(|(_, screen)| Action::Go(screen)).or(sheet.map(|(_, sheet)| Action::Open(sheet)))
}

pub fn of_screen(screen: Screen) -> &'static str {
    SCREENS.into_iter().find(|&(_, named)| named == screen).map_or("", |(name, _)| name)
}

/// The other sheets keep the address of what is under them.
pub fn of_sheet(sheet: &SheetName) -> Option<&'static str> {
    SHEETS.into_iter().find(|(_, named)| named == sheet).map(|(name, _)| name)
}
