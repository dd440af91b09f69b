//! The keys of a saved game and what their values mean, however they are written down.

use crate::text::Text;
use noughts_words::{Lang, excerpt, say};
use serde::Serialize;

use crate::naming::Misnamed;
use crate::seat::{Seat, SeatedGame, Seats};
use crate::setup::{self, BoardChoice};
use crate::text::{Voice, rule_name, size_name};
use noughts_game::{Cell, Coords, Game, Position, Rule, Rules};

/// A game under the normal rule is written in the first format, so that every release opens it.
const FIRST_FORMAT: usize = 1;
const FORMAT_WITH_RULE: usize = 2;
const KEYS: [&str; 8] = ["format", "size", "win", "rule", "x", "o", "start", "moves"];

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

/// A sentence for the player, and the place in the source that it is about.
pub(super) type Fault = (usize, String);

/// Reads a game from `fields`, among which each move is a field of its own, named `moves`.
pub(super) fn read(fields: &[Field], lang: Lang) -> Result<SeatedGame, Fault> {
    let reader = Reader { fields, lang };
    // The format comes first: a newer one may well have keys that are unknown here.
    reader.check_format()?;
    if let Some(field) = fields.iter().find(|field| !KEYS.contains(&field.key.as_str())) {
        return Err((
            field.place,
            say!(lang, "unknown-key", key = excerpt(&field.key), known = KEYS.join(", ")),
        ));
    }
    let seats = Seats { x: reader.seat("x")?, o: reader.seat("o")? };
    Ok(SeatedGame { game: reader.replay(reader.start()?)?, seats })
}

struct Reader<'a> {
    fields: &'a [Field],
    lang: Lang,
}

impl<'a> Reader<'a> {
    fn check_format(&self) -> Result<(), Fault> {
        let number = |text: &str| text.parse::<usize>().ok().filter(|&number| number > 0);
        match self.value("format", "1", number)? {
            Some(FIRST_FORMAT) if self.field("rule").is_some() => {
                Err((self.place("rule"), say!(self.lang, "rule-needs-format")))
            }
            None | Some(FIRST_FORMAT | FORMAT_WITH_RULE) => Ok(()),
            Some(newer) => Err((
                self.place("format"),
                say!(self.lang, "newer-format", format = newer, known = FORMAT_WITH_RULE),
            )),
        }
    }

    fn seat(&self, key: &str) -> Result<Seat, Fault> {
        let names = Seat::ALL.map(|seat| format!("\"{}\"", seat.name())).join(", ");
        Ok(self.value(key, &names, Seat::named)?.unwrap_or_default())
    }

    fn rule(&self) -> Result<Rule, Fault> {
        let names: Vec<_> = Rule::ALL.iter().map(|rule| format!("\"{rule}\"")).collect();
        Ok(self.value("rule", &names.join(", "), |name| name.parse().ok())?.unwrap_or_default())
    }

    fn start(&self) -> Result<Position, Fault> {
        let size = self.value("size", "\"4x5\"", Some)?.map(|size| setup::size(size, self.lang));
        let board = BoardChoice {
            size: size.transpose().map_err(|cause| (self.place("size"), cause))?,
            win: self.value("win", "3", |text| text.parse().ok())?,
            rule: self.rule()?,
        };
        let size = board.size.unwrap_or(Rules::CLASSIC);
        size.with_rule(board.rule)
            .map_err(|error| (self.place("rule"), Text::from(self.lang).rules_error(error)))?;
        let start = self.value("start", "\"XO./.X./..O\"", Some)?;
        let place = self.place(if start.is_some() { "start" } else { "win" });
        let position = match start {
            Some(start) => self.position(start, board),
            None => setup::position(None, board, Voice::usual(self.lang)),
        };
        position.map_err(|cause| (place, cause))
    }

    /// In a saved game a space is always a cell, so this is the library's strict reader.
    fn position(&self, start: &str, board: BoardChoice) -> Result<Position, String> {
        let text = Voice::usual(self.lang).on(setup::under(Rules::CLASSIC, board.rule));
        let position = Position::parse_under(start, board.win, board.rule)
            .map_err(|error| text.position_error(error))?;
        let actual = size_name(position.rules());
        match board.size.map(size_name) {
            Some(wanted) if wanted != actual => {
                Err(say!(self.lang, "size-differs", actual, wanted))
            }
            _ => Ok(position),
        }
    }

    fn replay(&self, start: Position) -> Result<Game, Fault> {
        let rules = start.rules();
        let (text, mut game) = (Voice::usual(self.lang).on(rules), Game::new(start));
        for field in self.fields.iter().filter(|field| field.key == "moves") {
            let written = self.understand(field, "[\"2,2\", \"1,1\"]", Some)?;
            let cell = Coords::RowColumn
                .parse(written, rules)
                .map_err(|error| text.cell_error(Misnamed::Malformed(error)));
            setup::replay(&mut game, written, cell, text).map_err(|cause| (field.place, cause))?;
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
        value.ok_or_else(|| (field.place, say!(self.lang, "bad-value", key = &field.key, example)))
    }

    fn field(&self, key: &str) -> Option<&'a Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn place(&self, key: &str) -> usize {
        self.field(key).map_or(0, |field| field.place)
    }
}
