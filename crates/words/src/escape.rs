//! Somebody else's text, made fit to show.

use std::fmt::Display;

/// Of a longer text, an excerpt keeps this many characters at each end.
const KEPT_AT_EACH_END: usize = 60;

/// The text, with whatever a terminal would obey or hide spelled out.
pub fn printable(text: impl Display) -> String {
    let spell = |c: char| if is_hidden(c) { c.escape_default().collect() } else { String::from(c) };
    text.to_string().chars().map(spell).collect()
}

/// The text for quoting in a message: printable, and without its middle if it is long.
pub fn excerpt(text: impl Display) -> String {
    let characters: Vec<char> = text.to_string().chars().collect();
    let part = |characters: &[char]| printable(String::from_iter(characters));
    if characters.len() <= 2 * KEPT_AT_EACH_END {
        return part(&characters);
    }
    let end = &characters[characters.len() - KEPT_AT_EACH_END..];
    format!("{}...{}", part(&characters[..KEPT_AT_EACH_END]), part(end))
}

pub fn is_hidden(character: char) -> bool {
    let is_invisible = matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    );
    is_invisible || character.is_control() || (character.is_whitespace() && character != ' ')
}
