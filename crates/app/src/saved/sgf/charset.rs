//! The character set of an SGF file.
//!
//! In Big5, GBK and Shift JIS, the second byte of a character can be that of `\` or `]`. A file that
//! is decoded in the wrong set can therefore lose a move to the comment before it.

use encoding_rs::Encoding;

use super::tree;

/// The character set that the file's `CA` property names, if it names a known one.
pub(crate) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    // A backup holds records too, but is JSON, and so always in UTF-8.
    if bytes.trim_ascii_start().starts_with(b"{") {
        return None;
    }
    let mut pieces = bytes.split(|&byte| byte == b'[');
    let mut previous = pieces.next()?;
    for piece in pieces {
        let label = piece.split(|&byte| byte == b']').next()?;
        if previous.trim_ascii_end().ends_with(b"CA")
            && let Some(encoding) = Encoding::for_label(label)
        {
            // A label that could be read as ASCII is not in UTF-16, whatever it says.
            return Some(encoding.output_encoding());
        }
        previous = piece;
    }
    None
}

/// Whether a text value has lost its closing bracket, so that it runs on into the next move.
pub(crate) fn hides_a_move(source: &str) -> bool {
    let ends_in_a_move = |value: &String| match value.as_bytes() {
        [.., b'B' | b'W', b'[', column, row] => {
            column.is_ascii_lowercase() && row.is_ascii_lowercase()
        }
        _ => false,
    };
    tree::read(source).is_ok_and(|tree| {
        let properties = tree.items.iter().filter_map(tree::Item::property);
        properties.flat_map(|property| &property.values).any(ends_in_a_move)
    })
}
