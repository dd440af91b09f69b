//! Reads the Gomocup manager's commands on a separate thread, so that `END` can interrupt a search.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use crate::input::{InputLines, LineError};
use noughts_i18n::Lang;

/// If `END` arrives after at least this long without input, the process exits at once, as a manager
/// expects. A script sends `END` together with its other commands, and still gets their replies.
const IDLE_TIME_BEFORE_EXIT: Duration = Duration::from_millis(40);

const MAX_QUEUED_REQUESTS: usize = 4096;

/// `BOARD` keeps at most this many stones. It is one more than the largest board holds, so a longer
/// list still fails.
const MAX_STONES: usize = 20 * 20 + 1;

/// A command of the Gomocup protocol, with its argument still as text.
pub enum GomocupRequest {
    /// A setting, with its key in lower case. This is the only command that gets no reply.
    Info {
        key: String,
        value: String,
    },
    Start(String),
    Restart,
    Takeback(String),
    Begin,
    Turn(String),
    /// A whole position, as one line for each stone.
    Board(Vec<String>),
    About,
    Unknown,
    /// A line that was too long or was not text, with the reason to send after `ERROR`.
    Unreadable(String),
}

/// A line of input, split into a command and its argument.
struct CommandLine {
    /// The first word, in upper case.
    name: String,
    argument: String,
    error: Option<LineError>,
}

/// Starts the thread that reads requests. The channel closes at `END` or at the end of the input.
pub fn spawn_reader() -> io::Result<Receiver<io::Result<GomocupRequest>>> {
    let (sender, requests) = mpsc::sync_channel(MAX_QUEUED_REQUESTS);
    thread::Builder::new().spawn(move || {
        if let Err(error) = read_requests(&sender) {
            // Sending fails only if the main thread has already stopped listening.
            let _ = sender.send(Err(error));
        }
    })?;
    Ok(requests)
}

fn read_requests(sender: &SyncSender<io::Result<GomocupRequest>>) -> io::Result<()> {
    let mut lines = InputLines::new();
    let mut is_in_unknown_command = false;
    while let Some(CommandLine { name, argument, error }) = read_line(&mut lines)? {
        let request = match (name.as_str(), error) {
            // The path in `INFO folder` is in the Windows code page, and may be of any length.
            ("INFO", _) => {
                let (key, value) = split_first_word(&argument);
                GomocupRequest::Info { key: key.to_lowercase(), value: value.into() }
            }
            (_, Some(error)) => GomocupRequest::Unreadable(error.message(Lang::ENGLISH)),
            ("START" | "RECTSTART", _) => GomocupRequest::Start(argument),
            ("RESTART", _) => GomocupRequest::Restart,
            ("TAKEBACK", _) => GomocupRequest::Takeback(argument),
            ("BEGIN", _) => GomocupRequest::Begin,
            ("TURN", _) => GomocupRequest::Turn(argument),
            ("BOARD", _) => match read_board(&mut lines)? {
                Some(board) => board,
                None => break,
            },
            ("ABOUT", _) => GomocupRequest::About,
            // An unknown command may list cells up to DONE, as SWAP2BOARD does. It gets one reply.
            _ if is_in_unknown_command
                && (name == "DONE" || name.starts_with(char::is_numeric)) =>
            {
                is_in_unknown_command = name != "DONE";
                continue;
            }
            _ => GomocupRequest::Unknown,
        };
        is_in_unknown_command = matches!(request, GomocupRequest::Unknown);
        if sender.send(Ok(request)).is_err() {
            break;
        }
    }
    Ok(())
}

/// Reads the next line that is not blank. Returns `None` at `END` or at the end of the input.
fn read_line(lines: &mut InputLines) -> io::Result<Option<CommandLine>> {
    let waiting_since = Instant::now();
    while let Some((line, error)) = lines.next_lossy()? {
        let (name, argument) = split_first_word(&line);
        match name.to_uppercase() {
            name if name.is_empty() && error.is_none() => {}
            name if name != "END" => {
                return Ok(Some(CommandLine { name, argument: argument.into(), error }));
            }
            _ if waiting_since.elapsed() > IDLE_TIME_BEFORE_EXIT => process::exit(0),
            _ => break,
        }
    }
    Ok(None)
}

/// Reads up to `DONE` even after a bad line, so that one reply answers the whole command.
fn read_board(lines: &mut InputLines) -> io::Result<Option<GomocupRequest>> {
    let mut stones = Vec::new();
    let mut first_error = None;
    while let Some(CommandLine { name, argument, error }) = read_line(lines)? {
        first_error = first_error.or(error);
        if name == "DONE" {
            let unreadable =
                |error: LineError| GomocupRequest::Unreadable(error.message(Lang::ENGLISH));
            return Ok(Some(first_error.map_or(GomocupRequest::Board(stones), unreadable)));
        }
        if stones.len() < MAX_STONES {
            stones.push(format!("{name} {argument}"));
        }
    }
    Ok(None)
}

fn split_first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim())
}
