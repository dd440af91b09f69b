//! Which game a tab has on its board, for after a reload and for the next visit.

use serde::{Deserialize, Serialize};

use crate::library::{self, Entry, Library};

/// The bookmark of whichever tab was used last.
pub(super) const LAST: &str = "noughts:last";

#[derive(Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub game: Entry,
    pub kept: Kept,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kept {
    /// There is nothing to lose in it yet.
    Unlisted,
    /// The storage would not take it, so the bookmark is all there is.
    Unsaved,
    Saved,
}

impl Bookmark {
    pub fn of(mut game: Entry, library: &Library) -> Self {
        let kept = match library.get(&game.id) {
            None => Kept::Unlisted,
            Some(_) if library.is_saved(&game.id) => Kept::Saved,
            Some(_) => Kept::Unsaved,
        };
        // That can be long, and is in the list.
        game.study.take_if(|_| kept == Kept::Saved);
        Self { game, kept }
    }

    pub fn read(text: &str) -> Option<Self> {
        library::read(text).ok()
    }
}
