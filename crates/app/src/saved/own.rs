//! Our own saved games, in TOML.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::SavedError;
use super::fields::{self, Field, Fields};
use crate::seat::SeatedGame;

pub(super) fn write(seated: &SeatedGame) -> String {
    toml::to_string(&Fields::of(seated)).expect("numbers, strings and a list are all TOML")
}

pub(super) fn read(source: &str) -> Result<SeatedGame, SavedError> {
    let table = DeTable::parse(source).map(Spanned::into_inner).map_err(|error| {
        let place = error.span().map_or(0, |span| span.start);
        SavedError::NotToml.at(place, source)
    })?;
    let require = |key| table.get(key).ok_or(SavedError::MissingKey(key));
    require("format")?;
    let fields: Vec<_> =
        table.iter().flat_map(|(key, value)| fields_of(key.get_ref(), value)).collect();
    let seated = fields::read(&fields).map_err(|(place, error)| error.at(place, source))?;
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

/// The comments of a saved game, each on a line of its own, to keep when it is saved again.
pub(super) fn comments(source: &str) -> String {
    // No key or value of a game that can be read has a `#` in it.
    let comments = source.lines().filter_map(|line| line.split_once('#'));
    comments.map(|(_, comment)| format!("#{comment}\n")).collect()
}
