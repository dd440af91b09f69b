//! Serves the page's files, which are embedded in the program when it is compiled.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Request;
use axum::http::{Method, Uri, header};
use axum::response::{IntoResponse, Response};
use memory_serve::{Asset, CacheControl, MemoryServe};
use rust_embed::Embed;
use tower::ServiceExt;

use crate::error::ApiError;

/// The command that builds the page, and then builds and starts a server that has it.
pub const BUILD_COMMAND: &str = "npm --prefix web run serve";

const INDEX: &str = "index.html";

/// The page reads this tag to learn whether it has a server, so that it need not probe for one.
const STATIC_HOST_TAG: &str = r#"<meta name="live" content="no""#;
const LIVE_SERVER_TAG: &str = r#"<meta name="live" content="yes""#;

/// The built page, in the folder that `build.rs` has found.
#[derive(Embed)]
#[folder = "$PAGE_FOLDER"]
#[allow_missing = true]
struct PageFiles;

/// Serves each file at its own path, with gzip and an ETag. Creating it compresses every file.
static FILE_ROUTER: LazyLock<Router> = LazyLock::new(|| {
    let assets: Vec<Asset> = PageFiles::iter().filter_map(|name| asset(&name)).collect();
    MemoryServe::new(assets.leak())
        .enable_gzip(true)
        // Brotli takes seconds, and browsers accept it only over HTTPS.
        .enable_brotli(false)
        .cache_control(CacheControl::NoCache)
        .html_cache_control(CacheControl::NoCache)
        .into_router()
});

/// Whether the page had been built when this program was compiled.
pub fn has_page() -> bool {
    cfg!(has_page)
}

pub async fn serve_file(mut request: Request) -> Result<Response, ApiError> {
    let path = request.uri().path();
    if path.starts_with("/api/") || ![Method::GET, Method::HEAD].contains(request.method()) {
        return Err(ApiError::UnknownRoute);
    }
    if path.ends_with('/') && !has_page() {
        let text =
            format!("This program was built without the page. To build it: {BUILD_COMMAND}\n");
        return Ok(text.into_response());
    }
    let name = file_name(path).ok_or(ApiError::UnknownRoute)?;
    // Vite puts a hash of the contents in these files' names, so they never change.
    let is_immutable = name.starts_with("assets/");
    *request.uri_mut() = Uri::try_from(format!("/{name}")).map_err(|_| ApiError::UnknownRoute)?;

    // The first request waits for the compression, which must not block the games' requests.
    let router = tokio::task::spawn_blocking(|| FILE_ROUTER.clone()).await;
    let Ok(response) = router.map_err(|_| ApiError::Busy)?.oneshot(request).await;
    if is_immutable {
        let cache_forever = [(header::CACHE_CONTROL, "max-age=31536000, immutable")];
        return Ok((cache_forever, response).into_response());
    }
    Ok(response)
}

/// Finds the file that a path ends with, since a proxy may leave its own prefix in the path.
fn file_name(path: &str) -> Option<&str> {
    if path.ends_with('/') {
        return Some(INDEX);
    }
    let mut suffixes = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
    suffixes.find(|suffix| PageFiles::iter().any(|name| name == *suffix))
}

/// memory-serve can embed files itself, but then it compresses them in the build, unoptimised.
fn asset(name: &str) -> Option<Asset> {
    let file = PageFiles::get(name)?;
    let bytes: &[u8] = match file.data {
        html if name == INDEX => {
            let html = String::from_utf8_lossy(&html).replace(STATIC_HOST_TAG, LIVE_SERVER_TAG);
            html.leak().as_bytes()
        }
        Cow::Borrowed(bytes) => bytes,
        Cow::Owned(bytes) => bytes.leak(),
    };
    let route = format!("/{name}").leak();
    Some(Asset {
        route,
        path: route,
        etag: hex::encode(file.metadata.sha256_hash()).leak(),
        content_type: file.metadata.mimetype().to_owned().leak(),
        bytes: Some(bytes),
        is_compressed: false,
        should_compress: !name.ends_with(".png"),
    })
}
