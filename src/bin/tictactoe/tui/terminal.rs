//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Stdout};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// The status with which Rust itself ends after a panic.
const PANIC_STATUS: i32 = 101;

/// The terminal is restored when this is dropped, or when any thread panics.
pub struct FullScreen(Terminal<CrosstermBackend<Stdout>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            process::exit(PANIC_STATUS);
        }));
        // Whether to use colour is decided in one place, and that is not crossterm.
        style::force_color_output(true);
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        take_over()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    /// Stops the program as Ctrl-Z does, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.take_back()
    }

    /// After any stop, the shell may have reset the terminal and written over the screen.
    pub fn take_back(&mut self) -> io::Result<()> {
        // Or else crossterm believes that the terminal is still raw, and leaves it alone.
        terminal::disable_raw_mode()?;
        // A new one knows that the screen is blank, and so draws all of it.
        self.0 = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        take_over()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
        // Or else ratatui tries to, and panics if the terminal has gone.
        if self.0.show_cursor().is_err() {
            process::exit(1);
        }
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // An old Windows console has no such mode.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)
}

/// Each step is tried even if the one before it failed.
pub fn restore() {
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
        if let Ok(way_out) = std::env::var("NOUGHTS_TEST_WAY_OUT") {
            let _screen = FullScreen::enter().unwrap();
            if way_out == "panic" {
                let _ = std::thread::spawn(|| panic!("on purpose")).join();
            }
            return;
        }
        for way_out in ["early return", "panic"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let settings = pty.master.get_termios();
            let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
            command.args(["--nocapture", "the_terminal_is_restored"]);
            command.env("NOUGHTS_TEST_WAY_OUT", way_out);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = String::new();
            pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
            assert_eq!(child.wait().unwrap().success(), way_out != "panic");

            let mut terminal = vt100::Parser::default();
            terminal.process(output.as_bytes());
            let screen = terminal.screen();
            assert!(output.contains("\x1b[?1049h") && !screen.alternate_screen());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(screen.contents().contains("on purpose"), way_out == "panic");
            assert_eq!(pty.master.get_termios(), settings);
        }
    }
}
