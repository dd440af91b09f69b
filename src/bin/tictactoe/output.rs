//! Printing. The game or the answer goes to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use noughts_i18n::is_unprintable;
use serde::Serialize;

/// Writes a line to standard output, without its colours where those are unwanted.
pub fn print(line: impl Display) -> io::Result<()> {
    anstream::stdout().lock().write_all(format!("{line}\n").as_bytes())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_serialized_json(&serde_json::to_string(value)?)
}

/// Prints JSON with its invisible characters escaped. JSON allows some control characters inside
/// strings, and a terminal would interpret them.
pub fn print_serialized_json(json: &str) -> io::Result<()> {
    let mut escaped = String::new();
    for character in json.chars() {
        if is_unprintable(character) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                escaped += &format!("\\u{unit:04x}");
            }
        } else {
            escaped.push(character);
        }
    }
    print(escaped)
}

/// Writes a line to standard error. A failure is ignored, since it cannot be reported anywhere.
pub fn print_stderr(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
