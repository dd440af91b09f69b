//! Every sentence that a player reads, in English, Dutch and Norwegian Bokmål.
//!
//! Each file has one topic: first how data becomes sentences, then the phrases themselves.
//! The Dutch and the Norwegian are model-written.

/// Gives [`Lang`] a method for each phrase. A phrase that lacks a language, or whose
/// translation drops an argument, does not compile.
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) {
        en: $en:literal, nl: $nl:literal, nb: $nb:literal $(,)?
    })*) => {
        impl $crate::text::Lang {
            $(pub fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
                match self {
                    Self::En => format!($en $(, $argument = $argument)*),
                    Self::Nl => format!($nl $(, $argument = $argument)*),
                    Self::Nb => format!($nb $(, $argument = $argument)*),
                }
            })*
        }
    };
}

mod check;
mod coach;
mod diagnosis;
mod files;
mod game;
mod refusals;
mod screen;
mod spoken;
mod values;

use clap::ValueEnum;
use noughts::{Cell, Coords};

pub use values::label;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Lang {
    En,
    Nl,
    #[value(aliases = ["no", "nn"])]
    Nb,
}

impl Lang {
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let language = locale.split('-').next().unwrap_or_default();
        Self::from_str(language, true).unwrap_or(Self::En)
    }
}

/// How to speak to this player: in which language, and naming cells in which way.
#[derive(Clone, Copy)]
pub struct Text {
    pub lang: Lang,
    pub coords: Coords,
}

impl Text {
    pub const ENGLISH: Self = Self { lang: Lang::En, coords: Coords::RowColumn };

    pub fn cell(self, cell: Cell) -> String {
        self.coords.format(cell)
    }

    /// `1,1, 1,2 and 1,3` is hard to read, so cells are joined by spaces and a last word.
    fn cells(self, cells: &[Cell], last_word: fn(Lang) -> String) -> String {
        let mut names: Vec<String> = cells.iter().map(|&cell| self.cell(cell)).collect();
        if names.len() > 1 {
            names.insert(names.len() - 1, last_word(self.lang));
        }
        names.join(" ")
    }
}

phrases! {
    and() { en: "and", nl: "en", nb: "og" }
    or() { en: "or", nl: "of", nb: "eller" }
}
