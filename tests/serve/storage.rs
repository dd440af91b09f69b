//! What the database holds after a crash, on a full disk, and after an upgrade.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{fs, thread};

use serde_json::json;
use tempfile::TempDir;

use crate::client::Game;
use crate::server::{ServerProcess, program};

/// On 20×20 with 20 in a row, these moves win for nobody until the last row.
fn cell(number: usize) -> String {
    format!("{},{}", 1 + (number - 1) / 20, 1 + (number - 1) % 20)
}

fn long_game(server: &ServerProcess) -> Game {
    server.game(json!({"size": "20", "win": 20}))
}

#[cfg(unix)]
#[test]
fn a_move_that_got_200_survives_a_kill_in_the_midst_of_play() {
    let mut server = ServerProcess::new();
    let games = [(); 8].map(|()| (long_game(&server), AtomicUsize::new(0)));
    for round in 1..=3 {
        thread::scope(|scope| {
            for (game, confirmed) in &games {
                let server = &server;
                scope.spawn(move || {
                    for number in confirmed.load(SeqCst) + 1..=20 * round + 60 {
                        let token = if number % 2 == 1 { &game.x } else { &game.o };
                        let bearer = format!("Bearer {token}");
                        let body = json!({"number": number, "move": cell(number)}).to_string();
                        let path = format!("{}/moves", game.path);
                        let sent = server.send(&path, &[("authorization", &bearer)], &body);
                        let Some(reply) = sent else { return };
                        reply.ok();
                        confirmed.store(number, SeqCst);
                        if number == 20 * round {
                            server.send_signal("KILL");
                        }
                    }
                });
            }
        });
        server = server.restart();
        for (game, confirmed) in &games {
            let (seen, confirmed) = (server.get(&game.path).ok(), confirmed.load(SeqCst));
            // The move that was under way is there or not, but whole.
            let possible =
                [0, 1].map(|more| json!(Vec::from_iter((1..=confirmed + more).map(cell))));
            assert!(possible.contains(&seen["moves"]), "{confirmed}: {seen}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_an_error_and_loses_nothing() {
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 400; exec "$0" "$@""#]).arg(program());
    let server = ServerProcess::start(TempDir::new().unwrap(), limited, &[]);
    let game = long_game(&server);
    let mut socket = server.socket(&game);
    let refused =
        (1..300).find(|&number| server.play_move(&game, number, &cell(number)).status != 200);
    let number = refused.unwrap();
    let made = json!(Vec::from_iter((1..number).map(cell)));

    server.play_move(&game, number, &cell(number)).refused(507, "cannot-store");
    server.post("/api/games", "", json!({})).refused(507, "cannot-store");
    assert_eq!(server.get(&game.path).ok()["moves"], made);
    socket.authenticate(&game.x);
    let told = std::iter::repeat_with(|| socket.0.read().unwrap().to_string());
    let told = told.into_iter().find(|text| text.contains(r#""present":{"X":true"#)).unwrap();
    assert!(told.contains(&made.to_string()), "{told}");

    let server = server.restart();
    assert_eq!(server.get(&game.path).ok()["moves"], made);
    server.play_move(&game, number, &cell(number)).ok();
}

#[test]
fn no_token_is_stored_or_logged() {
    let mut server = ServerProcess::new();
    let game = server.game(json!({}));
    server.play(&game, "1,1 2,2");
    server.kill();
    let files = fs::read_dir(server.folder.path()).unwrap();
    let all: Vec<u8> = files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    let all = String::from_utf8_lossy(&all) + &*server.printed;
    assert!(all.contains(game.path.rsplit('/').next().unwrap()));
    assert!(!all.contains(&game.x) && !all.contains(&game.o));
}

/// The file has one game last changed in 1970, and two that say 2200 so that they stay.
#[test]
fn a_database_of_version_1_opens_whole_less_its_old_games() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("live.sqlite"), include_bytes!("../data/live-1.sqlite")).unwrap();
    let server = ServerProcess::start(folder, Command::new(program()), &[]);
    server.get("/api/games/old").refused(404, "unknown-game");
    let first = server.get("/api/games/first").ok();
    assert_eq!((&first["result"], &first["next"]), (&json!("O"), &json!("second")));

    let game = Game { path: "/api/games/second".into(), x: "o".repeat(32), o: "x".repeat(32) };
    let second = server.get(&game.path).ok();
    assert_eq!(
        [&second["size"], &second["win"], &second["rule"]],
        [&json!("6x7"), &json!(4), &json!("exact")]
    );
    assert_eq!(second["wins"], json!({"X": 1, "O": 0}));
    assert_eq!(second["clock"], json!({"seconds": 600, "increment": 5}));
    let agreed = server.act(&game, &game.x, "answer", json!({"to": "takeback", "yes": true})).ok();
    assert_eq!(agreed["moves"], json!(["3,4"]));
    server.play_move(&game, 2, "1,1").ok();
}
