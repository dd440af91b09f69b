//! Stopping the server, restoring a backup, and files that are damaged.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::server::{ServerProcess, startup_error};

const VERSION_1: &[u8] = include_bytes!("../data/live-1.sqlite");

#[cfg(unix)]
#[test]
fn after_a_signal_the_file_alone_holds_every_game_and_a_copy_restores_them() {
    for signal in ["INT", "TERM"] {
        let mut server = ServerProcess::new();
        let game = server.game(json!({}));
        let _open_socket = server.socket(&game);
        server.play(&game, "1,1");
        assert!(server.stop(signal).success());
        assert!(!server.file("live.sqlite-wal").exists());
        assert!(!server.file("live.sqlite-shm").exists());
        let backup = fs::read(server.file("live.sqlite")).unwrap();

        let mut server = server.restart();
        server.play(&game, "1,1 2,2");
        assert!(server.stop(signal).success());
        fs::write(server.file("live.sqlite"), backup).unwrap();
        assert_eq!(server.restart().get(&game.path).ok()["moves"], json!(["1,1"]));
    }
}

#[cfg(unix)]
#[test]
fn the_log_of_a_killed_server_is_not_mixed_into_a_restored_backup() {
    let mut server = ServerProcess::new();
    let game = server.game(json!({}));
    server.play(&game, "1,1");
    server.stop("TERM");
    let (file, log) = (server.file("live.sqlite"), server.file("live.sqlite-wal"));
    let backup = fs::read(&file).unwrap();
    let mut server = server.restart();
    server.play(&game, "1,1 2,2");
    server.kill();
    let (killed_file, killed_log) = (fs::read(&file).unwrap(), fs::read(&log).unwrap());

    for replacement in [&backup, VERSION_1, b""] {
        fs::write(&file, replacement).unwrap();
        let message = startup_error("127.0.0.1:0", &file, 1);
        assert!(message.contains("live.sqlite-wal belongs to the earlier file"), "{message}");
        assert!(fs::read(&file).unwrap() == replacement);
        assert!(fs::read(&log).unwrap() == killed_log);
    }

    // Both of the ways on that the message names work.
    fs::write(&file, killed_file).unwrap();
    let mut server = server.restart();
    assert_eq!(server.get(&game.path).ok()["moves"], json!(["1,1", "2,2"]));
    server.kill();
    fs::write(&file, backup).unwrap();
    fs::remove_file(&log).unwrap();
    assert_eq!(server.restart().get(&game.path).ok()["moves"], json!(["1,1"]));
}

#[cfg(unix)]
#[test]
fn a_backup_that_is_copied_over_a_running_server_is_not_written_to() {
    let mut server = ServerProcess::new();
    server.game(json!({}));
    fs::write(server.file("live.sqlite"), VERSION_1).unwrap();
    // The server notices by itself, before it could confirm another change.
    assert_eq!(server.wait_for_exit().code(), Some(1));
    assert!(fs::read_to_string(server.file("log")).unwrap().contains("it was replaced"));
    assert!(fs::read(server.file("live.sqlite")).unwrap() == VERSION_1);
}

#[test]
fn a_killed_server_opens_again_after_many_checkpoints() {
    let server = ServerProcess::new();
    let games = Vec::from_iter((0..600).map(|_| server.game(json!({}))));
    let server = server.restart();
    server.get(&games[0].path).ok();
    server.get(&games[599].path).ok();
}

#[test]
fn a_damaged_file_is_refused_and_left_as_it_is() {
    const PAGE: usize = 4096;
    let mut wiped_index = VERSION_1.to_vec();
    wiped_index[2 * PAGE..3 * PAGE].fill(0);
    let replace = |old: &[u8], new: &[u8]| {
        let start = VERSION_1.windows(old.len()).position(|bytes| bytes == old).unwrap();
        [&VERSION_1[..start], new, &VERSION_1[start + old.len()..]].concat()
    };
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("live.sqlite");
    for bytes in [
        VERSION_1[..2 * PAGE].to_vec(),
        wiped_index,
        replace(br#"["3,4","4,4"]"#, br#"["3,4";"4,4"]"#),
        replace(br#"["3,4","4,4"]"#, br#"["4,4","4,4"]"#),
    ] {
        fs::write(&file, &bytes).unwrap();
        let message = startup_error("127.0.0.1:0", &file, 1);
        assert!(message.contains("it is damaged"), "{message}");
        assert!(fs::read(&file).unwrap() == bytes);
    }
}
