//! What the command says when it starts, and when it cannot.

use std::fs;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::server::{ServerProcess, program, startup_error};

#[test]
fn it_prints_its_address_a_code_and_how_to_let_others_in() {
    let server = ServerProcess::new();
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    assert!(server.printed.contains(&format!("add: --listen 0.0.0.0:{port}\n")));
    assert!(server.printed.lines().filter(|line| line.starts_with('█')).count() > 12);

    let page = server.get("/").ok().to_string();
    let is_built = !server.printed.contains("without the page");
    assert_eq!(page.contains(r#"<meta name=\"live\" content=\"yes\""#), is_built);
    assert_eq!(page.contains("npm --prefix web run serve"), !is_built);
}

#[test]
fn a_name_given_with_host_is_accepted() {
    let options = ["--host", "club.example"];
    let server = ServerProcess::start(TempDir::new().unwrap(), Command::new(program()), &options);
    let create_from = |name: &str| {
        let host = server.address.replace("127.0.0.1", name);
        let origin = format!("http://{host}");
        server.send("/api/games", &[("host", &host), ("origin", &origin)], "").unwrap()
    };
    create_from("club.example").ok();
    assert!(create_from("other.example").refused(403, "unknown-host").contains("--host"));

    let with_port = ["serve", "--lang", "en", "--host", "club.example:8033"];
    let output = Command::new(program()).args(with_port).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("--host takes only a name"));
}

#[test]
fn a_local_name_is_accepted_without_an_option() {
    let server = ServerProcess::new();
    let host = server.address.replace("127.0.0.1", "family-pc.local");
    let origin = format!("http://{host}");
    server.send("/api/games", &[("host", &host), ("origin", &origin)], "").unwrap().ok();
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let (server, folder) = (ServerProcess::new(), TempDir::new().unwrap());
    let file = folder.path().join("other.sqlite");
    assert!(startup_error("8033", &file, 2).contains("a host and a port"));
    assert!(startup_error(&server.address, &file, 1).contains("another program has that port"));
    let in_use = server.folder.path().join("live.sqlite");
    assert!(startup_error("127.0.0.1:0", &in_use, 1).contains("another server is using it"));
    assert!(!file.exists());
}

#[test]
fn a_second_server_is_refused_under_every_name_of_the_file() {
    let server = ServerProcess::new();
    let game = server.game(json!({}));
    let file = server.file("live.sqlite");
    fs::create_dir(server.file("folder")).unwrap();
    let is_refused = |name: &str| {
        let message = startup_error("127.0.0.1:0", &server.file(name), 1);
        assert!(message.contains("another server is using it"), "{name}: {message}");
    };
    is_refused("folder/../live.sqlite");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&file, server.file("symbolic")).unwrap();
        std::os::unix::fs::symlink(server.folder.path(), server.file("linked")).unwrap();
        is_refused("symbolic");
        is_refused("linked/live.sqlite");

        fs::rename(&file, server.file("renamed")).unwrap();
        is_refused("renamed");
        fs::rename(server.file("renamed"), &file).unwrap();
    }
    fs::hard_link(&file, server.file("hard")).unwrap();
    is_refused("hard");
    server.play(&game, "1,1");
}

#[cfg(unix)]
#[test]
fn a_hard_link_does_not_hide_the_moves_of_a_killed_server() {
    let mut server = ServerProcess::new();
    let game = server.game(json!({}));
    server.kill();
    fs::hard_link(server.file("live.sqlite"), server.file("hard")).unwrap();
    assert!(startup_error("127.0.0.1:0", &server.file("hard"), 1).contains("a hard link"));
    fs::remove_file(server.file("hard")).unwrap();
    server.restart().get(&game.path).ok();
}

#[test]
fn a_file_that_has_the_name_of_the_lock_is_not_emptied() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("live.sqlite.lock"), "my notes").unwrap();
    let mut server = ServerProcess::start(folder, Command::new(program()), &[]);
    server.kill();
    assert_eq!(fs::read_to_string(server.file("live.sqlite.lock")).unwrap(), "my notes");
}

#[test]
fn a_file_that_it_does_not_understand_is_left_as_it_is() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("data");
    let with_byte = |place: usize| {
        let mut bytes = include_bytes!("../data/live-1.sqlite").to_vec();
        bytes[place] = 99;
        bytes
    };
    // In SQLite's header, the version ends at 63 and the application's id at 71.
    for (bytes, cause) in [
        (b"format = 1\nmoves = []\n".to_vec(), "no database of this server"),
        (with_byte(71), "no database of this server"),
        (with_byte(63), "from a newer version"),
    ] {
        fs::write(&file, &bytes).unwrap();
        assert!(startup_error("127.0.0.1:0", &file, 1).contains(cause));
        assert!(fs::read(&file).unwrap() == bytes);
    }
}
