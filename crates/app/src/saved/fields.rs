//! The keys of a saved game and what their values mean, however they are written down.

use serde::Serialize;

use noughts_game::{Cell, Coords, Game, Position, Rule, Rules};

use super::SavedError;
use crate::naming::{Misnamed, Naming, rule_name, size_name};
use crate::reading::{self, BoardChoice, ReadError};
use crate::seat::{Seat, SeatedGame, Seats};

/// A game under the normal rule is written in the first format, so that every release opens it.
const FIRST_FORMAT: usize = 1;
const FORMAT_WITH_RULE: usize = 2;
const KEYS: [&str; 8] = ["format", "size", "win", "rule", "x", "o", "start", "moves"];
pub(super) const REQUIRED: [&str; 2] = ["format", "moves"];

/// The values to write.
#[derive(Serialize)]
pub(super) struct Fields {
    pub format: usize,
    pub size: String,
    pub win: usize,
    pub rule: Option<&'static str>,
    pub x: &'static str,
    pub o: &'static str,
    pub start: Option<String>,
    pub moves: Vec<String>,
}

impl Fields {
    pub fn of(SeatedGame { game, seats }: &SeatedGame) -> Self {
        let (start, rules) = (game.start(), game.start().rules());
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

/// A key as it was read: its name, the text of its value, and its place in the source.
/// The text is `None` where the value is of a type that this key cannot have.
pub(super) struct Field {
    pub key: String,
    pub text: Option<String>,
    pub place: usize,
}

/// An error, and the place in the source that it is about.
pub(super) type Fault = (usize, SavedError);

/// Reads a game from `fields`, among which each move is a field of its own, named `moves`.
pub(super) fn read(fields: &[Field]) -> Result<SeatedGame, Fault> {
    let reader = Reader { fields };
    // The format comes first: a newer one may well have keys that are unknown here.
    reader.check_format()?;
    if let Some(field) = fields.iter().find(|field| !KEYS.contains(&field.key.as_str())) {
        return Err((field.place, SavedError::UnknownKey { key: field.key.clone(), known: &KEYS }));
    }
    let seats = Seats { x: reader.seat("x")?, o: reader.seat("o")? };
    Ok(SeatedGame { game: reader.replay(reader.start()?)?, seats })
}

struct Reader<'a> {
    fields: &'a [Field],
}

impl<'a> Reader<'a> {
    fn check_format(&self) -> Result<(), Fault> {
        let number = |text: &str| text.parse::<usize>().ok().filter(|&number| number > 0);
        match self.value("format", "1", number)? {
            Some(FIRST_FORMAT) if self.field("rule").is_some() => {
                Err(self.fault("rule", SavedError::RuleNeedsFormat))
            }
            None | Some(FIRST_FORMAT | FORMAT_WITH_RULE) => Ok(()),
            Some(format) => {
                Err(self
                    .fault("format", SavedError::NewerFormat { format, known: FORMAT_WITH_RULE }))
            }
        }
    }

    fn seat(&self, key: &str) -> Result<Seat, Fault> {
        Ok(self.value(key, Seat::EXAMPLES, Seat::named)?.unwrap_or_default())
    }

    fn rule(&self) -> Result<Rule, Fault> {
        let names: Vec<_> = Rule::ALL.iter().map(|rule| format!("\"{rule}\"")).collect();
        Ok(self.value("rule", &names.join(", "), |name| name.parse().ok())?.unwrap_or_default())
    }

    fn start(&self) -> Result<Position, Fault> {
        let size = self.value("size", "\"4x5\"", Some)?.map(reading::size).transpose();
        let board = BoardChoice {
            size: size.map_err(|error| self.fault("size", error))?,
            win: self.value("win", "3", |text| text.parse().ok())?,
            rule: self.rule()?,
        };
        let size = board.size.unwrap_or(Rules::CLASSIC);
        size.with_rule(board.rule).map_err(|error| self.fault("rule", error))?;
        match self.value("start", "\"XO./.X./..O\"", Some)? {
            Some(start) => position(start, board).map_err(|error| self.fault("start", error)),
            None => board.on(size).map(Position::new).map_err(|error| self.fault("win", error)),
        }
    }

    fn replay(&self, start: Position) -> Result<Game, Fault> {
        let (rules, mut game) = (start.rules(), Game::new(start));
        for field in self.fields.iter().filter(|field| field.key == "moves") {
            let written = self.understand(field, "[\"2,2\", \"1,1\"]", Some)?;
            let cell = Coords::RowColumn.parse(written, rules).map_err(Misnamed::Malformed);
            reading::replay(&mut game, written, cell, Naming::USUAL)
                .map_err(|error| (field.place, error.into()))?;
        }
        Ok(game)
    }

    /// The value of `key`, if it is there. A bad one is answered with the `example`.
    fn value<T>(
        &self,
        key: &str,
        example: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.field(key).map(|field| self.understand(field, example, read)).transpose()
    }

    fn understand<T>(
        &self,
        field: &'a Field,
        example: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Fault> {
        let value = field.text.as_deref().and_then(read);
        value.ok_or_else(|| (field.place, SavedError::bad_value(&field.key, example)))
    }

    fn field(&self, key: &str) -> Option<&'a Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn fault(&self, key: &str, error: impl Into<SavedError>) -> Fault {
        (self.field(key).map_or(0, |field| field.place), error.into())
    }
}

/// In a saved game a space is always a cell, so this is the library's strict reader.
fn position(start: &str, board: BoardChoice) -> Result<Position, ReadError> {
    let position = Position::parse_under(start, board.win, board.rule)
        .map_err(|error| ReadError::Position(error, board.rule))?;
    match (position.rules(), board.size) {
        (actual, Some(wanted)) if size_name(wanted) != size_name(actual) => {
            Err(ReadError::SizeDiffers { actual, wanted })
        }
        _ => Ok(position),
    }
}
