//! The keys that a TOML file and a link have in common, and what their values mean.

use noughts_game::{Cell, Coords, Game, Position, Rule};
use serde::Serialize;

use super::FormatError;
use crate::notation::{CellError, Notation, is_same_size, rule_name, size_name};
use crate::parse::{self, BoardOptions, ParseError};
use crate::seat::{Seat, SeatedGame, Seats};

/// A game is written in the oldest format that can hold it, so that older releases open it too.
const FIRST_FORMAT: usize = 1;
pub(super) const FORMAT_WITH_RULE: usize = 2;

pub(super) const GAME_KEYS: [&str; 8] =
    ["format", "size", "win", "rule", "x", "o", "start", "moves"];

/// The values of [`GAME_KEYS`], ready to be written.
#[derive(Serialize)]
pub(super) struct GameValues {
    pub format: usize,
    pub size: String,
    pub win: usize,
    pub rule: Option<&'static str>,
    pub x: &'static str,
    pub o: &'static str,
    pub start: Option<String>,
    pub moves: Vec<String>,
}

impl GameValues {
    pub fn new(SeatedGame { game, seats }: &SeatedGame) -> Self {
        let start = game.start();
        let rules = start.rules();
        let rule = rule_name(rules);
        Self {
            format: if rule.is_some() { FORMAT_WITH_RULE } else { FIRST_FORMAT },
            rule,
            size: size_name(rules),
            win: rules.line_length(),
            x: seats.x.name(),
            o: seats.o.name(),
            start: (*start != Position::new(rules)).then(|| start.to_string()),
            moves: game.moves().iter().map(Cell::to_string).collect(),
        }
    }
}

/// A key with one value, as it was read. Each item of a list is a field of its own.
pub(super) struct Field {
    pub key: String,
    /// The value, or `None` if it has a type that this key cannot have.
    pub text: Option<String>,
    /// The byte offset of the value in a TOML file. Links leave it at 0.
    pub offset: usize,
}

/// An error, with the offset of the field that caused it.
pub(super) struct FieldError {
    pub offset: usize,
    pub error: FormatError,
}

/// Interprets the fields of one file or link.
pub(super) struct FieldReader<'a> {
    pub fields: &'a [Field],
}

impl<'a> FieldReader<'a> {
    /// Returns the format's number, if it is given. Call this before checking the keys, since a
    /// format after `newest` may well have keys that are unknown here.
    pub fn format(&self, newest: usize) -> Result<Option<usize>, FieldError> {
        let positive = |text: &str| text.parse::<usize>().ok().filter(|&number| number > 0);
        match self.value("format", "1", positive)? {
            Some(FIRST_FORMAT) if self.field("rule").is_some() => {
                let error = FormatError::KeyNeedsFormat { key: "rule", format: FORMAT_WITH_RULE };
                Err(self.error_at("rule", error))
            }
            Some(format) if format > newest => {
                Err(self.error_at("format", FormatError::NewerFormat { format, known: newest }))
            }
            format => Ok(format),
        }
    }

    pub fn check_keys(&self, known: &[&'static str]) -> Result<(), FieldError> {
        match self.fields.iter().find(|field| !known.contains(&field.key.as_str())) {
            Some(Field { key, .. }) => {
                let error = FormatError::UnknownKey { key: key.clone(), known: known.to_vec() };
                Err(self.error_at(key, error))
            }
            None => Ok(()),
        }
    }

    /// Replays the moves from the start position.
    pub fn game(&self) -> Result<SeatedGame, FieldError> {
        let seats = Seats { x: self.seat("x")?, o: self.seat("o")? };
        let mut game = Game::new(self.start()?);
        let rules = game.start().rules();
        for field in self.fields_named("moves") {
            let written = field.parse(r#"["2,2", "1,1"]"#, Some)?;
            let cell = Coords::RowColumn.parse(written, rules).map_err(CellError::Malformed);
            parse::play_move(&mut game, written, cell, Notation::DEFAULT)
                .map_err(|error| FieldError { offset: field.offset, error: error.into() })?;
        }
        Ok(SeatedGame { game, seats })
    }

    fn seat(&self, key: &str) -> Result<Seat, FieldError> {
        Ok(self.value(key, Seat::EXAMPLES, Seat::from_name)?.unwrap_or_default())
    }

    fn rule(&self) -> Result<Rule, FieldError> {
        let names: Vec<_> = Rule::ALL.iter().map(|rule| format!("\"{rule}\"")).collect();
        Ok(self.value("rule", &names.join(", "), |name| name.parse().ok())?.unwrap_or_default())
    }

    fn start(&self) -> Result<Position, FieldError> {
        let size = self.value("size", "\"4x5\"", Some)?.map(parse::size).transpose();
        let options = BoardOptions {
            size: size.map_err(|error| self.error_at("size", error))?,
            win: self.value("win", "3", |text| text.parse().ok())?,
            rule: self.rule()?,
        };
        let size = options.board();
        size.with_rule(options.rule).map_err(|error| self.error_at("rule", error))?;
        match self.value("start", "\"XO./.X./..O\"", Some)? {
            Some(start) => {
                parse_start(start, options).map_err(|error| self.error_at("start", error))
            }
            None => options
                .apply_to(size)
                .map(Position::new)
                .map_err(|error| self.error_at("win", error)),
        }
    }

    /// Parses the value of `key`, if it is present. The error for a bad value shows `example`.
    pub fn value<T>(
        &self,
        key: &str,
        example: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, FieldError> {
        self.field(key).map(|field| field.parse(example, parse)).transpose()
    }

    pub fn fields_named(&self, key: &str) -> impl Iterator<Item = &'a Field> {
        self.fields.iter().filter(move |field| field.key == key)
    }

    pub fn field(&self, key: &str) -> Option<&'a Field> {
        self.fields_named(key).next()
    }

    /// Locates an error at the value of `key`, or at the start if that key is absent.
    pub fn error_at(&self, key: &str, error: impl Into<FormatError>) -> FieldError {
        FieldError { offset: self.field(key).map_or(0, |field| field.offset), error: error.into() }
    }
}

impl Field {
    /// Parses the value. The error for a bad value shows `example`.
    pub fn parse<'a, T>(
        &'a self,
        example: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, FieldError> {
        self.text.as_deref().and_then(parse).ok_or_else(|| FieldError {
            offset: self.offset,
            error: FormatError::bad_value(&self.key, example),
        })
    }
}

/// Uses the library's strict parser, since in a saved game a space is always an empty cell.
fn parse_start(start: &str, options: BoardOptions) -> Result<Position, ParseError> {
    let position = Position::parse_under(start, options.win, options.rule)
        .map_err(|error| ParseError::Position(error, options.rule))?;
    match (position.rules(), options.size) {
        (actual, Some(wanted)) if !is_same_size(actual, wanted) => {
            Err(ParseError::SizeDiffers { actual, wanted })
        }
        _ => Ok(position),
    }
}
