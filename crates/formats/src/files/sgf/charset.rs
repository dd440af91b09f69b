//! The character set of an SGF file.
//!
//! In Big5, GBK and Shift JIS, the second byte of a character can be that of `\` or `]`. A file that
//! is decoded in the wrong set can therefore lose a move to the comment before it.

use encoding_rs::Encoding;

use super::syntax::{GameTree, Token};
use crate::files::detect::{DetectedFormat, detect};

/// Returns the character set that the file's `CA` property names, if it names a known one.
pub fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    // A backup of the page's games can contain SGF, but it is JSON, and so always in UTF-8.
    if bytes.trim_ascii_start().starts_with(b"{") {
        return None;
    }
    // In a file of another format, a player's name could look like the property.
    if detect(&String::from_utf8_lossy(bytes)) != Some(DetectedFormat::Sgf) {
        return None;
    }
    let mut pieces = bytes.split(|&byte| byte == b'[');
    let mut previous = pieces.next()?;
    for piece in pieces {
        let label = piece.split(|&byte| byte == b']').next()?;
        if previous.trim_ascii_end().ends_with(b"CA")
            && let Some(encoding) = Encoding::for_label(label)
        {
            // This turns UTF-16 into UTF-8: a file whose label can be read as ASCII is not in UTF-16.
            return Some(encoding.output_encoding());
        }
        previous = piece;
    }
    None
}

/// Returns whether a text value has lost its closing bracket, so that it runs on into the next move.
pub fn value_swallows_a_move(source: &str) -> bool {
    let ends_in_a_move = |value: &String| match value.as_bytes() {
        [.., b'B' | b'W', b'[', column, row] => {
            column.is_ascii_lowercase() && row.is_ascii_lowercase()
        }
        _ => false,
    };
    GameTree::parse(source).is_ok_and(|tree| {
        let properties = tree.tokens.iter().filter_map(Token::property);
        properties.flat_map(|property| &property.values).any(ends_in_a_move)
    })
}
