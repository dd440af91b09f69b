//! From the bytes of a file to its text.

use encoding_rs::{Encoding, UTF_8};

use super::format::{MOST_BYTES, refusal_of_large};
use super::kind::{Format, Kind};
use super::{Note, Opened, SavedError, sgf};

pub struct FileText {
    pub text: String,
    encoding: &'static Encoding,
    byte_count: usize,
}

impl FileText {
    /// Decodes by the byte-order mark, or else by an SGF file's `CA` property, or else as UTF-8.
    pub fn decode(bytes: &[u8]) -> Self {
        Self::decode_with(bytes, |encoding, bytes| encoding.decode(bytes).0.into_owned())
    }

    /// As [`decode`](Self::decode), with the platform's own decoder for the encoding that is chosen.
    /// The tables of `encoding_rs` would add 190 kB to the page, and every browser has them.
    pub fn decode_with(bytes: &[u8], decoder: fn(&'static Encoding, &[u8]) -> String) -> Self {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = marked.or_else(|| sgf::charset::declared(bytes)).unwrap_or(UTF_8);
        Self { text: decoder(encoding, bytes), encoding, byte_count: bytes.len() }
    }

    /// Gives the text to `read`, unless decoding may have lost a move of it.
    pub fn open(
        &self,
        read: impl FnOnce(&str) -> Result<Opened, SavedError>,
    ) -> Result<Opened, SavedError> {
        let (text, charset) = (&self.text, self.encoding.name());
        if self.byte_count > MOST_BYTES {
            return Err(refusal_of_large(text));
        }
        if Kind::of(text) != Some(Kind::Written(Format::Sgf)) {
            return read(text);
        }
        let has_bad_bytes = text.contains(char::REPLACEMENT_CHARACTER);
        let may_be_misread = has_bad_bytes || (self.encoding != UTF_8 && !text.is_ascii());
        if may_be_misread && sgf::charset::hides_a_move(text) {
            return Err(SavedError::WrongCharset(charset));
        }
        let mut opened = read(text)?;
        if has_bad_bytes {
            opened.notes.push(Note::UnreadableText(charset));
        }
        Ok(opened)
    }
}
