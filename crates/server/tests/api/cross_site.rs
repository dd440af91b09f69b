//! Requests with the headers that browsers and proxies give them.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use tempfile::TempDir;

use crate::server::TestServer;

const CREATE: &str = "POST /api/games";
const JSON: &str = "content-type: application/json";
const TEXT: &str = "content-type: text/plain";
const PROXIED: &str = "x-forwarded-for: 192.0.2.1";
const OWN_HOST: &str = "host: 127.0.0.1:PORT";
const CLUB: &str = "origin: http://club.example";
const OTHER_SITE: &str = "origin: http://other.example";
const UPGRADE: &str = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n\
                       sec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==";

/// Returns the reply's status. `PORT` in a header stands for the server's port.
fn status(server: &TestServer, method_and_path: &str, headers: &[&str]) -> u16 {
    let (_, port) = server.address.rsplit_once(':').unwrap();
    let headers = headers.join("\r\n").replace("PORT", port);
    let mut stream = server.connect();
    write!(stream, "{method_and_path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let status_line = BufReader::new(stream).lines().next().unwrap().unwrap();
    status_line.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn another_site_cannot_create_a_game() {
    let server = TestServer::new();
    for headers in [
        &[OWN_HOST, OTHER_SITE, TEXT][..],
        &[OWN_HOST, OTHER_SITE, JSON],
        &[OWN_HOST, "origin: null"],
        &[OWN_HOST, "origin: http://127.0.0.1:1"],
        &[OWN_HOST, "sec-fetch-site: cross-site"],
        &[OWN_HOST, "sec-fetch-site: same-site"],
        &[OWN_HOST, PROXIED, OTHER_SITE],
        &[OWN_HOST, PROXIED, OTHER_SITE, TEXT],
        &[OWN_HOST, PROXIED, OTHER_SITE, "content-type: text/plain; application/json"],
        &[OWN_HOST, PROXIED, "origin: null", JSON],
        &["host: club.example", PROXIED, OTHER_SITE, JSON],
        &[OWN_HOST, "x-forwarded-host: club.example", PROXIED, OTHER_SITE, JSON],
    ] {
        assert_eq!(status(&server, CREATE, headers), 403, "{headers:?}");
    }
    assert_eq!(status(&server, "OPTIONS /api/games", &[OWN_HOST, PROXIED, OTHER_SITE]), 403);
    let from_other_site = [("origin", "http://other.example")];
    server.send("/club/api/games", &from_other_site, "").unwrap().refused(403, "cross-site");
}

#[test]
fn scripts_and_the_servers_own_page_can() {
    let server = TestServer::new();
    for headers in [
        &[OWN_HOST][..],
        &["host: club.example:PORT"],
        &[OWN_HOST, "origin: http://127.0.0.1:PORT", "sec-fetch-site: same-origin"],
        &["host: 192.168.1.5:PORT", "origin: http://192.168.1.5:PORT"],
        &["host: [::1]:PORT", "origin: http://[::1]:PORT"],
        &["host: laptop:PORT", "origin: http://laptop:PORT"],
        &["host: Laptop.local:PORT", "origin: http://laptop.local:PORT"],
        // Proxies that replace the host, pass it on, or drop its port.
        &[OWN_HOST, PROXIED, CLUB, JSON],
        &[OWN_HOST, "origin: https://club.example", "sec-fetch-site: same-origin"],
        &[OWN_HOST, "x-forwarded-host: club.example", CLUB],
        &["host: club.example", CLUB],
        &["host: club.example:PORT", "origin: https://club.example:PORT"],
        &["host: club.example", PROXIED, "origin: http://club.example:8080", JSON],
    ] {
        assert_eq!(status(&server, CREATE, headers), 200, "{headers:?}");
    }
}

#[test]
fn another_site_gets_no_socket_but_may_link_to_the_page() {
    let server = TestServer::new();
    let socket = format!("GET {}/socket", server.game(json!({})).path);
    for (headers, expected) in [
        (&[UPGRADE, OWN_HOST, OTHER_SITE][..], 403),
        (&[UPGRADE, "host: club.example", PROXIED, OTHER_SITE], 403),
        (&[UPGRADE, OWN_HOST, PROXIED, "x-forwarded-host: club.example", OTHER_SITE], 403),
        (&[UPGRADE, "host: other.example:PORT", "origin: http://other.example:PORT"], 403),
        (&[UPGRADE, OWN_HOST, "origin: http://127.0.0.1:PORT"], 101),
        (&[UPGRADE, OWN_HOST, PROXIED, CLUB], 101),
    ] {
        assert_eq!(status(&server, &socket, headers), expected, "{headers:?}");
    }
    let link = [OWN_HOST, "accept: text/html", "sec-fetch-site: cross-site"];
    assert_eq!(status(&server, "GET /", &link), 200);
}

#[test]
fn a_public_name_that_points_here_works_only_if_it_is_listed() {
    let server = TestServer::start(TempDir::new().unwrap(), &["Club.example"]);
    for (name, expected) in [
        ("club.example", 200),
        ("other.example", 403),
        ("other.example.", 403),
        ("localhost.other.example", 403),
        ("127.0.0.1.other.example", 403),
    ] {
        let host = format!("host: {name}:PORT");
        let origin = format!("origin: http://{name}:PORT");
        assert_eq!(status(&server, CREATE, &[&host, &origin, JSON]), expected, "{name}");
        // After DNS rebinding a page may add any header that a proxy would.
        let forwarded = format!("x-forwarded-host: {name}:PORT");
        assert_eq!(status(&server, CREATE, &[&host, &origin, JSON, PROXIED, &forwarded]), expected);
        assert_eq!(status(&server, "GET /", &[&host, "accept: text/html"]), expected, "{name}");
    }
}
