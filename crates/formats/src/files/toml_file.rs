//! Our own saved games, in TOML.

use serde::Serialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::fields::{Field, FieldError, FieldReader, GAME_KEYS, GameValues};
use super::{FormatError, GameFile};
use crate::info::{GameInfo, RecordedResult, SharedId, parse_id, parse_side};

/// The format of a file that has any of the [`INFO_KEYS`].
const FORMAT_WITH_INFO: usize = 3;
const INFO_KEYS: [&str; 8] =
    ["x-name", "o-name", "names", "date", "result", "game", "side", "live"];

#[derive(Serialize)]
struct Document {
    #[serde(flatten)]
    game: GameValues,
    #[serde(flatten)]
    info: InfoValues,
}

/// The values of [`INFO_KEYS`], ready to be written.
#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
struct InfoValues {
    x_name: Option<String>,
    o_name: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    date: Option<String>,
    result: Option<String>,
    game: Option<String>,
    side: Option<String>,
    live: Option<String>,
}

impl InfoValues {
    fn new(file: &GameFile) -> Self {
        let info = file.info_to_write();
        let mut values = Self {
            x_name: info.x_name,
            o_name: info.o_name,
            names: info.names_without_sides,
            date: info.date,
            result: info.result.map(RecordedResult::name),
            ..Self::default()
        };
        match file.shared_id.as_ref().and_then(SharedId::sanitized) {
            Some(SharedId::ByLink { tag, side }) => {
                values.game = Some(tag);
                values.side = Some(side.to_string());
            }
            Some(SharedId::Live(id)) => values.live = Some(id),
            None => {}
        }
        values
    }
}

pub(super) fn write(file: &GameFile) -> String {
    let mut document =
        Document { game: GameValues::new(&file.seated), info: InfoValues::new(file) };
    if document.info != InfoValues::default() {
        document.game.format = FORMAT_WITH_INFO;
    }
    toml::to_string(&document).expect("numbers, strings and lists can all be written as TOML")
}

pub(super) fn read(source: &str) -> Result<GameFile, FormatError> {
    let table = DeTable::parse(source).map(Spanned::into_inner).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        FormatError::NotToml.at_offset(offset, source)
    })?;
    if !table.contains_key("format") {
        return Err(FormatError::MissingKey("format"));
    }
    let fields: Vec<_> =
        table.iter().flat_map(|(key, value)| to_fields(key.get_ref(), value)).collect();
    let file = read_fields(&FieldReader { fields: &fields })
        .map_err(|FieldError { offset, error }| error.at_offset(offset, source))?;
    // This is checked last, so that a misspelt key or a newer format is reported instead.
    if !table.contains_key("moves") {
        return Err(FormatError::MissingKey("moves"));
    }
    Ok(file)
}

fn read_fields(reader: &FieldReader) -> Result<GameFile, FieldError> {
    if reader.format(FORMAT_WITH_INFO)? == Some(FORMAT_WITH_INFO) {
        reader.check_keys(&[GAME_KEYS, INFO_KEYS].concat())?;
    } else if let Some(key) = INFO_KEYS.into_iter().find(|key| reader.field(key).is_some()) {
        let error = FormatError::KeyNeedsFormat { key, format: FORMAT_WITH_INFO };
        return Err(reader.error_at(key, error));
    } else {
        reader.check_keys(&GAME_KEYS)?;
    }
    let mut file = GameFile::from(reader.game()?).with_info(&read_info(reader)?);
    file.shared_id = read_shared_id(reader)?;
    Ok(file)
}

fn read_info(reader: &FieldReader) -> Result<GameInfo, FieldError> {
    const NAMES_EXAMPLE: &str = r#"["Ann", "Bob"]"#;
    let owned = |text: &str| Some(text.to_owned());
    let names = reader.fields_named("names").map(|field| field.parse(NAMES_EXAMPLE, owned));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    if names.len() > 2 {
        return Err(reader.error_at("names", FormatError::bad_value("names", NAMES_EXAMPLE)));
    }
    let results = RecordedResult::ALL.map(|result| format!("\"{}\"", result.name())).join(", ");
    Ok(GameInfo {
        x_name: reader.value("x-name", "\"Ann\"", owned)?,
        o_name: reader.value("o-name", "\"Bob\"", owned)?,
        names_without_sides: names,
        date: reader.value("date", "\"2026-10-09\"", owned)?,
        result: reader.value("result", &results, RecordedResult::from_name)?,
    })
}

fn read_shared_id(reader: &FieldReader) -> Result<Option<SharedId>, FieldError> {
    const ID_EXAMPLE: &str = "\"5f3a9c01b7e2\"";
    let tag = reader.value("game", ID_EXAMPLE, parse_id)?;
    let side = reader.value("side", r#""X", "O""#, parse_side)?;
    let live_id = reader.value("live", ID_EXAMPLE, parse_id)?;
    match (tag, side, live_id) {
        (None, None, live_id) => Ok(live_id.map(SharedId::Live)),
        (Some(tag), Some(side), None) => Ok(Some(SharedId::ByLink { tag, side })),
        (_, _, Some(_)) => Err(reader.error_at("live", FormatError::LiveAndByLink)),
        (Some(_), None, None) => Err(reader.error_at("game", FormatError::MissingKey("side"))),
        (None, Some(_), None) => Err(reader.error_at("side", FormatError::MissingKey("game"))),
    }
}

/// Converts one key and its value to a field, or a list to a field for each item.
fn to_fields(key: &str, value: &Spanned<DeValue>) -> Vec<Field> {
    let field = |value: &Spanned<DeValue>, text| Field {
        key: key.into(),
        text,
        offset: value.span().start,
    };
    let string = |value: &Spanned<DeValue>| value.get_ref().as_str().map(str::to_owned);
    match (key, value.get_ref()) {
        // A move must be a string: as numbers, 2.1 and 2.10 would be the same cell.
        ("moves" | "names", DeValue::Array(items)) => {
            items.iter().map(|item| field(item, string(item))).collect()
        }
        ("moves" | "names", _) => vec![field(value, None)],
        ("date", DeValue::Datetime(date)) => vec![field(value, Some(date.to_string()))],
        (_, DeValue::Integer(digits)) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            vec![field(value, number.ok().map(|number| number.to_string()))]
        }
        _ => vec![field(value, string(value))],
    }
}

/// Returns the file's comments, each on a line of its own. A `#` inside a string starts none.
pub(super) fn comments(source: &str) -> String {
    toml_parser::Source::new(source)
        .lex()
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| format!("{}\n", &source[token.span().start()..token.span().end()]))
        .collect()
}
