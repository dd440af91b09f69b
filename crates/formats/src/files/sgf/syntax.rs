//! The syntax of the Smart Game Format: a parser for a file's first game, and the types of value.
//!
//! The crate `sgf-parse` builds the whole tree, and overflows the stack on a deep one. This parser
//! reads a file in one pass into a flat list, and keeps only a count of the open brackets.

use std::iter::Peekable;
use std::str::CharIndices;

use noughts_game::{Cell, Player, Rules};

use crate::files::error::RecordedMoveError;

/// A property such as `AB[aa][bb]`. It has at least one value, and its values are unescaped.
pub(super) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

pub(super) enum Token {
    /// `(`, which starts a game or a variation.
    Open,
    /// `)`, which ends it.
    Close,
    /// `;`, which starts a node. Real files leave some of these out.
    Node,
    Property(Property),
}

impl Token {
    pub fn property(&self) -> Option<&Property> {
        if let Self::Property(property) = self { Some(property) } else { None }
    }
}

/// The first game of a file, with all its variations.
#[derive(Default)]
pub(super) struct GameTree {
    pub tokens: Vec<Token>,
    /// The number of games that follow it in the file.
    pub other_games: usize,
}

type Characters<'a> = Peekable<CharIndices<'a>>;

impl GameTree {
    /// The error is the byte offset at which the text stops being valid SGF.
    pub fn parse(source: &str) -> Result<Self, usize> {
        let mut tree = Self::default();
        let mut characters = source.char_indices().peekable();
        let mut depth = 0_usize;
        while let Some(&(offset, character)) = characters.peek() {
            let token = if character.is_ascii_alphabetic() && depth > 0 {
                Token::Property(parse_property(&mut characters).ok_or(offset)?)
            } else {
                characters.next();
                match character {
                    '(' => {
                        if depth == 0 && !tree.tokens.is_empty() {
                            tree.other_games += 1;
                        }
                        depth += 1;
                        Token::Open
                    }
                    ')' => {
                        depth = depth.checked_sub(1).ok_or(offset)?;
                        Token::Close
                    }
                    // The format allows any text between games.
                    _ if character.is_whitespace() || depth == 0 => continue,
                    ';' => Token::Node,
                    _ => return Err(offset),
                }
            };
            if tree.other_games == 0 {
                tree.tokens.push(token);
            }
        }
        if depth == 0 { Ok(tree) } else { Err(source.trim_end().len()) }
    }

    /// The main line takes every first branch, so it is all that comes before the first `)`.
    pub fn main_line(&self) -> impl Iterator<Item = &Property> {
        let tokens = self.tokens.iter().take_while(|token| !matches!(token, Token::Close));
        tokens.filter_map(Token::property)
    }

    /// Returns the values of the first property with this name in the main line.
    pub fn values(&self, name: &str) -> &[String] {
        let property = self.main_line().find(|property| property.name == name);
        property.map_or(&[], |property| &property.values)
    }

    /// Returns the first of those values, trimmed.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).first().map(|value| value.trim())
    }

    /// Counts the variations besides the main line.
    pub fn variation_count(&self) -> usize {
        let rest = self.tokens.iter().skip_while(|token| !matches!(token, Token::Close));
        rest.filter(|token| matches!(token, Token::Open)).count()
    }
}

fn parse_property(characters: &mut Characters) -> Option<Property> {
    let mut name = String::new();
    while let Some((_, letter)) = characters.next_if(|(_, next)| next.is_ascii_alphabetic()) {
        // Old files spell a name out around its capitals, as in `SiZe`.
        if letter.is_ascii_uppercase() {
            name.push(letter);
        }
    }
    let mut values = Vec::new();
    while let Some((_, next)) = characters.next_if(|&(_, next)| next == '[' || next.is_whitespace())
    {
        if next == '[' {
            values.push(parse_value(characters)?);
        }
    }
    (!name.is_empty() && !values.is_empty()).then_some(Property { name, values })
}

/// Reads a value up to and including its closing bracket.
fn parse_value(characters: &mut Characters) -> Option<String> {
    let mut value = String::new();
    loop {
        match characters.next()?.1 {
            ']' => return Some(value),
            '\\' => match characters.next()?.1 {
                // A backslash before the end of a line joins it to the next.
                '\n' => {}
                escaped => value.push(escaped),
            },
            character => value.push(character),
        }
    }
}

/// Writes a property with its values escaped, or nothing if there are no values.
pub(super) fn write_property(
    name: &str,
    values: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    let escape = |value: &str| value.replace('\\', r"\\").replace(']', r"\]");
    let values: String =
        values.into_iter().map(|value| format!("[{}]", escape(value.as_ref()))).collect();
    if values.is_empty() { values } else { format!("{name}{values}") }
}

pub(super) fn colour(player: Player) -> &'static str {
    match player {
        Player::X => "B",
        Player::O => "W",
    }
}

/// Old files write the colours as 1 and 2.
pub(super) fn parse_colour(colour: &str) -> Option<Player> {
    match colour.trim() {
        "B" | "b" | "1" => Some(Player::X),
        "W" | "w" | "2" => Some(Player::O),
        _ => None,
    }
}

/// Writes a cell as two letters, column first, with `aa` at the top left.
pub(super) fn point(cell: Cell) -> String {
    [cell.column(), cell.row()].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}

/// Returns the row and the column, from 0, of a point such as `hh`.
pub(super) fn parse_point(point: &str) -> Result<(usize, usize), RecordedMoveError> {
    match point.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Ok(((row - b'a').into(), (column - b'a').into()))
        }
        _ => Err(RecordedMoveError::NotAPoint),
    }
}

/// Returns the row and the column of a move, and refuses a pass.
pub(super) fn parse_move(value: &str, rules: Rules) -> Result<(usize, usize), RecordedMoveError> {
    // On boards up to 19×19, `tt` is a pass too.
    let is_pass = value.is_empty() || (value == "tt" && rules.rows().max(rules.columns()) < 20);
    if is_pass { Err(RecordedMoveError::Pass) } else { parse_point(value) }
}
