//! What a WebSocket is told, and who is present.

use serde_json::json;

use crate::server::TestServer;

#[test]
fn every_socket_hears_of_moves_and_of_who_is_there() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    let mut watcher = server.socket(&game);
    watcher.until("present", json!({"X": false, "O": false}));
    let [mut x, mut again, mut o] = [(); 3].map(|()| server.socket(&game));
    for (socket, token) in [(&mut x, &game.x), (&mut again, &game.x), (&mut o, &game.o)] {
        socket.authenticate(token);
    }
    watcher.until("present", json!({"X": true, "O": true}));

    server.play(&game, "2,2");
    for socket in [&mut x, &mut o, &mut watcher] {
        socket.until("moves", json!(["2,2"]));
    }
    drop((again, o));
    watcher.until("present", json!({"X": true, "O": false}));
}

#[test]
fn a_socket_that_misbehaves_is_closed_with_the_cause() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    for (message, times, cause) in [
        (r#"{"token":"guess"}"#, 1, "wrong-token"),
        ("hello", 1, "not-json"),
        ("{}", 21, "too-many"),
    ] {
        let mut socket = server.socket(&game);
        (0..times).for_each(|_| socket.0.write(message.into()).unwrap());
        socket.0.flush().unwrap();
        assert_eq!(socket.reason_for_closing().as_deref(), Some(cause));
    }
    server.get(&format!("{}/socket", game.path)).refused(400, "no-socket");
    server.get("/api/games/none/socket").refused(404, "unknown-game");
}

/// The clocks' own tests step the store by hand. This one shows that its thread wakes by itself.
#[test]
fn a_socket_hears_when_time_runs_out() {
    let server = TestServer::new();
    let game = server.game(json!({"clock": {"seconds": 1}}));
    let mut socket = server.socket(&game);
    let started = server.play(&game, "1,1 2,2");
    assert_eq!(started["running"], "X");
    let end = socket.until("result", json!("O"));
    assert_eq!((&end["ending"], &end["clocks"]), (&json!("time"), &json!({"X": 0, "O": 1000})));
}
