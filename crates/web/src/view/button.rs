//! A button: what it shows, and what it does.

use serde::Serialize;
use tsify::Tsify;

use crate::action::Action;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    icon: Icon,
    label: String,
    /// `None` where there is nothing to do.
    action: Option<Action>,
    /// Only for a button that switches something on and off.
    is_pressed: Option<bool>,
    is_primary: bool,
    /// Whether it is meant to be tapped several times in a row, as a step is.
    repeats: bool,
    /// Whether the icon says it all, so that the label is only for a screen reader.
    is_bare: bool,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Values,
    New,
    Review,
    Retry,
    Close,
    First,
    Last,
    Left,
    Up,
    Down,
    Right,
    Place,
    More,
    Share,
    Settings,
    Save,
    Open,
    Delete,
    Puzzle,
    Play,
    Cross,
    Nought,
    Mistake,
    Comment,
    Edit,
    Path,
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
