//! A client for the API, with assertions on its replies. The tests in `tests/serve` use it too.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Client {
    /// The server's host and port.
    pub address: String,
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

impl Client {
    pub fn new(address: String) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { address, agent: config.timeout_global(Some(TIMEOUT)).build().into() }
    }

    /// Sends a POST request. Returns `None` if the server is gone.
    pub fn send(&self, path: &str, headers: &[(&str, &str)], body: &str) -> Option<Reply> {
        let mut request = self.agent.post(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        Reply::of(request.send(body).ok()?)
    }

    /// An empty `token` sends no `Authorization` header.
    pub fn post(&self, path: &str, token: &str, body: Value) -> Reply {
        let bearer = format!("Bearer {token}");
        let headers = if token.is_empty() { vec![] } else { vec![("authorization", &*bearer)] };
        self.send(path, &headers, &body.to_string()).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::of(self.agent.get(format!("http://{}{path}", self.address)).call().unwrap()).unwrap()
    }

    /// Creates a game with these options, and joins it.
    pub fn game(&self, options: Value) -> Game {
        let created = self.post("/api/games", "", options).ok();
        let path = format!("/api/games/{}", created["id"].as_str().unwrap());
        let joined = self.post(&format!("{path}/join"), "", json!({})).ok();
        let [x, o] = [created, joined].map(|seat| seat["token"].as_str().unwrap().into());
        Game { path, x, o }
    }

    pub fn act(&self, game: &Game, token: &str, route: &str, body: Value) -> Reply {
        self.post(&format!("{}/{route}", game.path), token, body)
    }

    pub fn play_move(&self, game: &Game, number: usize, cell: &str) -> Reply {
        let token = if number % 2 == 1 { &game.x } else { &game.o };
        self.act(game, token, "moves", json!({"number": number, "move": cell}))
    }

    /// Plays `moves`, numbered from the game's first, and returns the game's state.
    pub fn play(&self, game: &Game, moves: &str) -> Value {
        let mut state = Value::Null;
        for (number, cell) in (1..).zip(moves.split(' ')) {
            state = self.play_move(game, number, cell).ok();
        }
        state
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream
    }

    /// Sends `request` as it is, and returns all that arrives until the server disconnects.
    pub fn raw(&self, request: &str) -> String {
        let mut stream = self.connect();
        let mut reply = Vec::new();
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut reply);
        String::from_utf8_lossy(&reply).into()
    }

    pub fn socket(&self, game: &Game) -> Socket {
        let url = format!("ws://{}{}/socket", self.address, game.path);
        Socket(tungstenite::client(url, self.connect()).unwrap().0)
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
    pub fn authenticate(&mut self, token: &str) {
        self.0.send(json!({"token": token}).to_string().into()).unwrap();
    }

    /// Returns the first state in which `key` has this value, which must be among the next few.
    #[track_caller]
    pub fn until(&mut self, key: &str, value: Value) -> Value {
        for _ in 0..12 {
            if let Message::Text(text) = self.0.read().unwrap() {
                let state: Value = serde_json::from_str(&text).unwrap();
                if state[key] == value {
                    return state;
                }
            }
        }
        panic!("{key} never became {value}")
    }

    /// Reads on until a ping arrives, and answers it.
    pub fn answer_next_ping(&mut self) {
        while !self.0.read().unwrap().is_ping() {}
        self.0.flush().unwrap();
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
