//! Standard output holds the game or the answer; everything else goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

/// Writes a line to standard output, without its colours where those are unwanted.
pub fn print(line: impl Display) -> io::Result<()> {
    anstream::stdout().lock().write_all(format!("{line}\n").as_bytes())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    // JSON lets some control characters through, and a terminal would obey them.
    let escape = |c: char| if is_hidden(c) { escape_for_json(c) } else { c.into() };
    print(serde_json::to_string(value)?.chars().map(escape).collect::<String>())
}

fn escape_for_json(character: char) -> String {
    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Somebody else's text, with whatever a terminal would obey or hide spelled out.
pub fn printable(text: impl Display) -> String {
    let spell = |c: char| if is_hidden(c) { c.escape_default().collect() } else { String::from(c) };
    text.to_string().chars().map(spell).collect()
}

fn is_hidden(character: char) -> bool {
    let is_invisible = matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    );
    is_invisible || character.is_control() || (character.is_whitespace() && character != ' ')
}
