//! Limits. A test acts as many clients by sending `X-Forwarded-For`, as a local proxy does.

use std::io::{Read, Write};
use std::thread;
use std::time::Duration;

use serde_json::json;
use tungstenite::client::IntoClientRequest;

use crate::server::TestServer;

#[test]
fn slow_and_silent_clients_delay_nobody_and_are_disconnected() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    let mut watcher = server.socket(&game);
    let mut silent = server.socket(&game);
    silent.authenticate(&game.x);
    watcher.until("present", json!({"X": true, "O": false}));
    let slow = ["", "GET /api/ga", "POST /api/games HTTP/1.1\r\ncontent-length: 9\r\n\r\n{"];
    let slow = slow.repeat(20).into_iter().map(|start| {
        let mut stream = server.connect();
        stream.write_all(start.as_bytes()).unwrap();
        (start, stream)
    });
    let slow = Vec::from_iter(slow);

    assert_eq!(server.play(&game, "1,1 2,1 1,2 2,2 1,3")["result"], "X");
    watcher.until("result", json!("X"));

    // After 20 s only the socket that has answered its pings is left.
    for _ in 0..4 {
        server.skip_time(Duration::from_secs(5));
        watcher.answer_next_ping();
    }
    watcher.until("present", json!({"X": false, "O": false}));
    for (start, mut stream) in slow {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert_eq!(reply.contains("too-slow"), start.starts_with("POST"), "{reply}");
    }
}

#[test]
fn a_flood_from_one_address_is_refused_and_harms_no_other() {
    let server = TestServer::new();
    let from = |addresses: &str| {
        let request = format!("GET /api/nothing HTTP/1.1\r\nx-forwarded-for: {addresses}\r\n");
        format!("{request}\r\n").repeat(499) + &request + "connection: close\r\n\r\n"
    };
    // What comes before the proxy's own entry is the client's to make up.
    let floods = (0..40).map(|n| server.raw(&from(&format!("10.0.0.{n}, 192.0.2.1"))));
    let first_refused = floods.into_iter().position(|reply| reply.contains("too-many"));
    assert!(first_refused.is_some_and(|batch| batch >= 4), "{first_refused:?}");
    server.send("/api/games", &[("x-forwarded-for", "192.0.2.2")], "{}").unwrap().ok();
}

#[test]
fn one_address_has_at_most_600_sockets() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    let open = |address: &str| {
        let url = format!("ws://{}{}/socket", server.address, game.path);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        tungstenite::client(request, server.connect()).map_err(|error| error.to_string())
    };
    let _held = Vec::from_iter((0..600).map(|n| open(&format!("2001:db8::{n:x}")).unwrap()));
    assert!(open("2001:db8::ffff").unwrap_err().contains("429"));
    assert!(open("2001:db8:0:1::1").is_ok());
}

#[test]
fn thirty_children_behind_one_address_meet_no_limit() {
    let server = TestServer::new();
    let school = ("x-forwarded-for", "192.0.2.1");
    let child = || {
        for _ in 0..5 {
            let created = server.send("/api/games", &[school], "{}").unwrap().ok();
            let path = format!("/api/games/{}", created["id"].as_str().unwrap());
            let joined = server.send(&format!("{path}/join"), &[school], "{}").unwrap().ok();
            for (number, cell) in (1..).zip("1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1".split(' ')) {
                let seat = if number % 2 == 1 { &created } else { &joined };
                let bearer = format!("Bearer {}", seat["token"].as_str().unwrap());
                let body = json!({"number": number, "move": cell}).to_string();
                let headers = [school, ("authorization", &bearer)];
                server.send(&format!("{path}/moves"), &headers, &body).unwrap().ok();
            }
        }
    };
    thread::scope(|scope| (0..30).for_each(|_| drop(scope.spawn(child))));
}

#[test]
fn huge_headers_are_refused() {
    let reply =
        TestServer::new().raw(&format!("GET / HTTP/1.1\r\nx: {}\r\n\r\n", "x".repeat(40_000)));
    assert!(reply.starts_with("HTTP/1.1 431"), "{reply}");
}
