//! Switches the terminal to full-screen mode, and restores it however the program ends.

use std::io::{self, Stdout};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// The exit status that Rust uses after a panic.
const PANIC_STATUS: i32 = 101;

/// The terminal in raw mode on its alternate screen. It is restored when this value is dropped, or
/// when any thread panics.
pub struct FullScreenTerminal(Terminal<CrosstermBackend<Stdout>>);

impl FullScreenTerminal {
    pub fn enter() -> io::Result<Self> {
        let default_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            default_hook(panic);
            process::exit(PANIC_STATUS);
        }));
        // crossterm must not apply `NO_COLOR` itself, because `--color` can override that variable.
        style::force_color_output(true);
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        set_up_terminal()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw)?;
        Ok(())
    }

    /// Stops the program as Ctrl-Z does, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.resume()
    }

    /// Sets the terminal up again after a suspension, during which the shell may have reset it.
    pub fn resume(&mut self) -> io::Result<()> {
        // Without this, crossterm assumes that raw mode is still on and does not enable it again.
        terminal::disable_raw_mode()?;
        // A new `Terminal` assumes a blank screen, so it redraws everything.
        self.0 = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        set_up_terminal()
    }
}

impl Drop for FullScreenTerminal {
    fn drop(&mut self) {
        restore();
        // ratatui would show the cursor in its own `drop`, and panic if the terminal has closed.
        if self.0.show_cursor().is_err() {
            process::exit(1);
        }
    }
}

fn set_up_terminal() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // An old Windows console has no bracketed paste, so a failure is ignored.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)
}

/// Restores the terminal's normal mode. Each step is tried even if the one before it failed.
fn restore() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The game has no way to fail on request, so this test runs itself in a pseudo-terminal.
    #[test]
    fn the_terminal_is_restored_after_an_error_or_a_panic() {
        if let Ok(exit_path) = std::env::var("NOUGHTS_TEST_WAY_OUT") {
            let _screen = FullScreenTerminal::enter().unwrap();
            if exit_path == "panic" {
                let _ = std::thread::spawn(|| panic!("on purpose")).join();
            }
            return;
        }
        for exit_path in ["early return", "panic"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let settings = pty.master.get_termios();
            let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
            command.args(["--nocapture", "the_terminal_is_restored"]);
            command.env("NOUGHTS_TEST_WAY_OUT", exit_path);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = String::new();
            pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
            assert_eq!(child.wait().unwrap().success(), exit_path != "panic");

            let mut terminal = vt100::Parser::default();
            terminal.process(output.as_bytes());
            let screen = terminal.screen();
            assert!(output.contains("\x1b[?1049h") && !screen.alternate_screen());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(screen.contents().contains("on purpose"), exit_path == "panic");
            assert_eq!(pty.master.get_termios(), settings);
        }
    }
}
