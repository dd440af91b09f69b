//! The page's files.

use noughts_server::has_page;
use serde_json::json;

use crate::server::TestServer;

#[test]
fn the_page_is_told_that_it_has_a_server_or_the_visitor_that_there_is_no_page() {
    let page = TestServer::new().get("/").ok().to_string();
    assert_eq!(page.contains(r#"<meta name=\"live\" content=\"yes\""#), has_page());
    assert_eq!(page.contains("npm --prefix web run serve"), !has_page());
}

#[test]
fn the_routes_and_the_page_work_under_any_path_prefix() {
    let server = TestServer::new();
    let created = server.post("/club/games/api/games", "", json!({})).ok();
    server.get(&format!("/api/api/games/{}?x=1", created["id"].as_str().unwrap())).ok();
    assert_eq!(server.get("/club/games/").ok(), server.get("/").ok());
    server.get("/club/games/nothing.js").refused(404, "unknown-route");
}

#[test]
#[cfg_attr(not(has_page), ignore = "the page has not been built")]
fn files_are_compressed_and_cached() {
    let server = TestServer::new();
    let get = |path: &str, header: &str| {
        server.raw(&format!("GET {path} HTTP/1.1\r\n{header}\r\nconnection: close\r\n\r\n"))
    };
    let index = get("/", "accept-encoding: gzip;q=0");
    assert!(index.contains("cache-control: no-cache") && !index.contains("content-encoding"));
    let etag = index.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get("/", &format!("if-none-match: {etag}")).starts_with("HTTP/1.1 304"));
    assert!(get("/sw.js", "accept: */*").contains("cache-control: no-cache"));

    let wasm = index.split('"').find(|word| word.ends_with(".wasm")).unwrap();
    let reply = get(&format!("/club/{}", wasm.trim_start_matches("./")), "accept-encoding: gzip");
    for header in [
        "content-type: application/wasm",
        "content-encoding: gzip",
        "cache-control: max-age=31536000, immutable",
    ] {
        assert!(reply.contains(header), "{header}");
    }
}
