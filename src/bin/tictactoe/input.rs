//! Text as people and their editors produce it: any line ending, UTF-8 or UTF-16.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLine {
    TooLong,
    NotText,
}

/// Reads UTF-8, or whatever a byte-order mark announces, as UTF-8 without the mark.
pub fn decoded<'a>(mut source: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // The decoder waits for three bytes, which would hold up a short first line at a keyboard.
    Ok(match source.fill_buf()?.first() {
        None => Box::new(io::empty()),
        Some(0xef | 0xfe | 0xff) => Box::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
        ),
        Some(_) => Box::new(source),
    })
}

/// The lines of standard input, each as soon as it has arrived.
#[derive(Default)]
pub struct Lines {
    /// Opened by the first read, so that a prompt can come before any waiting.
    bytes: Option<Bytes<BufReader<Box<dyn Read>>>>,
    /// A line is refused as soon as it is too long; its remainder is dropped later.
    in_long_line: bool,
}

impl Lines {
    /// The next line that is not empty, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let bytes = match &mut self.bytes {
            Some(bytes) => bytes,
            None => self.bytes.insert(BufReader::new(decoded(io::stdin().lock())?).bytes()),
        };
        let mut line = Vec::new();
        for byte in bytes {
            match byte? {
                b'\n' | b'\r' if line.is_empty() => self.in_long_line = false,
                b'\n' | b'\r' => break,
                _ if self.in_long_line => {}
                _ if line.len() == LONGEST_LINE => {
                    self.in_long_line = true;
                    return Ok(Some(Err(BadLine::TooLong)));
                }
                byte => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| String::from_utf8(line).or(Err(BadLine::NotText))))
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
