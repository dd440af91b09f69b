//! Backups that are made while the server runs, and the sample of the current database format.

use std::fs;

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::client::Game;
use crate::server::TestServer;

#[test]
fn another_program_may_back_up_and_checkpoint_the_file_while_the_server_runs() {
    let mut server = TestServer::new();
    let game = server.game(json!({}));
    server.play(&game, "1,1");
    let folder = TempDir::new().unwrap();
    let other_program = Connection::open(server.database_path()).unwrap();
    other_program.execute("VACUUM INTO ?", [folder.path().join("live.sqlite").to_str()]).unwrap();
    other_program.execute_batch("PRAGMA wal_checkpoint").unwrap();
    drop(other_program);
    server.play(&game, "1,1 2,2");
    server.stop().unwrap();

    let restored = TestServer::start(folder, &[]);
    assert_eq!(restored.get(&game.path).ok()["moves"], json!(["1,1"]));
}

#[test]
fn a_database_of_version_2_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("live.sqlite"), include_bytes!("../data/live-2.sqlite")).unwrap();
    let server = TestServer::start(folder, &[]);
    let first = server.get("/api/games/first").ok();
    assert_eq!((&first["result"], &first["next"]), (&json!("O"), &json!("second")));

    let game = Game { path: "/api/games/second".into(), x: "o".repeat(32), o: "x".repeat(32) };
    let second = server.play_move(&game, 3, "1,1").ok();
    assert_eq!(second["moves"], json!(["3,4", "4,4", "1,1"]));
    assert_eq!(second["wins"], json!({"X": 1, "O": 0}));
    assert_eq!(second["clock"], json!({"seconds": 600, "increment": 5}));
}
