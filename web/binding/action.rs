//! All that can happen on the page, as data.

use noughts_app::settings::Setting;
use noughts_game::{Cell, Rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Play(Place),
    /// A tap where cells are too small for a thumb: the first aims, and a second plays.
    Aim(Place),
    /// A key from 1 to 9.
    Digit(u32),
    Undo,
    Redo,
    Hint,
    ShowValues(bool),
    OpenReview,
    Review(usize),
    /// Back to the game.
    Resume,
    /// A step, from 1.
    ShowLine(usize),
    CloseLine,
    TogglePuzzles,
    NextPuzzle,
    Retry,
    RetryFrom(usize),
    Rematch,
    Switch,
    Choose {
        #[tsify(type = "string")]
        setting: Setting,
        value: String,
    },
    OpenLink(String),
    OpenPasted(String),
    OpenFile {
        name: String,
        text: String,
    },
    RefuseFile {
        name: String,
        fault: FileFault,
    },
    Tell(News),
}

/// A cell, from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Place {
    row: usize,
    column: usize,
}

impl Place {
    pub fn on(self, rules: Rules) -> Option<Cell> {
        rules.cell(self.row, self.column)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FileFault {
    TooLarge,
    Unreadable,
}

/// What the browser has done, or failed to do.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum News {
    LinkCopied,
    LinkNotCopied,
    WorkerFailed,
}
