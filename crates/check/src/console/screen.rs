//! Turns terminal output into the lines that a person sees, without colours, and keeping cleared
//! screens.

use std::num::NonZero;

use crate::sandbox::{COLUMNS, ROWS};

/// Of a longer reply, only this many bytes are read.
const MAX_BYTES: usize = 16 << 10;
const MAX_LINES: usize = 150;
/// Longer runs of blank lines are shortened, since some programs clear the screen by printing them.
const MAX_BLANK_LINES: usize = 4;

const ESCAPE: u8 = 0x1b;

/// The escape sequences that clear the screen.
const CLEARING: [&[u8]; 6] =
    [b"\x1b[2J", b"\x1b[H\x1b[J", b"\x1b[H\x1b[0J", b"\x1b[1;1H\x1b[0J", b"\x1bc", b"\x1b[?1049l"];

/// The state of the terminal's screen between replies.
#[derive(Default)]
pub struct Screen {
    /// The output since the screen was last cleared.
    page: Vec<u8>,
}

impl Screen {
    /// Returns the lines that `output` shows, including those that it clears again. If it moves the
    /// cursor back to change earlier lines, the whole screen is returned.
    pub fn show(&mut self, output: &[u8], is_endless: bool) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), shortened(output, is_endless));
        loop {
            let clearing = find_clearing(rest);
            let part = &rest[..clearing.map_or(rest.len(), |(start, _)| start)];
            self.page.extend(part);
            if has_text(part) {
                lines.extend(if goes_back(part) {
                    draw(&self.page, true)
                } else {
                    draw(part, false)
                });
            }
            let Some((_, end)) = clearing else { break };
            (rest, self.page) = (&rest[end..], Vec::new());
        }
        let mut blanks = 0;
        lines.retain(|line| {
            blanks = if line.is_empty() { blanks + 1 } else { 0 };
            blanks <= MAX_BLANK_LINES
        });
        lines.split_off(lines.len().saturating_sub(MAX_LINES))
    }
}

/// Returns the start of endless output, and the end of any other that is too long. It is cut between
/// lines, since half a line would look like a message of its own.
fn shortened(output: &[u8], is_endless: bool) -> &[u8] {
    let is_line_end = |&byte: &u8| byte == b'\n';
    if output.len() <= MAX_BYTES {
        output
    } else if is_endless {
        &output[..output[..MAX_BYTES].iter().rposition(is_line_end).unwrap_or(MAX_BYTES)]
    } else {
        let end = &output[output.len() - MAX_BYTES..];
        &end[end.iter().position(is_line_end).unwrap_or(0)..]
    }
}

fn escapes(output: &[u8]) -> impl Iterator<Item = usize> {
    (0..output.len()).filter(|&place| output[place] == ESCAPE)
}

fn find_clearing(output: &[u8]) -> Option<(usize, usize)> {
    escapes(output).find_map(|start| {
        let found = CLEARING.iter().find(|clearing| output[start..].starts_with(clearing))?;
        Some((start, start + found.len()))
    })
}

fn has_text(output: &[u8]) -> bool {
    anstream::adapter::strip_bytes(output).flatten().any(|byte| !byte.is_ascii_whitespace())
}

/// Whether the cursor is sent up, or to a place of its own, and something is written there.
fn goes_back(output: &[u8]) -> bool {
    escapes(output).any(|start| {
        let mut rest = output[start + 1..].iter();
        rest.next() == Some(&b'[')
            && rest
                .find(|byte| byte.is_ascii_alphabetic())
                .is_some_and(|last| b"AFHdf".contains(last))
            && has_text(rest.as_slice())
    })
}

fn draw(output: &[u8], is_whole_screen: bool) -> Vec<String> {
    // An empty cell is often a NUL, which Windows shows as a space. Bytes that are not UTF-8 are
    // usually box characters from a Windows code page.
    let text = String::from_utf8_lossy(output).replace('\0', " ").replace('\u{fffd}', "¤");
    let text = text.replace('\u{fe0f}', "");
    let text = if text.contains(|sign: char| sign.is_control() && !"\r\n".contains(sign)) {
        let needed = NonZero::<u16>::MIN.saturating_add(text.lines().count().min(1_000) as u16 + 1);
        let rows = if is_whole_screen { ROWS } else { needed };
        let mut terminal = vt100::Parser::new(rows, COLUMNS, 0);
        terminal.process(text.as_bytes());
        terminal.screen().contents()
    } else {
        text
    };
    let last_written = |line: &str| line.trim_end().rsplit('\r').next().unwrap_or_default().into();
    text.trim_end().lines().map(last_written).collect()
}
