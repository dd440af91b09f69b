//! The page's files, as they were in `web/dist` when this was compiled.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;

use crate::error::ApiError;

pub const BUILD_COMMAND: &str = "npm --prefix web run serve";

const INDEX: &str = "index.html";

/// How the page knows that it has a server, without asking a static host for one.
const WITHOUT_A_SERVER: &str = r#"<meta name="live" content="no""#;
const WITH_A_SERVER: &str = r#"<meta name="live" content="yes""#;

#[derive(Embed)]
#[folder = "../../web/dist"]
#[allow_missing = true]
struct Built;

struct File {
    kind: String,
    plain: Bytes,
    gzipped: OnceLock<Option<Bytes>>,
}

static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
    let file = |name: &str| {
        let built = Built::get(name)?;
        let plain = match name {
            INDEX => {
                String::from_utf8_lossy(&built.data).replace(WITHOUT_A_SERVER, WITH_A_SERVER).into()
            }
            _ => Bytes::from_owner(built.data),
        };
        Some(File { kind: built.metadata.mimetype().into(), plain, gzipped: OnceLock::new() })
    };
    Built::iter().filter_map(|name| Some((name.to_string(), file(&name)?))).collect()
});

pub fn has_page() -> bool {
    FILES.contains_key(INDEX)
}

/// Under any folder, since a proxy may pass its own on.
pub async fn serve_file(
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path();
    if path.starts_with("/api/") || ![Method::GET, Method::HEAD].contains(&method) {
        return Err(ApiError::UnknownRoute);
    }
    let is_index = path.ends_with('/');
    if is_index && !has_page() {
        let text =
            format!("This program was built without the page. To build it: {BUILD_COMMAND}\n");
        return Ok(text.into_response());
    }
    let names = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
    let mut names = names.chain(is_index.then_some(INDEX));
    let (name, file) =
        names.find_map(|name| FILES.get_key_value(name)).ok_or(ApiError::UnknownRoute)?;

    // The names of those have a hash of their contents.
    let caching =
        if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let takes_gzip = accepted.is_some_and(|list| list.split(',').any(|one| one.trim() == "gzip"));
    let gzipped = takes_gzip.then(|| file.gzipped()).flatten();
    let head = [
        (header::CONTENT_TYPE, &*file.kind),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let mut response =
        (StatusCode::OK, head, gzipped.unwrap_or(&file.plain).clone()).into_response();
    if gzipped.is_some() {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(response)
}

impl File {
    fn gzipped(&self) -> Option<&Bytes> {
        let pack = || {
            let mut packed = Vec::new();
            GzEncoder::new(&*self.plain, Compression::default()).read_to_end(&mut packed).ok()?;
            Some(packed.into())
        };
        self.gzipped
            .get()
            .unwrap_or_else(|| tokio::task::block_in_place(|| self.gzipped.get_or_init(pack)))
            .as_ref()
    }
}
