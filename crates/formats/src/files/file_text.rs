//! Decodes the bytes of a file to text.

use encoding_rs::{Encoding, UTF_8};

use super::detect::{DetectedFormat, detect};
use super::format::{MAX_BYTES, error_for_large_file};
use super::{FormatError, GameFile, Note, sgf};

/// The text of a file, with what is needed to tell whether it was decoded correctly.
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

    /// Chooses the encoding as [`decode`](Self::decode) does, but leaves the decoding to `decoder`.
    /// The tables of `encoding_rs` would add 190 kB to the page, and every browser has them.
    pub fn decode_with(bytes: &[u8], decoder: fn(&'static Encoding, &[u8]) -> String) -> Self {
        let from_bom = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = from_bom.or_else(|| sgf::charset::declared(bytes)).unwrap_or(UTF_8);
        Self { text: decoder(encoding, bytes), encoding, byte_count: bytes.len() }
    }

    /// Passes the text to `read`, unless the file is too large or decoding may have lost a move.
    pub fn open(
        &self,
        read: impl FnOnce(&str) -> Result<GameFile, FormatError>,
    ) -> Result<GameFile, FormatError> {
        let text = &self.text;
        let charset = self.encoding.name();
        if self.byte_count > MAX_BYTES {
            return Err(error_for_large_file(text));
        }
        if detect(text) != Some(DetectedFormat::Sgf) {
            return read(text);
        }
        let has_bad_bytes = text.contains(char::REPLACEMENT_CHARACTER);
        let may_be_misread = has_bad_bytes || (self.encoding != UTF_8 && !text.is_ascii());
        if may_be_misread && sgf::charset::value_swallows_a_move(text) {
            return Err(FormatError::WrongCharset(charset));
        }
        let mut file = read(text)?;
        if has_bad_bytes {
            file.notes.push(Note::UnreadableText(charset));
        }
        Ok(file)
    }
}
