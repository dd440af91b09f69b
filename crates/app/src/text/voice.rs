//! How to speak to one player, of one board.

use crate::naming::{Misnamed, Naming, is_three_by_three};
use noughts_game::{Cell, Rules};
use noughts_words::Lang;

/// How to speak to this player: in which language, and naming cells in which way.
#[derive(Clone, Copy, PartialEq)]
pub struct Voice {
    pub lang: Lang,
    pub naming: Naming,
}

impl Voice {
    pub const fn usual(lang: Lang) -> Self {
        Self { lang, naming: Naming::USUAL }
    }

    pub fn on(self, rules: Rules) -> Text {
        Text { lang: self.lang, naming: self.naming.on(rules), rules, is_tagging: false }
    }
}

/// A [`Voice`] that speaks of one board. What a cell is called can depend on that.
#[derive(Clone, Copy)]
pub struct Text {
    pub lang: Lang,
    pub(super) naming: Naming,
    pub(super) rules: Rules,
    /// Only for [`spans`](Self::spans).
    pub(super) is_tagging: bool,
}

impl Text {
    pub fn read(self, cell: &str) -> Result<Cell, Misnamed> {
        self.naming.read(cell, self.rules)
    }

    /// The label of a row, which is given from 0 at the top.
    pub fn row(self, row: usize) -> String {
        self.naming.row(row, self.rules)
    }

    pub fn column(self, column: usize) -> String {
        self.naming.column(column)
    }

    /// Whether a drawn board shows those labels. The exercises' board has none.
    pub fn is_labelled(self) -> bool {
        !is_three_by_three(self.rules) || self.naming == Naming::Letters
    }
}

impl From<Lang> for Text {
    fn from(lang: Lang) -> Self {
        Voice::usual(lang).on(Rules::CLASSIC)
    }
}

impl From<Text> for Lang {
    fn from(text: Text) -> Self {
        text.lang
    }
}
