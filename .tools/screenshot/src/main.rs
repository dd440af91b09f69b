//! Starts the full-screen game in a pseudo-terminal, asks for a hint, and prints the screen as SVG.
//!
//! ```sh
//! cargo build && cargo run -p noughts-screenshot target/debug/tictactoe > docs/screen.svg
//! ```

mod svg;

use std::error::Error;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, fs, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const GAME_ARGS: &[&str] =
    &["--tui", "--lang", "en", "--color", "always", "-o", "medium", "--moves", "1,1 1,2 2,2 3,3"];

/// The screen is complete when the game has written nothing for this long.
const QUIET_TIME: Duration = Duration::from_millis(500);

/// The longest wait for the game to write something, which allows for a very busy machine.
const TIMEOUT: Duration = Duration::from_secs(30);

fn main() -> Result<(), Box<dyn Error>> {
    let program = env::args_os().nth(1).ok_or("give the path of the program tictactoe")?;
    // The game saves itself, and must not replace the developer's own last game.
    let state_folder = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(fs::canonicalize(program)?);
    command.args(GAME_ARGS);
    command.env("TERM", "xterm-256color");
    command.env("XDG_STATE_HOME", state_folder.path());
    command.env("APPDATA", state_folder.path());

    let pty = native_pty_system().openpty(PtySize::default())?;
    let mut game = pty.slave.spawn_command(command)?;
    let mut keyboard = pty.master.take_writer()?;
    let output = read_in_background(pty.master.try_clone_reader()?);
    let mut terminal = vt100::Parser::default();

    wait_for("X's turn", &output, &mut terminal)?;
    keyboard.write_all(b"t")?;
    wait_for("Hint", &output, &mut terminal)?;
    print!("{}", svg::draw_screen(terminal.screen()));

    keyboard.write_all(b"q")?;
    game.wait()?;
    Ok(())
}

/// Reads on another thread, since a pseudo-terminal cannot be read with a timeout.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Feeds the game's output to `terminal`, until that shows `text` and has stopped changing.
fn wait_for(
    text: &str,
    output: &Receiver<Vec<u8>>,
    terminal: &mut vt100::Parser,
) -> Result<(), String> {
    while !terminal.screen().contents().contains(text) {
        let bytes =
            output.recv_timeout(TIMEOUT).map_err(|_| format!("the game never showed {text}"))?;
        terminal.process(&bytes);
    }
    while let Ok(bytes) = output.recv_timeout(QUIET_TIME) {
        terminal.process(&bytes);
    }
    Ok(())
}
