//! Reads standard input line by line, with any line ending, in UTF-8 or UTF-16.

use std::io::{self, BufRead, ErrorKind, IsTerminal};
use std::mem;

use encoding_rs::{Decoder, UTF_8};
use noughts_i18n::{Lang, say};

const MAX_LINE_BYTES: usize = 4096;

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

    fn find_in(line: &str) -> Option<Self> {
        if line.len() > MAX_LINE_BYTES {
            Some(Self::TooLong)
        } else if line.contains(char::REPLACEMENT_CHARACTER) {
            // The decoder puts this character in place of bytes that it cannot decode.
            Some(Self::NotText)
        } else {
            None
        }
    }
}

/// Returns whether standard input and output are both a terminal, so that a person can answer.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Yields each line of standard input as soon as it has arrived.
///
/// This does not use `encoding_rs_io`, whose reader waits for three bytes to look for a byte-order
/// mark. A first line of one character, such as the move `5`, would get no answer.
pub struct InputLines {
    /// Decodes UTF-8, or what a byte-order mark announces. It is `None` once the input has ended.
    decoder: Option<Decoder>,
    /// The text that has been decoded but not yet returned.
    pending: String,
    /// Whether `pending` starts with the rest of a line that has been reported as too long.
    is_skipping_line: bool,
}

impl InputLines {
    pub fn new() -> Self {
        Self { decoder: Some(UTF_8.new_decoder()), pending: String::new(), is_skipping_line: false }
    }

    /// Returns the next line that is not empty, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        Ok(self.next_lossy()?.map(|(line, error)| match error {
            Some(error) => Err(error),
            None => Ok(line),
        }))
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

    /// Works like [`next`](Self::next), but also returns what could be read of an invalid line.
    pub fn next_lossy(&mut self) -> io::Result<Option<(String, Option<LineError>)>> {
        loop {
            let line = if let Some(end) = self.pending.find(['\n', '\r']) {
                let line = self.pending[..end].to_owned();
                self.pending.drain(..=end);
                line
            } else if self.pending.len() > MAX_LINE_BYTES {
                // A long line is reported before its end arrives, so that it cannot fill the memory.
                let start = mem::take(&mut self.pending);
                if mem::replace(&mut self.is_skipping_line, true) {
                    continue;
                }
                return Ok(Some((start, Some(LineError::TooLong))));
            } else if self.decoder.is_some() {
                self.read_more()?;
                continue;
            } else {
                return Ok(None);
            };
            let was_skipping = mem::take(&mut self.is_skipping_line);
            if !was_skipping && !line.is_empty() {
                let error = LineError::find_in(&line);
                return Ok(Some((line, error)));
            }
        }
    }

    /// Waits for input, and decodes all that has arrived into `pending`.
    fn read_more(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let mut stdin = io::stdin().lock();
        let bytes = match stdin.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        let has_ended = bytes.is_empty();
        let max_length = decoder.max_utf8_buffer_length(bytes.len());
        self.pending.reserve(max_length.ok_or(ErrorKind::OutOfMemory)?);
        let (_, bytes_read, _) = decoder.decode_to_string(bytes, &mut self.pending, has_ended);
        stdin.consume(bytes_read);
        if has_ended {
            self.decoder = None;
            // The last line counts even if it has no line ending.
            self.pending.push('\n');
        }
        Ok(())
    }
}
