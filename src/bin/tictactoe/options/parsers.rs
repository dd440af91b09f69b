//! The parsers that clap uses for the values of options.

use std::ffi::OsStr;
use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, Error};
use noughts::{Rule, Rules};
use noughts_formats::notation::Notation;
use noughts_formats::parse;
use noughts_formats::seat::Seat;
use noughts_i18n::Lang;

/// Parses who plays a side: `human` or a level. clap's parser for a list of values is not used,
/// because it would suggest level 1 to someone who typed 11.
#[derive(Clone)]
pub struct SeatParser;

impl TypedValueParser for SeatParser {
    type Value = Seat;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Seat, Error> {
        let read =
            |name: &str| Seat::from_name(name).ok_or(format!("choose from {}", Seat::EXAMPLES));
        read.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Seat::NAMES.into_iter().map(PossibleValue::new)))
    }
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    let value = |rule: &Rule| {
        PossibleValue::new(rule.name()).aliases((*rule == Rule::Misere).then_some("misère"))
    };
    PossibleValuesParser::new(Rule::ALL.iter().map(value)).try_map(|name| name.parse::<Rule>())
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.map(Notation::code))
        .try_map(|code| Notation::from_code(&code).ok_or("no such naming"))
}

/// Accepts the text of a board. A board may begin with a dash for an empty cell, so this has to
/// tell it apart from a mistyped option.
pub fn board(text: &str) -> Result<String, &'static str> {
    let is_letter_but_not_mark =
        |letter: char| letter.is_ascii_alphabetic() && !"XxOo".contains(letter);
    let first_word = text.split([' ', ',', '\n', '\t']).next().unwrap_or_default();
    if first_word.starts_with('-') && first_word.contains(is_letter_but_not_mark) {
        return Err("there is no such option");
    }
    // A board that was copied from this program's output may still contain colour codes.
    let is_colored = text.contains("\x1b[0m");
    Ok(if is_colored { anstream::adapter::strip_str(text).to_string() } else { text.into() })
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    let value = |lang: Lang| PossibleValue::new(lang.code()).aliases(lang.aliases());
    PossibleValuesParser::new(Lang::all().map(value))
        .try_map(|code| Lang::of_tag(&code).ok_or("no such language"))
}

/// Parses a board size. The error is in English, like the rest of clap's messages.
pub fn size(text: &str) -> Result<Rules, String> {
    parse::size(text).map_err(|error| error.localize(Lang::ENGLISH))
}

pub fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number, 1 or more")
}
