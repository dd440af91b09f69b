//! The options that choose the language and how the board is shown.

use clap::Args;
use noughts_app::text::Locale;
use noughts_formats::notation::Notation;
use noughts_i18n::Lang;

use super::parsers::{lang, notation};
use crate::display::{BoardStyle, DisplayOptions};

/// The global options for the language, the notation of cells, the board's style and colour.
#[derive(Args)]
#[command(next_help_heading = "Language and looks")]
pub struct DisplayArgs {
    #[arg(long, global = true, help = language_help(), value_parser = lang(), ignore_case = true)]
    lang: Option<Lang>,
    /// Name cells row first from 1, column first from 0, as h8 with row 1 at the bottom, or on 3×3
    /// from 1 to 9
    #[arg(long, global = true, value_parser = notation(), default_value = "row-column")]
    coords: Notation,
    /// Draw the board with box characters, in ASCII, or say it in words for a screen reader
    #[arg(long, global = true, value_name = "STYLE", default_value = "box")]
    board: BoardStyle,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
}

impl DisplayArgs {
    pub fn options(&self) -> DisplayOptions {
        let lang = self.lang.unwrap_or_else(language_of_locale);
        DisplayOptions { locale: Locale { lang, notation: self.coords }, style: self.board }
    }

    pub fn color_choice(&self) -> anstream::ColorChoice {
        match self.color {
            clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
            clap::ColorChoice::Always => anstream::ColorChoice::Always,
            clap::ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }
}

fn language_of_locale() -> Lang {
    // The C locale means "do not translate", so the locales listed after it are ignored.
    Lang::preferred(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
}

fn language_help() -> String {
    let mut names = Vec::from_iter(Lang::all().map(Lang::english_name));
    let last = names.pop().unwrap_or_default();
    format!("{} or {last} [default: from the locale]", names.join(", "))
}
