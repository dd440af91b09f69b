//! Seats, moves, takebacks and rematches, through the routes.

use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};

use crate::client::Game;
use crate::server::TestServer;

#[test]
fn the_first_to_join_has_the_other_seat_and_no_token_is_ever_shown() {
    let server = TestServer::new();
    let created = server.post("/api/games", "", json!({"side": "O"})).ok();
    assert_eq!(created["side"], "O");
    let path = format!("/api/games/{}", created["id"].as_str().unwrap());
    // A link preview sends only GET, which must not take the seat.
    server.get(&format!("{path}/join")).refused(405, "wrong-method");
    assert_eq!(server.get(&path).ok()["seated"], json!({"X": false, "O": true}));

    let joined = server.post(&format!("{path}/join"), "", json!({})).ok();
    assert_eq!(joined["side"], "X");
    server.post(&format!("{path}/join"), "", json!({})).refused(409, "seats-taken");
    let seen = server.get(&path).ok();
    assert_eq!((&seen["moves"], &seen["result"]), (&json!([]), &Value::Null));
    assert!(!seen.to_string().contains("token"));
    assert_ne!(created["token"], joined["token"]);
}

#[test]
fn a_seat_whose_reply_was_lost_is_given_again_to_the_same_token() {
    let server = TestServer::new();
    let created = server.post("/api/games", "", json!({})).ok();
    let join = format!("/api/games/{}/join", created["id"].as_str().unwrap());
    server.post(&join, "", json!({"token": "secret"})).refused(422, "bad-value");
    for _ in 0..2 {
        assert_eq!(server.post(&join, "", json!({"token": "a".repeat(32)})).ok()["side"], "O");
    }
    server.post(&join, "", json!({"token": "b".repeat(32)})).refused(409, "seats-taken");
}

#[test]
fn every_rule_is_judged() {
    let server = TestServer::new();
    for (options, moves, result) in [
        (json!({}), "1,1 2,1 1,2 2,2 1,3", json!("X")),
        (json!({}), "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1", json!("draw")),
        (json!({"rule": "misere"}), "1,1 2,1 1,2 2,2 1,3", json!("O")),
        // The fourth X takes 1,1 away, so the row is not complete, and the cell is free.
        (json!({"rule": "vanishing"}), "1,1 2,1 1,2 2,2 3,3 3,1 1,3 1,1", Value::Null),
        (json!({"size": "15"}), "1,1 9,1 1,2 9,2 1,3 9,3 1,4 9,4 15,15 9,5", json!("O")),
        (json!({"size": "4x20", "win": 3}), "4,20 1,1 3,19 1,2 2,18", json!("X")),
        (json!({"size": 6, "win": 3, "rule": "exact"}), "1,1 6,1 1,2 6,3 1,4 6,5 1,3", Value::Null),
    ] {
        let game = server.game(options);
        server.play(&game, moves);
        let seen = server.get(&game.path).ok();
        assert_eq!(seen["moves"], json!(Vec::from_iter(moves.split(' '))));
        assert_eq!(seen["result"], result, "{moves}");
    }
}

#[test]
fn a_refusal_has_its_status_and_cause_and_changes_nothing() {
    let server = TestServer::new();
    let (game, other) = (server.game(json!({})), server.game(json!({})));
    let before = server.play(&game, "2,2");
    let second = || json!({"number": 2, "move": "1,1"});
    for (token, body, status, cause) in [
        ("", second(), 401, "no-token"),
        (&other.o, second(), 403, "wrong-token"),
        (&game.x, second(), 409, "out-of-turn"),
        (&game.o, json!({"number": 4, "move": "1,1"}), 409, "out-of-turn"),
        (&game.o, json!({"number": 1, "move": "2,2"}), 409, "out-of-turn"),
        (&game.x, json!({"number": 1, "move": "1,1"}), 409, "out-of-turn"),
        (&game.o, json!({"number": 2, "move": "2,2"}), 409, "illegal-move"),
        (&game.o, json!({"number": 2, "move": "4,1"}), 409, "illegal-move"),
        (&game.o, json!({"number": 2, "move": "middle"}), 422, "bad-value"),
        (&game.o, json!({"number": 0, "move": "1,1"}), 422, "bad-value"),
        (&game.o, json!({"number": "2", "move": "1,1"}), 422, "bad-value"),
        (&game.o, json!({"move": "1,1"}), 422, "bad-value"),
        (&game.o, json!([2, "1,1"]), 400, "not-json"),
        (&game.o, json!({"number": 2, "move": " ".repeat(2000)}), 413, "too-large"),
    ] {
        server.act(&game, token, "moves", body).refused(status, cause);
    }
    server.send(&format!("{}/moves", game.path), &[], "{").unwrap().refused(400, "not-json");
    server.post("/api/games/none/moves", "", second()).refused(404, "unknown-game");
    server.get("/api/games/%ff").refused(404, "unknown-game");
    server.get("/api/nothing").refused(404, "unknown-route");
    assert_eq!(server.get(&game.path).ok(), before);
}

#[test]
fn a_request_that_names_a_version_applies_once_and_only_to_that_version() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    for (token, route, mut body) in [
        (&game.x, "moves", json!({"number": 1, "move": "2,2"})),
        (&game.x, "ask", json!({"for": "takeback"})),
        (&game.o, "answer", json!({"to": "takeback", "yes": true})),
        (&game.o, "resign", json!({})),
        (&game.o, "ask", json!({"for": "rematch"})),
        (&game.x, "answer", json!({"to": "rematch", "yes": true})),
    ] {
        let before = server.get(&game.path).ok();
        let version = before["version"].as_u64().unwrap();
        for other in [version - 1, version + 1] {
            body["version"] = json!(other);
            server.act(&game, token, route, body.clone()).refused(409, "outdated");
            server.act(&game, "guess", route, body.clone()).refused(403, "wrong-token");
        }
        assert_eq!(server.get(&game.path).ok(), before);

        body["version"] = json!(version);
        let after = server.act(&game, token, route, body.clone()).ok();
        assert_eq!(after["version"], version + 1);
        server.act(&game, token, route, body).refused(409, "outdated");
        assert_eq!(server.get(&game.path).ok(), after);
    }
}

#[test]
fn a_bad_option_is_refused_by_the_name_of_its_key() {
    let server = TestServer::new();
    for (options, key) in [
        (json!({"size": "21"}), "size"),
        (json!({"size": -1}), "size"),
        (json!({"win": 4}), "win"),
        (json!({"rule": "renju"}), "rule"),
        (json!({"size": "15", "rule": "vanishing"}), "rule"),
        (json!({"side": "Y"}), "side"),
        (json!({"clock": {"seconds": 0}}), "clock.seconds"),
        (json!({"clock": {"seconds": 60, "increment": 4_000_000_000_u32}}), "clock.increment"),
        (json!({"clok": {}}), "clok"),
    ] {
        let error = server.post("/api/games", "", options).refused(422, "bad-value");
        assert!(error.starts_with(key), "{error}");
    }
    assert_eq!(server.send("/api/games", &[], "").unwrap().ok()["game"]["size"], "3x3");
}

#[test]
fn the_same_move_again_is_fine_also_when_the_game_is_over() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    let end = server.play(&game, "1,1 2,1 1,2 2,2 1,3");
    assert_eq!(server.play(&game, "1,1 2,1 1,2 2,2 1,3"), end);
    server.play_move(&game, 6, "2,3").refused(409, "not-now");
}

#[test]
fn of_moves_sent_at_once_exactly_one_counts() {
    let (server, start) = (TestServer::new(), Barrier::new(9));
    for _ in 0..10 {
        let game = server.game(json!({}));
        let (server, game, start) = (&server, &game, &start);
        let cells = Vec::from_iter((0..9).map(|n| format!("{},{}", 1 + n / 3, 1 + n % 3)));
        let counted: Vec<&String> = thread::scope(|scope| {
            let tries = Vec::from_iter(cells.iter().map(|cell| {
                scope.spawn(move || {
                    start.wait();
                    (server.play_move(game, 1, cell).status == 200).then_some(cell)
                })
            }));
            tries.into_iter().filter_map(|sent| sent.join().unwrap()).collect()
        });
        assert_eq!(counted.len(), 1);
        assert_eq!(server.get(&game.path).ok()["moves"], json!(counted));
    }
}

#[test]
fn a_move_is_taken_back_only_if_the_other_agrees() {
    let server = TestServer::new();
    let game = server.game(json!({}));
    let ask = |token| server.act(&game, token, "ask", json!({"for": "takeback"}));
    let answer =
        |token, yes| server.act(&game, token, "answer", json!({"to": "takeback", "yes": yes}));
    server.play(&game, "1,1");
    ask(&game.o).refused(409, "not-now");
    answer(&game.o, true).refused(409, "not-now");

    ask(&game.x).ok();
    answer(&game.x, true).refused(409, "not-now");
    let declined = answer(&game.o, false).ok();
    assert_eq!(declined["asked"], json!({"by": "X", "for": "takeback", "declined": true}));
    answer(&game.o, true).refused(409, "not-now");

    // A move cancels the request.
    ask(&game.x).ok();
    assert_eq!(server.play(&game, "1,1 2,2 3,3 1,2")["asked"], Value::Null);
    ask(&game.x).ok();
    ask(&game.o).refused(409, "not-now");
    assert_eq!(answer(&game.o, true).ok()["moves"], json!(["1,1", "2,2"]));
    ask(&game.o).ok();
    assert_eq!(answer(&game.x, true).ok()["moves"], json!(["1,1"]));
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let server = TestServer::new();
    let game = server.game(json!({"size": "4", "win": 3, "clock": {"seconds": 600}}));
    let ask = |game: &Game, token: &str| server.act(game, token, "ask", json!({"for": "rematch"}));
    ask(&game, &game.x).refused(409, "not-now");
    server.play(&game, "1,1 2,1 1,2 2,2 1,3");
    assert_eq!(ask(&game, &game.x).ok()["next"], Value::Null);
    let next = ask(&game, &game.o).ok()["next"].clone();
    assert_eq!(ask(&game, &game.x).ok()["next"], next);

    let path = format!("/api/games/{}", next.as_str().unwrap());
    let rematch = Game { path, x: game.o, o: game.x };
    let begun = server.play(&rematch, "4,4");
    assert_eq!(begun["clocks"], json!({"X": 600_000, "O": 600_000}));
    assert_eq!((&begun["win"], &begun["wins"]), (&json!(3), &json!({"X": 0, "O": 1})));
    let end = server.act(&rematch, &rematch.x, "resign", json!({})).ok();
    assert_eq!((&end["result"], &end["ending"]), (&json!("O"), &json!("resignation")));
    assert_eq!(end["wins"], json!({"X": 0, "O": 2}));
    server.act(&rematch, &rematch.o, "resign", json!({})).refused(409, "not-now");
}
