//! The text of a saved game. docs/saved-games.md describes it.

use std::fmt::Display;

use clap::ValueEnum;
use noughts::{Coords, Game, Position};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Saved;
use crate::cli::BoardArgs;
use crate::output::printable;
use crate::seat::{Seat, Seats};
use crate::session::Session;
use crate::setup;
use crate::text::Text;

const FORMAT: usize = 1;
const KEYS: [&str; 7] = ["format", "size", "win", "x", "o", "start", "moves"];

pub fn write(Session { game, seats, .. }: &Session) -> String {
    let rules = game.start().rules();
    let moves: Vec<String> = game.moves().iter().map(|cell| format!("\"{cell}\"")).collect();
    let lines = [
        Some(format!("format = {FORMAT}\n")),
        Some(format!("size = \"{}\"\n", setup::size_name(rules))),
        Some(format!("win = {}\n", rules.line_length())),
        Some(format!("x = \"{}\"\n", seats.x.name())),
        Some(format!("o = \"{}\"\n", seats.o.name())),
        (*game.start() != Position::new(rules)).then(|| format!("start = \"{}\"\n", game.start())),
        Some(format!("moves = [{}]\n", moves.join(", "))),
    ];
    lines.into_iter().flatten().collect()
}

pub fn parse(bytes: &[u8], text: Text) -> Result<Saved, String> {
    let source = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let file = File { source: &source, text: Text { coords: Coords::RowColumn, ..text } };
    let table = DeTable::parse(&source).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let is_garbled = source.contains([char::REPLACEMENT_CHARACTER, '\0']);
        let detail = printable(error.message());
        file.error(
            offset,
            if is_garbled { text.lang.file_not_text() } else { text.lang.not_toml(detail) },
        )
    })?;
    file.read(table.get_ref())
}

type Value<'a> = Spanned<DeValue<'a>>;

/// Reads the values by hand, so that each error has its line and is in the player's language.
struct File<'a> {
    source: &'a str,
    text: Text,
}

impl File<'_> {
    fn read(&self, table: &DeTable) -> Result<Saved, String> {
        let lang = self.text.lang;
        let required = |key| table.get(key).ok_or_else(|| lang.missing_key(key));

        // The format comes first: a newer one may well have keys that are unknown here.
        let format = required("format")?;
        match self.number("format", format, FORMAT)? {
            FORMAT => {}
            0 => return Err(self.bad_value("format", format, FORMAT)),
            newer => return Err(self.error(format.span().start, lang.newer_format(newer, FORMAT))),
        }
        if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.get_ref().as_ref())) {
            let cause = lang.unknown_key(printable(key.get_ref()), KEYS.join(", "));
            return Err(self.error(key.span().start, cause));
        }
        let seats = Seats { x: self.seat("x", table)?, o: self.seat("o", table)? };
        Ok(Saved { game: self.replay(self.start(table)?, required("moves")?)?, seats })
    }

    fn start(&self, table: &DeTable) -> Result<Position, String> {
        let size = |value: &Value| {
            let written = value.get_ref().as_str().unwrap_or(&self.source[value.span()]);
            setup::size(written, self.text).map_err(|cause| self.error(value.span().start, cause))
        };
        let (win, start) = (table.get("win"), table.get("start"));
        let board = BoardArgs {
            size: table.get("size").map(size).transpose()?,
            win: win.map(|value| self.number("win", value, 3)).transpose()?,
        };
        let written =
            start.map(|value| self.string("start", value, "\"XO./.X./..O\"")).transpose()?;
        let place = start.or(win).map_or(0, |value| value.span().start);
        setup::position(written, board, self.text).map_err(|cause| self.error(place, cause))
    }

    fn replay(&self, start: Position, moves: &Value) -> Result<Game, String> {
        const EXAMPLE: &str = "[\"2,2\", \"1,1\"]";
        let list =
            moves.get_ref().as_array().ok_or_else(|| self.bad_value("moves", moves, EXAMPLE))?;
        let mut game = Game::new(start);
        for value in list.iter() {
            setup::replay(&mut game, self.string("moves", value, EXAMPLE)?, self.text)
                .map_err(|cause| self.error(value.span().start, cause))?;
        }
        Ok(game)
    }

    fn seat(&self, key: &str, table: &DeTable) -> Result<Seat, String> {
        let Some(value) = table.get(key) else { return Ok(Seat::Human) };
        let seat = value.get_ref().as_str().and_then(|name| Seat::from_str(name.trim(), true).ok());
        let names = Seat::ALL.map(|seat| format!("\"{}\"", seat.name()));
        seat.ok_or_else(|| self.bad_value(key, value, names.join(", ")))
    }

    fn number(&self, key: &str, value: &Value, example: usize) -> Result<usize, String> {
        let integer = value.get_ref().as_integer();
        let number =
            integer.and_then(|digits| usize::from_str_radix(digits.as_str(), digits.radix()).ok());
        number.ok_or_else(|| self.bad_value(key, value, example))
    }

    fn string<'v>(&self, key: &str, value: &'v Value, example: &str) -> Result<&'v str, String> {
        value.get_ref().as_str().ok_or_else(|| self.bad_value(key, value, example))
    }

    fn bad_value(&self, key: &str, value: &Value, example: impl Display) -> String {
        self.error(value.span().start, self.text.lang.bad_value(key, example))
    }

    fn error(&self, offset: usize, cause: String) -> String {
        let line = 1 + self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        self.text.lang.on_line(line, cause)
    }
}
