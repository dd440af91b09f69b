//! The first game of a Smart Game Format file, as a flat list.
//!
//! The crate `sgf-parse` builds the whole tree, and overflows the stack on a deep one. This reads
//! a file in one pass, and keeps only a count of the open brackets.

use std::iter::Peekable;
use std::str::CharIndices;

pub(super) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

pub(super) enum Item {
    Open,
    Close,
    /// Real files leave some of these out.
    Node,
    Property(Property),
}

impl Item {
    pub fn property(&self) -> Option<&Property> {
        if let Self::Property(property) = self { Some(property) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Tree {
    pub items: Vec<Item>,
    pub other_games: usize,
}

impl Tree {
    /// The main line takes every first branch, so it is all that comes before the first `)`.
    pub fn main_line(&self) -> impl Iterator<Item = &Property> {
        let items = self.items.iter().take_while(|item| !matches!(item, Item::Close));
        items.filter_map(Item::property)
    }

    pub fn other_variations(&self) -> usize {
        let rest = self.items.iter().skip_while(|item| !matches!(item, Item::Close));
        rest.filter(|item| matches!(item, Item::Open)).count()
    }
}

type Letters<'a> = Peekable<CharIndices<'a>>;

/// The error is the place of the first byte that makes no sense.
pub(super) fn read(source: &str) -> Result<Tree, usize> {
    let (mut tree, mut letters, mut depth) =
        (Tree::default(), source.char_indices().peekable(), 0_usize);
    while let Some(&(place, letter)) = letters.peek() {
        let item = if letter.is_ascii_alphabetic() && depth > 0 {
            Item::Property(property(&mut letters).ok_or(place)?)
        } else {
            letters.next();
            match letter {
                '(' => {
                    tree.other_games += usize::from(depth == 0 && !tree.items.is_empty());
                    depth += 1;
                    Item::Open
                }
                ')' => {
                    depth = depth.checked_sub(1).ok_or(place)?;
                    Item::Close
                }
                // The format allows any text between games.
                _ if letter.is_whitespace() || depth == 0 => continue,
                ';' => Item::Node,
                _ => return Err(place),
            }
        };
        tree.items.extend((tree.other_games == 0).then_some(item));
    }
    if depth == 0 { Ok(tree) } else { Err(source.trim_end().len()) }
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
            // A backslash before the end of a line joins it to the next.
            '\\' => value.extend(Some(next()?).filter(|&letter| letter != '\n')),
            letter => value.push(letter),
        }
    }
}
