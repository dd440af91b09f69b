//! The main line of a Smart Game Format tree.
//!
//! The crate `sgf-parse` builds the whole tree, and overflows the stack on a deep one. This reads
//! a file in one pass, and keeps only a count of the open brackets.

use std::iter::Peekable;
use std::str::CharIndices;

pub(super) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

#[derive(Default)]
pub(super) struct MainLine {
    /// In order. Real files leave out semicolons, so where the nodes begin says nothing.
    pub properties: Vec<Property>,
    pub other_variations: usize,
    pub other_games: usize,
}

type Letters<'a> = Peekable<CharIndices<'a>>;

/// The error is the place of the first byte that makes no sense.
pub(super) fn main_line(source: &str) -> Result<MainLine, usize> {
    let (mut line, mut letters) = (MainLine::default(), source.char_indices().peekable());
    // The main line takes every first branch, so it is all that comes before the first `)`.
    let (mut depth, mut is_main) = (0_usize, true);
    while let Some(&(place, letter)) = letters.peek() {
        match letter {
            _ if letter.is_ascii_alphabetic() && depth > 0 => {
                let property = property(&mut letters).ok_or(place)?;
                line.properties.extend(is_main.then_some(property));
                continue;
            }
            '(' => {
                line.other_games += usize::from(!is_main && depth == 0);
                line.other_variations += usize::from(!is_main && line.other_games == 0);
                depth += 1;
            }
            ')' => (depth, is_main) = (depth.checked_sub(1).ok_or(place)?, false),
            // The format allows any text between games.
            _ if letter == ';' || letter.is_whitespace() || depth == 0 => {}
            _ => return Err(place),
        }
        letters.next();
    }
    if depth == 0 { Ok(line) } else { Err(source.trim_end().len()) }
}

fn property(letters: &mut Letters) -> Option<Property> {
    let mut next_if = |is_wanted: fn(&char) -> bool| {
        letters.next_if(|(_, letter)| is_wanted(letter)).map(|(_, letter)| letter)
    };
    // Old files spell a name out around its capitals, as in `SiZe`.
    let name: String = std::iter::from_fn(|| next_if(char::is_ascii_alphabetic))
        .filter(char::is_ascii_uppercase)
        .collect();
    let mut values = Vec::new();
    while let Some(letter) = next_if(|&letter| letter == '[' || letter.is_whitespace()) {
        if letter == '[' {
            values.push(value(|| next_if(|_| true))?);
        }
    }
    (!name.is_empty() && !values.is_empty()).then_some(Property { name, values })
}

fn value(mut next: impl FnMut() -> Option<char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match next()? {
            ']' => return Some(value),
            '\\' => value.push(next()?),
            letter => value.push(letter),
        }
    }
}
