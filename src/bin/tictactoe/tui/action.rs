//! The actions of the full-screen game, and the keys that trigger them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use noughts::Cell;
use noughts_i18n::{Phrase, phrase};

/// What the player asks for with a key or a click.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Moves the cursor or the selection by this many rows and columns.
    Navigate {
        down: isize,
        right: isize,
    },
    Confirm,
    Back,
    Play(Cell),
    /// Plays the cell with this number on the 3×3 board.
    Digit(u32),
    /// Changes the setting at this index in the menu by this many steps.
    AdjustSetting(usize, isize),
    Type(char),
    Erase,
    Undo,
    Redo,
    Hint,
    /// Steps through the moves behind a hint or lesson.
    ShowVariation,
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
    const fn shortcut(key: char, action: Action, name: Phrase, explanation: Phrase) -> Shortcut {
        Shortcut { key, action, name, explanation }
    }
    &const {
        [
            shortcut('n', Action::NewGame, phrase!("key-new"), phrase!("help-new")),
            shortcut('e', Action::Review, phrase!("key-review"), phrase!("help-review")),
            shortcut('a', Action::Retry, phrase!("key-retry"), phrase!("help-retry")),
            shortcut('u', Action::Undo, phrase!("key-undo"), phrase!("help-undo")),
            shortcut('r', Action::Redo, phrase!("key-redo"), phrase!("help-redo")),
            shortcut('t', Action::Hint, phrase!("key-hint"), phrase!("help-hint")),
            shortcut('w', Action::ShowVariation, phrase!("key-line"), phrase!("help-line")),
            shortcut('v', Action::Values, phrase!("key-values"), phrase!("help-values")),
            shortcut('p', Action::Puzzles, phrase!("key-puzzles"), phrase!("help-puzzles")),
            shortcut('s', Action::Save, phrase!("key-save"), phrase!("help-save")),
            shortcut('m', Action::Menu, phrase!("key-menu"), phrase!("help-menu")),
            shortcut('?', Action::Help, phrase!("key-help"), phrase!("help-help")),
            shortcut('q', Action::Quit, phrase!("key-quit"), phrase!("help-quit")),
        ]
    }
};

impl Action {
    pub const UP: Self = Self::Navigate { down: -1, right: 0 };
    pub const DOWN: Self = Self::Navigate { down: 1, right: 0 };
    pub const LEFT: Self = Self::Navigate { down: 0, right: -1 };
    pub const RIGHT: Self = Self::Navigate { down: 0, right: 1 };

    pub fn from_key(key: KeyEvent, is_typing: bool) -> Option<Self> {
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
            KeyCode::Char(letter) => Self::from_letter(letter.to_ascii_lowercase()),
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

    fn from_letter(letter: char) -> Option<Self> {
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

/// Guesses whether keys that arrived together are pasted text, for terminals without bracketed
/// paste. They are if one of them is a character that is bound to no action. The exception is a
/// script that presses the key for saving and then types a file name.
pub fn is_pasted(keys: &[KeyEvent]) -> bool {
    let action_of = |key: &KeyEvent| Action::from_key(*key, false);
    let is_only_text = |key: &KeyEvent| key.code.as_char().is_some() && action_of(key).is_none();
    keys.first().and_then(action_of) != Some(Action::Save) && keys.iter().any(is_only_text)
}
