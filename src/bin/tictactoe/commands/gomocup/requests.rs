//! What the manager sends. It is read on a thread of its own, so that `END` is heard at any time.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use crate::input::{BadLine, Lines};
use noughts_words::Lang;

/// A script sends `END` together with its other commands, and still wants their replies. A manager
/// that sends it after a silence wants the brain gone, whatever that is doing.
const SILENCE: Duration = Duration::from_millis(40);

const MOST_WAITING: usize = 4096;

/// One more than any board holds, which is enough to make `BOARD` fail.
const MOST_STONES_KEPT: usize = 20 * 20 + 1;

pub enum Request {
    /// The only one that gets no reply. The key is in small letters.
    Info {
        key: String,
        value: String,
    },
    Start(String),
    Restart,
    Takeback(String),
    Begin,
    Turn(String),
    /// The lines up to `DONE`.
    Board(Vec<String>),
    About,
    Unknown,
    /// The reason for an error.
    Unreadable(String),
}

/// A line's first word in capitals, the rest of it, and what is wrong with it.
type Line = (String, String, Option<BadLine>);

/// Ends with `END`, or with the input.
pub fn listen() -> io::Result<Receiver<io::Result<Request>>> {
    let (sender, requests) = mpsc::sync_channel(MOST_WAITING);
    let relay = move || relay(&sender).map_err(|error| sender.send(Err(error))).is_ok();
    thread::Builder::new().spawn(relay)?;
    Ok(requests)
}

fn relay(sender: &SyncSender<io::Result<Request>>) -> io::Result<()> {
    let (mut lines, mut is_in_unknown) = (Lines::new(), false);
    while let Some((name, argument, flaw)) = next(&mut lines)? {
        let request = match (name.as_str(), flaw) {
            // The path in `INFO folder` is in the Windows code page, and may be of any length.
            ("INFO", _) => {
                let (key, value) = split(&argument);
                Request::Info { key: key.to_lowercase(), value: value.into() }
            }
            (_, Some(flaw)) => Request::Unreadable(flaw.cause(Lang::ENGLISH)),
            ("START" | "RECTSTART", _) => Request::Start(argument),
            ("RESTART", _) => Request::Restart,
            ("TAKEBACK", _) => Request::Takeback(argument),
            ("BEGIN", _) => Request::Begin,
            ("TURN", _) => Request::Turn(argument),
            ("BOARD", _) => match board(&mut lines)? {
                Some(board) => board,
                None => break,
            },
            ("ABOUT", _) => Request::About,
            // An unknown command may list cells up to DONE, as SWAP2BOARD does. It gets one reply.
            _ if is_in_unknown && (name == "DONE" || name.starts_with(char::is_numeric)) => {
                is_in_unknown = name != "DONE";
                continue;
            }
            _ => Request::Unknown,
        };
        is_in_unknown = matches!(request, Request::Unknown);
        if sender.send(Ok(request)).is_err() {
            break;
        }
    }
    Ok(())
}

/// `None` at `END`, or at the end of the input.
fn next(lines: &mut Lines) -> io::Result<Option<Line>> {
    let waiting_since = Instant::now();
    while let Some((line, flaw)) = lines.next_as_it_is()? {
        let (name, argument) = split(&line);
        match name.to_uppercase() {
            name if name.is_empty() && flaw.is_none() => {}
            name if name != "END" => return Ok(Some((name, argument.into(), flaw))),
            _ if waiting_since.elapsed() > SILENCE => process::exit(0),
            _ => break,
        }
    }
    Ok(None)
}

/// Reads up to `DONE` even after a bad line, so that one reply answers the whole command.
fn board(lines: &mut Lines) -> io::Result<Option<Request>> {
    let (mut stones, mut first_flaw) = (Vec::new(), None);
    while let Some((name, argument, flaw)) = next(lines)? {
        first_flaw = first_flaw.or(flaw);
        if name == "DONE" {
            let unreadable = |flaw: BadLine| Request::Unreadable(flaw.cause(Lang::ENGLISH));
            return Ok(Some(first_flaw.map_or(Request::Board(stones), unreadable)));
        }
        if stones.len() < MOST_STONES_KEPT {
            stones.push(format!("{name} {argument}"));
        }
    }
    Ok(None)
}

/// The first word, and the rest.
fn split(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim())
}
