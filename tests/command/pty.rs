//! Runs the program in a pseudo-terminal, and emulates the screen that a person would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{process, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{BINARY, DISPLAY_VARIABLES};

/// Polls a condition for at least 30 seconds, which allows for a very busy machine. Returns whether
/// it became true.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    (0..6_000).any(|_| {
        thread::sleep(Duration::from_millis(5));
        condition()
    })
}

/// Sends the signal of this name, such as `INT`, to a process.
pub fn signal(process: u32, name: &str) {
    let command = format!("kill -s {name} {process}");
    assert!(process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

/// A program that is running in a pseudo-terminal. It is killed when this is dropped.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    initial_termios: String,
}

impl Terminal {
    /// Starts at 80×24, with `home` as both the working folder and the state folder.
    pub fn start(args: &[&str], home: &Path) -> Self {
        Self::start_program(BINARY, args, home)
    }

    pub fn start_program(program: &str, args: &[&str], home: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let initial_termios = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(home);
        command.env("XDG_STATE_HOME", home);
        command.env("TERM", "xterm-256color");
        DISPLAY_VARIABLES.iter().for_each(|name| command.env_remove(name));
        let child = pty.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(vt100::Parser::default()));
        let mut reader = pty.master.try_clone_reader().unwrap();
        let display = Arc::clone(&parser);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                display.lock().unwrap().process(&buffer[..count]);
            }
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            child,
            parser,
            initial_termios,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// Returns the screen's text once it has stopped changing.
    pub fn stable_text(&self) -> String {
        let mut seen = Vec::new();
        eventually(|| {
            seen.push(self.text());
            seen.iter().rev().take_while(|&text| Some(text) == seen.last()).count() > 30
        });
        self.text()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn click(&mut self, (column, row): (usize, usize)) -> &mut Self {
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    /// Returns the column and row of each place where `part` is on the screen.
    pub fn find(&self, part: &str) -> Vec<(usize, usize)> {
        let text = self.stable_text();
        let places = text.lines().enumerate().flat_map(|(row, line)| {
            line.match_indices(part).map(move |(byte, _)| (line[..byte].chars().count(), row))
        });
        places.collect()
    }

    #[track_caller]
    pub fn wait_for(&mut self, part: &str) -> &mut Self {
        assert!(eventually(|| self.text().contains(part)), "no {part:?} in:\n{}", self.text());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, cols].map(|side| side.try_into().unwrap());
        self.parser.lock().unwrap().screen_mut().set_size(height, width);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "{}", self.text());
        self.child.wait().unwrap()
    }

    /// Returns whether the terminal's modes are back to what they were before the program started.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.initial_termios
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
