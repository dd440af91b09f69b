//! Clocks. A busy machine only makes waits longer, so these tests bound time from the safe side.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::server::Server;

fn left(standing: &Value, side: &str) -> u128 {
    standing["clocks"][side].as_u64().unwrap().into()
}

#[test]
fn clocks_start_once_both_have_moved_and_a_move_adds_the_increment() {
    let server = Server::new();
    let game = server.game(json!({"clock": {"seconds": 600, "increment": 100}}));
    server.make(&game, 1, "1,1").ok();
    sleep(Duration::from_millis(200));
    let start = Instant::now();
    let begun = server.make(&game, 2, "2,2").ok();
    assert_eq!(begun["clocks"], json!({"X": 600_000, "O": 600_000}));
    assert_eq!(begun["running"], "X");

    sleep(Duration::from_millis(200));
    let moved = server.make(&game, 3, "3,3").ok();
    let charged = 700_000 - left(&moved, "X");
    assert!((199..=start.elapsed().as_millis() + 1).contains(&charged), "{charged}");
    assert_eq!((left(&moved, "O"), &moved["running"]), (600_000, &json!("O")));
    assert_eq!(left(&server.make(&game, 3, "3,3").ok(), "X"), left(&moved, "X"));
}

#[test]
fn time_runs_out_although_nobody_asks() {
    let server = Server::new();
    let [unseen, watched] = [(); 2].map(|()| server.game(json!({"clock": {"seconds": 1}})));
    let mut socket = server.socket(&watched);
    server.play(&unseen, "1,1 2,2");
    server.play(&watched, "1,1 2,2");
    assert_eq!(socket.until("result", json!("O"))["ending"], "time");

    let server = server.restart();
    let end = server.get(&unseen.path).ok();
    assert_eq!((&end["result"], left(&end, "X"), left(&end, "O")), (&json!("O"), 0, 1000));
    server.make(&unseen, 3, "3,3").refused(409, "not-now");
}

#[test]
fn nobody_pays_for_the_time_that_the_server_was_down_but_for_the_time_before() {
    let mut server = Server::new();
    let game = server.game(json!({"clock": {"seconds": 600}}));
    let start = Instant::now();
    server.play(&game, "1,1 2,2");
    while left(&server.get(&game.path).ok(), "X") > 598_000 {
        sleep(Duration::from_millis(100));
    }
    server.kill();
    let before = start.elapsed();
    sleep(Duration::from_secs(2));

    let start = Instant::now();
    let charged = 600_000 - left(&server.restart().get(&game.path).ok(), "X");
    assert!((500..=(before + start.elapsed()).as_millis()).contains(&charged), "{charged}");
}

#[cfg(unix)]
#[test]
fn nor_for_the_time_that_its_machine_slept() {
    let server = Server::new();
    let signal = |name| {
        let script = format!("kill -{name} {}", server.pid());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
    };
    let game = server.game(json!({"clock": {"seconds": 600}}));
    let start = Instant::now();
    server.play(&game, "1,1 2,2");
    signal("STOP");
    sleep(Duration::from_secs(3));
    signal("CONT");
    let charged = 600_000 - left(&server.get(&game.path).ok(), "X");
    // Up to a second of it counts.
    assert!(charged + 1_900 <= start.elapsed().as_millis(), "{charged}");
}
