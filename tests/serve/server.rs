//! A server of the test's own, and the ways to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);

pub fn program() -> PathBuf {
    env::var_os("TICTACTOE").map_or(env!("CARGO_BIN_EXE_tictactoe").into(), PathBuf::from)
}

pub struct Server {
    process: Child,
    pub folder: TempDir,
    pub address: String,
    pub printed: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

/// A game that both have joined, and their tokens.
pub struct Game {
    pub path: String,
    pub x: String,
    pub o: String,
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Server {
    pub fn new() -> Self {
        Self::on(TempDir::new().unwrap(), Command::new(program()))
    }

    /// `command` is the program, or something that starts it.
    pub fn on(folder: TempDir, command: Command) -> Self {
        Self::with_options(folder, command, &[])
    }

    pub fn with_options(folder: TempDir, mut command: Command, options: &[&str]) -> Self {
        let log = fs::File::options().append(true).create(true).open(folder.path().join("log"));
        command.args(["serve", "--lang", "en", "--listen", "127.0.0.1:0", "--data"]);
        command.arg(folder.path().join("live.sqlite")).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap();
        let mut printed = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        while !printed.contains("Ctrl-C") {
            let log = || fs::read_to_string(folder.path().join("log")).unwrap();
            assert!(output.read_line(&mut printed).unwrap() > 0, "{}", log());
        }
        let address = printed.split('/').nth(2).unwrap().into();
        let settings = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = settings.timeout_global(Some(PATIENCE)).build().into();
        Self { process, folder, address, printed, agent }
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends the signal, and waits for the server to exit.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        let script = format!("kill -{signal} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self.process.wait().unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn restart(mut self) -> Self {
        self.kill();
        let folder = std::mem::replace(&mut self.folder, TempDir::new().unwrap());
        Self::on(folder, Command::new(program()))
    }

    /// `None` if the server is gone.
    pub fn send(&self, path: &str, headers: &[(&str, &str)], body: &str) -> Option<Reply> {
        let request = self.agent.post(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        Reply::of(request.send(body).ok()?)
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> Reply {
        let bearer = format!("Bearer {token}");
        let headers = [("authorization", &*bearer)];
        self.send(path, &headers[..usize::from(!token.is_empty())], &body.to_string()).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::of(self.agent.get(format!("http://{}{path}", self.address)).call().unwrap()).unwrap()
    }

    pub fn game(&self, order: Value) -> Game {
        let made = self.post("/api/games", "", order).ok();
        let path = format!("/api/games/{}", made["id"].as_str().unwrap());
        let joined = self.post(&format!("{path}/join"), "", json!({})).ok();
        let [x, o] = [made, joined].map(|seat| seat["token"].as_str().unwrap().into());
        Game { path, x, o }
    }

    pub fn act(&self, game: &Game, token: &str, deed: &str, body: Value) -> Reply {
        self.post(&format!("{}/{deed}", game.path), token, body)
    }

    pub fn make(&self, game: &Game, number: usize, cell: &str) -> Reply {
        let token = if number % 2 == 1 { &game.x } else { &game.o };
        self.act(game, token, "moves", json!({"number": number, "move": cell}))
    }

    /// From the first move on. Returns how the game stands.
    pub fn play(&self, game: &Game, moves: &str) -> Value {
        let made = (1..).zip(moves.split(' ')).map(|(number, cell)| self.make(game, number, cell));
        made.map(Reply::ok).fold(Value::Null, |_, last| last)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// All that comes back, until the server hangs up.
    pub fn raw(&self, request: &str) -> String {
        let (mut stream, mut reply) = (self.connect(), Vec::new());
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut reply);
        String::from_utf8_lossy(&reply).into()
    }

    pub fn socket(&self, game: &Game) -> Socket {
        let url = format!("ws://{}{}/socket", self.address, game.path);
        Socket(tungstenite::client(url, self.connect()).unwrap().0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Reply {
    fn of(mut response: ureq::http::Response<ureq::Body>) -> Option<Self> {
        let text = response.body_mut().read_to_string().ok()?;
        let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Some(Self { status: response.status().as_u16(), body })
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub fn refused(self, status: u16, cause: &str) -> String {
        assert_eq!((self.status, &self.body["cause"]), (status, &json!(cause)), "{}", self.body);
        self.body["error"].as_str().unwrap().into()
    }
}

impl Socket {
    pub fn claim(&mut self, token: &str) {
        self.0.send(json!({"token": token}).to_string().into()).unwrap();
    }

    /// The first standing in which `key` has this value, of the next few.
    #[track_caller]
    pub fn until(&mut self, key: &str, value: Value) -> Value {
        for _ in 0..12 {
            if let Message::Text(text) = self.0.read().unwrap() {
                let standing: Value = serde_json::from_str(&text).unwrap();
                if standing[key] == value {
                    return standing;
                }
            }
        }
        panic!("{key} never became {value}")
    }

    /// Reads on until the server closes it, and gives the reason.
    pub fn reason_for_closing(&mut self) -> Option<String> {
        loop {
            if let Message::Close(frame) = self.0.read().ok()? {
                return frame.map(|frame| frame.reason.to_string());
            }
        }
    }
}
