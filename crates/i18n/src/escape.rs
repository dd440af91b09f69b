//! Makes untrusted text safe to print in a terminal.

use std::fmt::Display;

/// An excerpt of a long text keeps this many characters from each end.
const EXCERPT_END_CHARS: usize = 60;

/// Returns the text with its control characters and invisible characters escaped.
pub fn printable(text: impl Display) -> String {
    let escape =
        |c: char| if is_unprintable(c) { c.escape_default().collect() } else { String::from(c) };
    text.to_string().chars().map(escape).collect()
}

/// Returns the text for quoting in a message: escaped, and with its middle left out if it is long.
pub fn excerpt(text: impl Display) -> String {
    let characters: Vec<char> = text.to_string().chars().collect();
    let part = |characters: &[char]| printable(String::from_iter(characters));
    if characters.len() <= 2 * EXCERPT_END_CHARS {
        return part(&characters);
    }
    let end = &characters[characters.len() - EXCERPT_END_CHARS..];
    format!("{}...{}", part(&characters[..EXCERPT_END_CHARS]), part(end))
}

/// Returns whether a terminal would interpret this character, or show it as nothing or as a space.
/// The ordinary space is printable.
pub fn is_unprintable(character: char) -> bool {
    let is_invisible = matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    );
    is_invisible || character.is_control() || (character.is_whitespace() && character != ' ')
}
