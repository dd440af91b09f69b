//! Our own saved games, in TOML.

use noughts_words::{Lang, excerpt, say};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{self, Field, Fields};
use super::line_of;
use crate::seat::SeatedGame;

pub(super) fn write(seated: &SeatedGame) -> String {
    toml::to_string(&Fields::of(seated)).expect("numbers, strings and a list are all TOML")
}

pub(super) fn read(source: &str, lang: Lang) -> Result<SeatedGame, String> {
    let on_its_line = |(place, cause): (usize, String)| {
        say!(lang, "on-line", line = line_of(source, place), cause)
    };
    let table = DeTable::parse(source).map(Spanned::into_inner).map_err(|error| {
        let place = error.span().map_or(0, |span| span.start);
        on_its_line((place, say!(lang, "not-toml", detail = excerpt(error.message()))))
    })?;
    let require = |key| table.get(key).ok_or_else(|| say!(lang, "missing-key", key));
    require("format")?;
    let fields: Vec<_> =
        table.iter().flat_map(|(key, value)| fields_of(key.get_ref(), value)).collect();
    let seated = fields::read(&fields, lang).map_err(on_its_line)?;
    require("moves").map(|_| seated)
}

fn fields_of(key: &str, value: &Spanned<DeValue>) -> Vec<Field> {
    let field =
        |value: &Spanned<DeValue>, text| Field { key: key.into(), text, place: value.span().start };
    let string = |value: &Spanned<DeValue>| value.get_ref().as_str().map(str::to_owned);
    match (key, value.get_ref()) {
        // Only strings are moves: as numbers, 2.1 and 2.10 would be the same cell.
        ("moves", DeValue::Array(moves)) => {
            moves.iter().map(|one| field(one, string(one))).collect()
        }
        ("moves", _) => vec![field(value, None)],
        (_, DeValue::Integer(digits)) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            vec![field(value, number.ok().map(|number| number.to_string()))]
        }
        _ => vec![field(value, string(value))],
    }
}
