//! The binary in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{process, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{BINARY, SETTINGS};

/// Waits for a condition, with patience enough for a very busy machine.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..6_000).any(|_| {
        thread::sleep(Duration::from_millis(5));
        holds()
    })
}

pub fn signal(process: u32, name: &str) {
    let command = format!("kill -s {name} {process}");
    assert!(process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    first_settings: String,
}

impl Terminal {
    /// Starts at 80×24, with `home` as both the working folder and the state folder.
    pub fn start(args: &[&str], home: &Path) -> Self {
        Self::start_program(BINARY, args, home)
    }

    pub fn start_program(program: &str, args: &[&str], home: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_settings = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(home);
        command.env("XDG_STATE_HOME", home);
        command.env("TERM", "xterm-256color");
        SETTINGS.iter().for_each(|name| command.env_remove(name));
        let child = pty.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(vt100::Parser::default()));
        let (mut reader, display) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&parser));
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
            first_settings,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The screen, once it has stopped changing.
    pub fn settled(&self) -> String {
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

    /// The column and row of each place where `part` is on the screen.
    pub fn find(&self, part: &str) -> Vec<(usize, usize)> {
        let text = self.settled();
        let places = text.lines().enumerate().flat_map(|(row, line)| {
            line.match_indices(part).map(move |(byte, _)| (line[..byte].chars().count(), row))
        });
        places.collect()
    }

    #[track_caller]
    pub fn see(&mut self, part: &str) -> &mut Self {
        assert!(eventually(|| self.text().contains(part)), "no {part:?} in:\n{}", self.text());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, cols].map(|side| side.try_into().unwrap());
        self.parser.lock().unwrap().screen_mut().set_size(height, width);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn wait(&mut self) -> ExitStatus {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "{}", self.text());
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.first_settings
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
