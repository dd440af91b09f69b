//! The description of a button, with the action that it sends.

use serde::Serialize;
use tsify::Tsify;

use crate::action::Action;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    icon: Icon,
    label: String,
    /// This is `None` while the button is disabled.
    action: Option<Action>,
    /// This is set only for a button that switches something on and off.
    is_pressed: Option<bool>,
    is_primary: bool,
    /// Whether it is meant to be tapped several times in a row, as a step is.
    repeats: bool,
    /// Whether only the icon is drawn. The label is then for screen readers and the tooltip.
    is_bare: bool,
}

/// Each icon has one meaning.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Values,
    New,
    Board,
    Learn,
    List,
    Study,
    Again,
    Retry,
    Show,
    Expand,
    Level,
    Person,
    Archive,
    Reset,
    Close,
    First,
    Last,
    Left,
    Up,
    Down,
    Right,
    Check,
    More,
    Share,
    Settings,
    Export,
    Open,
    Delete,
    Puzzle,
    Play,
    Cross,
    Nought,
    Mistake,
    Comment,
    Edit,
    Courses,
    Flag,
}

impl Button {
    pub fn new(icon: Icon, label: String, action: impl Into<Option<Action>>) -> Self {
        let action = action.into();
        Self {
            icon,
            label,
            action,
            is_pressed: None,
            is_primary: false,
            repeats: false,
            is_bare: false,
        }
    }

    pub fn only_if(self, is_possible: bool) -> Self {
        Self { action: self.action.filter(|_| is_possible), ..self }
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn pressed_if(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }
}
