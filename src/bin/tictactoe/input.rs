//! Lines as people and their editors produce them: any line ending, UTF-8 or UTF-16.

use std::io::{self, IsTerminal, Read};

use encoding_rs::{Decoder, UTF_8};
use noughts_words::{Lang, say};

const LONGEST_LINE: usize = 4096;

/// More than the decoder can write for one byte, with what it was holding back.
const ROOM_PER_BYTE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLine {
    TooLong,
    NotText,
}

impl BadLine {
    /// The start of a sentence.
    pub fn cause(self, lang: Lang) -> String {
        match self {
            Self::TooLong => say!(lang, "line-too-long"),
            Self::NotText => say!(lang, "line-not-text"),
        }
    }
}

/// Whether a person is at a terminal, and can be asked something.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The lines of standard input, each as soon as it has arrived.
pub struct Lines {
    /// Reads UTF-8, or whatever a byte-order mark announces. `None` once the input has ended.
    decoder: Option<Decoder>,
    /// A line is refused as soon as it is too long; its remainder is dropped later.
    in_long_line: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self { decoder: Some(UTF_8.new_decoder()), in_long_line: false }
    }

    /// The next line that is not empty, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        Ok(self.next_as_it_is()?.map(|(line, flaw)| flaw.map_or(Ok(line), Err)))
    }

    /// As [`next`](Self::next), but with what could be read of a bad line too.
    pub fn next_as_it_is(&mut self) -> io::Result<Option<(String, Option<BadLine>)>> {
        let mut bytes = io::stdin().lock().bytes();
        let (mut line, mut is_garbled) = (String::new(), false);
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
                (self.in_long_line, is_garbled) = (!has_ended, false);
            } else if line.len() > LONGEST_LINE {
                self.in_long_line = !has_ended;
                return Ok(Some((line, Some(BadLine::TooLong))));
            } else if has_ended && !line.is_empty() {
                break;
            }
        }
        Ok((!line.is_empty()).then_some((line, is_garbled.then_some(BadLine::NotText))))
    }

    /// The next line that holds more than spaces.
    pub fn next_filled(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        loop {
            match self.next()? {
                Some(Ok(line)) if line.trim().is_empty() => {}
                other => return Ok(other),
            }
        }
    }
}
