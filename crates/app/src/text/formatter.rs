//! The language and the names of cells in which text is made.

use noughts_formats::error_text::ErrorFormatter;
use noughts_formats::notation::{CellError, Notation, is_three_by_three};
use noughts_game::{Cell, Player, Rules};
use noughts_i18n::{Lang, Wording};

/// The player's language, and how they name cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Locale {
    pub lang: Lang,
    pub notation: Notation,
}

impl Locale {
    pub const fn new(lang: Lang) -> Self {
        Self { lang, notation: Notation::DEFAULT }
    }

    pub fn on(self, rules: Rules) -> Formatter {
        Formatter {
            lang: self.lang,
            notation: self.notation.for_board(rules),
            rules,
            has_stones: false,
            is_tagging: false,
        }
    }
}

/// A [`Locale`] for one board, since the name of a cell can depend on the board.
#[derive(Clone, Copy)]
pub struct Formatter {
    pub lang: Lang,
    pub(super) notation: Notation,
    pub(super) rules: Rules,
    /// Whether the players are called Black and White.
    pub has_stones: bool,
    /// Whether cells are written as tags, which only [`spans`](Self::spans) asks for.
    pub(super) is_tagging: bool,
}

impl Formatter {
    pub fn with_stones(self, has_stones: bool) -> Self {
        Self { has_stones, ..self }
    }

    /// Returns "X" or "O", or with stones the player's colour.
    pub fn player(self, player: Player) -> String {
        Wording::from(self).player(player)
    }

    pub fn read(self, cell: &str) -> Result<Cell, CellError> {
        self.notation.read(cell, self.rules)
    }

    pub fn errors(self) -> ErrorFormatter {
        ErrorFormatter { lang: self.lang, notation: self.notation, rules: self.rules }
    }

    /// The label of a row, which is given from 0 at the top.
    pub fn row(self, row: usize) -> String {
        self.notation.row(row, self.rules)
    }

    pub fn column(self, column: usize) -> String {
        self.notation.column(column)
    }

    /// Whether a drawn board shows those labels. The exercises' board has none.
    pub fn is_labelled(self) -> bool {
        !is_three_by_three(self.rules) || self.notation == Notation::Letters
    }
}

impl From<Lang> for Formatter {
    fn from(lang: Lang) -> Self {
        Locale::new(lang).on(Rules::CLASSIC)
    }
}

impl From<Formatter> for Wording {
    fn from(text: Formatter) -> Self {
        Self { lang: text.lang, has_stones: text.has_stones }
    }
}

/// Ends a heading with a full stop, unless it has its own punctuation.
pub fn as_sentence(heading: String) -> String {
    if heading.ends_with(['.', '!', '?', '…']) { heading } else { heading + "." }
}

/// Joins the sentences that are there.
pub fn sentences<const COUNT: usize>(sentences: [Option<String>; COUNT]) -> String {
    join(&sentences)
}

/// This is not generic, so that the page has it only once.
fn join(sentences: &[Option<String>]) -> String {
    sentences.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}
