//! What keys and clicks mean.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use noughts::Cell;
use noughts_words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step {
        down: isize,
        right: isize,
    },
    Confirm,
    Back,
    Play(Cell),
    /// Plays that cell of the classic board.
    Digit(u32),
    /// Steps the setting at this place in the menu.
    Adjust(usize, isize),
    Type(char),
    Erase,
    Undo,
    Redo,
    Hint,
    Line,
    Values,
    Puzzles,
    Save,
    NewGame,
    Review,
    Retry,
    Menu,
    Help,
    Suspend,
    Quit,
}

/// A letter key, with its name for the bottom line and its explanation for the help page.
pub struct Shortcut {
    pub key: char,
    pub action: Action,
    pub name: Phrase,
    pub explanation: Phrase,
}

pub const SHORTCUTS: &[Shortcut] = {
    const fn on(key: char, action: Action, name: Phrase, explanation: Phrase) -> Shortcut {
        Shortcut { key, action, name, explanation }
    }
    &const {
        [
            on('n', Action::NewGame, phrase!("key-new"), phrase!("help-new")),
            on('e', Action::Review, phrase!("key-review"), phrase!("help-review")),
            on('a', Action::Retry, phrase!("key-retry"), phrase!("help-retry")),
            on('u', Action::Undo, phrase!("key-undo"), phrase!("help-undo")),
            on('r', Action::Redo, phrase!("key-redo"), phrase!("help-redo")),
            on('t', Action::Hint, phrase!("key-hint"), phrase!("help-hint")),
            on('w', Action::Line, phrase!("key-line"), phrase!("help-line")),
            on('v', Action::Values, phrase!("key-values"), phrase!("help-values")),
            on('p', Action::Puzzles, phrase!("key-puzzles"), phrase!("help-puzzles")),
            on('s', Action::Save, phrase!("key-save"), phrase!("help-save")),
            on('m', Action::Menu, phrase!("key-menu"), phrase!("help-menu")),
            on('?', Action::Help, phrase!("key-help"), phrase!("help-help")),
            on('q', Action::Quit, phrase!("key-quit"), phrase!("help-quit")),
        ]
    }
};

impl Action {
    pub const UP: Self = Self::Step { down: -1, right: 0 };
    pub const DOWN: Self = Self::Step { down: 1, right: 0 };
    pub const LEFT: Self = Self::Step { down: 0, right: -1 };
    pub const RIGHT: Self = Self::Step { down: 0, right: 1 };

    pub fn of_key(key: KeyEvent, is_typing: bool) -> Option<Self> {
        // Control with Alt is how Windows reports AltGr, which types a character.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT)
        {
            return match key.code {
                KeyCode::Char('c') => Some(Self::Quit),
                KeyCode::Char('z') => Some(Self::Suspend),
                KeyCode::Char('h') => Some(Self::Erase),
                KeyCode::Char('j') => Some(Self::Confirm),
                _ => None,
            };
        }
        match key.code {
            KeyCode::Char(letter) if is_typing => Some(Self::Type(letter)),
            KeyCode::Char(letter) => Self::of_letter(letter.to_ascii_lowercase()),
            KeyCode::Up => Some(Self::UP),
            KeyCode::Down | KeyCode::Tab => Some(Self::DOWN),
            KeyCode::Left => Some(Self::LEFT),
            KeyCode::Right => Some(Self::RIGHT),
            KeyCode::Enter => Some(Self::Confirm),
            KeyCode::Esc => Some(Self::Back),
            KeyCode::Backspace => Some(Self::Erase),
            KeyCode::F(1) => Some(Self::Help),
            _ => None,
        }
    }

    fn of_letter(letter: char) -> Option<Self> {
        match letter {
            'k' => Some(Self::UP),
            'j' => Some(Self::DOWN),
            'h' => Some(Self::LEFT),
            'l' => Some(Self::RIGHT),
            ' ' => Some(Self::Confirm),
            '1'..='9' => letter.to_digit(10).map(Self::Digit),
            _ => SHORTCUTS.iter().find(|shortcut| shortcut.key == letter).map(|found| found.action),
        }
    }
}

/// Where a terminal does not mark a paste as one, it still shows: the keys arrive all at once, and
/// some mean nothing here. A script may do the same to give a file name, but starts with Save.
pub fn is_pasted(burst: &[KeyEvent]) -> bool {
    let meaning = |key: &KeyEvent| Action::of_key(*key, false);
    let is_only_text = |key: &KeyEvent| key.code.as_char().is_some() && meaning(key).is_none();
    burst.first().and_then(meaning) != Some(Action::Save) && burst.iter().any(is_only_text)
}
