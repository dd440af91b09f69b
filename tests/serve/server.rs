//! Runs `tictactoe serve` as a child process.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, mem};

use tempfile::TempDir;

use crate::client::Client;

pub fn program() -> PathBuf {
    env::var_os("TICTACTOE").map_or(env!("CARGO_BIN_EXE_tictactoe").into(), PathBuf::from)
}

/// Runs a server that must exit with `status` at once, and returns its error message.
pub fn startup_error(listen: &str, data: &Path, status: i32) -> String {
    let mut command = assert_cmd::Command::new(program());
    command.args(["serve", "--lang", "en", "--listen", listen, "--data"]).arg(data);
    let ended = command.timeout(Duration::from_secs(60)).assert().code(status);
    String::from_utf8_lossy(&ended.get_output().stderr).into()
}

/// A running server, which dereferences to a client for it. Dropping it kills the server.
pub struct ServerProcess {
    process: Child,
    client: Client,
    /// Holds the database, `live.sqlite`, and the server's standard error, `log`.
    pub folder: TempDir,
    /// What the server printed when it started.
    pub printed: String,
}

impl ServerProcess {
    pub fn new() -> Self {
        Self::start(TempDir::new().unwrap(), Command::new(program()), &[])
    }

    /// `command` is the program, or a wrapper that starts it with the arguments that follow.
    pub fn start(folder: TempDir, mut command: Command, options: &[&str]) -> Self {
        let log_path = folder.path().join("log");
        let log = fs::File::options().append(true).create(true).open(&log_path).unwrap();
        command.args(["serve", "--lang", "en", "--listen", "127.0.0.1:0", "--data"]);
        command.arg(folder.path().join("live.sqlite")).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();

        let mut printed = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        while !printed.contains("Ctrl-C") {
            let length = output.read_line(&mut printed).unwrap();
            assert!(length > 0, "{}", fs::read_to_string(&log_path).unwrap());
        }
        // The first line ends in `http://ADDRESS/`.
        let client = Client::new(printed.split('/').nth(2).unwrap().into());
        Self { process, client, folder, printed }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Ends the server as `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    #[cfg(unix)]
    pub fn send_signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Sends the signal, and waits for the server to exit.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        self.send_signal(signal);
        self.wait_for_exit()
    }

    #[cfg(unix)]
    pub fn wait_for_exit(&mut self) -> std::process::ExitStatus {
        self.process.wait().unwrap()
    }

    /// Kills the server if it still runs, and starts another on the same files.
    pub fn restart(mut self) -> Self {
        self.kill();
        let folder = mem::replace(&mut self.folder, TempDir::new().unwrap());
        Self::start(folder, Command::new(program()), &[])
    }
}

impl Deref for ServerProcess {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.kill();
    }
}
