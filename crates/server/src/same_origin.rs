//! Refuses requests that a browser sends for a page of another site.
//!
//! A browser names the page's origin in `Origin` on every POST and WebSocket. To HTTPS and to
//! `localhost` it also sends `Sec-Fetch-Site`. A page can forge neither, and scripts send neither.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};

use crate::error::ApiError;

/// Nobody can register a name under these domains, so no other site can have one.
const LOCAL_DOMAINS: [&str; 6] =
    [".localhost", ".local", ".internal", ".home.arpa", ".home", ".lan"];

/// Decides from a request's headers whether it comes from another site.
pub struct SameOriginPolicy {
    /// The port that the server listens on.
    pub port: u16,
    /// The public DNS names that belong to this server.
    pub host_names: Vec<String>,
}

impl SameOriginPolicy {
    /// Checks a request for a route under `/api/`.
    pub fn check_api_request(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let fetch_site = header(headers, "sec-fetch-site");
        if matches!(fetch_site, Some("cross-site" | "same-site")) {
            return Err(ApiError::CrossSite);
        }
        if !headers.contains_key("origin") {
            return Ok(());
        }
        // A sandboxed frame or a local file has the origin `null`, which has no scheme.
        let origin = header(headers, "origin").and_then(|origin| origin.parse::<Uri>().ok());
        let parts = origin.map(Uri::into_parts).unwrap_or_default();
        let (Some(scheme), Some(origin), Some(host)) =
            (parts.scheme, parts.authority, authority(headers, "host"))
        else {
            return Err(ApiError::CrossSite);
        };

        if origin == host {
            // This server speaks no HTTPS, so an HTTPS page has come through a proxy.
            return if scheme.as_str() == "https" { Ok(()) } else { self.check_host(&host) };
        }
        if fetch_site == Some("same-origin") || self.is_proxied_same_origin(&origin, &host, headers)
        {
            return Ok(());
        }
        Err(ApiError::CrossSite)
    }

    /// Any site may link to the page. But under a host name that the routes refuse, the visitor
    /// gets the reason at once, and not a page that cannot start a game.
    pub fn check_page_request(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let wants_html = header(headers, "accept").is_some_and(|types| types.contains("text/html"));
        match authority(headers, "host") {
            Some(host) if wants_html && !is_proxied(headers) => self.check_host(&host),
            _ => Ok(()),
        }
    }

    /// Guards against DNS rebinding, where another site points its own name at this machine, so
    /// that the browser takes the server for a part of that site.
    fn check_host(&self, host: &Authority) -> Result<(), ApiError> {
        let name = without_root_dot(host.host());
        let is_listed =
            self.host_names.iter().any(|own| without_root_dot(own).eq_ignore_ascii_case(name));
        // A request for another port has come through a proxy, which decides what names it serves.
        if is_listed || is_local(name) || !self.is_own_port(host) {
            return Ok(());
        }
        Err(ApiError::UnknownHost(name.into()))
    }

    /// Decides for a request whose `Origin` differs from its `Host`, which a proxy may have changed.
    fn is_proxied_same_origin(
        &self,
        origin: &Authority,
        host: &Authority,
        headers: &HeaderMap,
    ) -> bool {
        // A proxy may have dropped the port, or have put this server's own address in `Host`.
        let may_be_ours = match authority(headers, "x-forwarded-host") {
            Some(forwarded) if forwarded == *origin => return true,
            Some(forwarded) => forwarded == origin.host(),
            None => host == origin.host() || self.is_own_port(host) || is_local(host.host()),
        };
        // A browser sends JSON to another origin only after a CORS preflight, which is never
        // granted. A WebSocket has no such mark, but it needs a game's id, and can change nothing.
        let content_type = header(headers, "content-type").unwrap_or_default();
        let is_json = content_type.starts_with("application/json");
        let is_websocket = headers.contains_key("sec-websocket-key");
        is_proxied(headers) && may_be_ours && (is_json || is_websocket)
    }

    fn is_own_port(&self, host: &Authority) -> bool {
        host.port_u16().unwrap_or(80) == self.port
    }
}

fn is_proxied(headers: &HeaderMap) -> bool {
    let proxy_headers = ["x-forwarded-for", "x-forwarded-host", "forwarded"];
    proxy_headers.into_iter().any(|name| headers.contains_key(name))
}

/// Whether this is an IP address, or a name that public DNS cannot answer for.
fn is_local(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !name.contains('.')
        || LOCAL_DOMAINS.iter().any(|domain| name.ends_with(domain))
}

fn without_root_dot(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(name)
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// Reads a header that holds a host and port. Of a list, the first is what the browser asked for.
fn authority(headers: &HeaderMap, name: &str) -> Option<Authority> {
    header(headers, name)?.split(',').next()?.trim().parse().ok()
}
