//! Reads standard input line by line, with any line ending, in UTF-8 or UTF-16.

use std::io::{self, IsTerminal, Read};

use encoding_rs::{Decoder, UTF_8};
use noughts_words::{Lang, say};

const MAX_LINE_BYTES: usize = 4096;

/// More than the decoder can write for one byte, with what it was holding back.
const ROOM_PER_BYTE: usize = 16;

/// Why a line of input cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineError {
    TooLong,
    NotText,
}

impl LineError {
    /// Describes the error without a full stop, so that the caller can add to the sentence.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLong => say!(lang, "line-too-long"),
            Self::NotText => say!(lang, "line-not-text"),
        }
    }
}

/// Returns whether standard input and output are both a terminal, so that a person can answer.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Yields each line of standard input as soon as it has arrived.
pub struct InputLines {
    /// Reads UTF-8, or whatever a byte-order mark announces. `None` once the input has ended.
    decoder: Option<Decoder>,
    /// A line is refused as soon as it is too long; its remainder is dropped later.
    in_long_line: bool,
}

impl InputLines {
    pub fn new() -> Self {
        Self { decoder: Some(UTF_8.new_decoder()), in_long_line: false }
    }

    /// The next line that is not empty, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        Ok(self.next_lossy()?.map(|(line, flaw)| flaw.map_or(Ok(line), Err)))
    }

    /// As [`next`](Self::next), but with what could be read of a bad line too.
    pub fn next_lossy(&mut self) -> io::Result<Option<(String, Option<LineError>)>> {
        let mut bytes = io::stdin().lock().bytes();
        let mut line = String::new();
        let mut is_garbled = false;
        while let Some(decoder) = &mut self.decoder {
            let byte = bytes.next().transpose()?;
            line.reserve(ROOM_PER_BYTE);
            is_garbled |= decoder.decode_to_string(byte.as_slice(), &mut line, byte.is_none()).2;
            if byte.is_none() {
                self.decoder = None;
            }
            let has_ended = line.ends_with(['\n', '\r']) && line.pop().is_some();
            if self.in_long_line {
                line.clear();
                self.in_long_line = !has_ended;
                is_garbled = false;
            } else if line.len() > MAX_LINE_BYTES {
                self.in_long_line = !has_ended;
                return Ok(Some((line, Some(LineError::TooLong))));
            } else if has_ended && !line.is_empty() {
                break;
            }
        }
        Ok((!line.is_empty()).then_some((line, is_garbled.then_some(LineError::NotText))))
    }

    /// Returns the next line that holds more than whitespace.
    pub fn next_non_blank(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        loop {
            match self.next()? {
                Some(Ok(line)) if line.trim().is_empty() => {}
                other => return Ok(other),
            }
        }
    }
}
