//! Standard output holds the game or the answer; everything else goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use noughts_words::is_hidden;
use serde::Serialize;

/// Writes a line to standard output, without its colours where those are unwanted.
pub fn print(line: impl Display) -> io::Result<()> {
    anstream::stdout().lock().write_all(format!("{line}\n").as_bytes())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_written_json(&serde_json::to_string(value)?)
}

pub fn print_written_json(json: &str) -> io::Result<()> {
    // JSON lets some control characters through, and a terminal would obey them.
    let escape = |c: char| if is_hidden(c) { escape_for_json(c) } else { c.into() };
    print(json.chars().map(escape).collect::<String>())
}

fn escape_for_json(character: char) -> String {
    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
