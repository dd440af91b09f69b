//! The parts and fields that a sheet is made of.

use serde::Serialize;
use tsify::Tsify;

use super::button::Button;
use super::picture::Picture;
use crate::action::{Action, NameField};

/// One block of a sheet's contents.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum SheetPart {
    Text {
        text: String,
    },
    Buttons {
        buttons: Vec<Button>,
    },
    /// Radio buttons, side by side.
    Options {
        field: Field,
    },
    /// Drop-down lists.
    Lists {
        fields: Vec<Field>,
    },
    /// A section that the player can collapse. It starts collapsed unless `open` is set.
    Fold {
        label: String,
        open: bool,
        parts: Vec<SheetPart>,
    },
    File {
        label: String,
    },
    Paste {
        label: String,
        size: Field,
        error: Option<String>,
        button: String,
    },
    /// Text fields side by side.
    Names {
        fields: Vec<NameInput>,
    },
    Comment {
        label: String,
        text: String,
    },
    /// Text that can only be copied.
    Link {
        label: String,
        link: String,
    },
    /// A link as a QR code and as text. Only the browser knows what comes before the fragment.
    Invitation {
        fragment: String,
        label: String,
        code: String,
        /// This is shown if the page's address is one that other devices cannot reach.
        warning: String,
    },
}

/// A labelled choice among several options.
#[derive(Serialize, Tsify)]
pub struct Field {
    pub label: String,
    pub options: Vec<FieldOption>,
    /// The words at the two ends of a scale.
    pub ends: Option<[String; 2]>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FieldOption {
    pub label: String,
    pub is_chosen: bool,
    pub picture: Option<Picture>,
    /// The meaning of the tick that it has, if it has one.
    pub tick: Option<String>,
    pub action: Action,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NameInput {
    pub field: NameField,
    pub label: String,
    pub name: String,
    pub max_length: usize,
}

impl Field {
    pub fn new(label: String, options: impl IntoIterator<Item = FieldOption>) -> Self {
        Self { label, options: options.into_iter().collect(), ends: None }
    }
}

impl FieldOption {
    pub fn new(label: String, is_chosen: bool, action: Action) -> Self {
        Self { label, is_chosen, picture: None, tick: None, action }
    }
}
