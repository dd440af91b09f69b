//! Accepts TCP connections within the limits, and serves HTTP on them with timeouts.

use std::io::{self, Write};
use std::net::Shutdown;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, body::Incoming};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time;
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

use crate::error::ApiError;
use crate::limits;
use crate::rate_limit::{ClientKey, RateLimiter};
use crate::routes::{self, ConnectionInfo};
use crate::same_origin::SameOriginPolicy;
use crate::store::StoreHandle;

/// This many file descriptors are kept free for the database, and for rejecting connections.
const RESERVED_FILES: u64 = 64;

/// The queue of connections to accept is long, because all clients reconnect after a restart.
const BACKLOG: i32 = 4096;

const FORGET_CLIENTS_INTERVAL: Duration = Duration::from_secs(60);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);

/// Accepts connections for ever. It returns only if the listener cannot be set up.
pub async fn serve(
    listener: std::net::TcpListener,
    store: StoreHandle,
    policy: SameOriginPolicy,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    SockRef::from(&listener).listen(BACKLOG)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let connection_slots = Arc::new(Semaphore::new(max_connections()?));
    let limiter = Arc::new(RateLimiter::new());
    let router = routes::router(store, limiter.clone(), policy);
    let mut forget_clients = time::interval(FORGET_CLIENTS_INTERVAL);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = forget_clients.tick() => {
                limiter.forget_idle_clients();
                continue;
            }
        };
        let Ok((stream, address)) = accepted else {
            time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        let peer = ClientKey::new(address.ip());
        let permits = limiter.acquire_connection(peer).and_then(|permit| {
            let slot = connection_slots.clone().try_acquire_owned().map_err(|_| ApiError::Busy)?;
            Ok((permit, slot))
        });
        match permits {
            Ok(permits) => {
                let info = ConnectionInfo { peer, _permits: Arc::new(permits) };
                tokio::spawn(serve_connection(stream, info, router.clone()));
            }
            Err(error) => {
                // If even this reply fails, the connection is closed without one.
                let _ = reject(stream, error);
            }
        }
    }
}

/// Raises the limit on open files as far as is needed and allowed, and returns what fits in it.
fn max_connections() -> io::Result<usize> {
    let wanted = limits::MAX_CONNECTIONS as u64;
    let files = rlimit::increase_nofile_limit(wanted + RESERVED_FILES)?;
    Ok(files.saturating_sub(RESERVED_FILES).min(wanted) as usize)
}

async fn serve_connection(stream: TcpStream, info: ConnectionInfo, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits::IO_TIMEOUT));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(info.clone());
        router.clone().oneshot(routes::strip_path_prefix(request))
    });
    // An error here is a client that disconnected or timed out, which is not worth logging.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::IO_TIMEOUT)
        .max_buf_size(limits::MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades()
        .await;
}

/// Replies without reading the request, because waiting for it would hold the connection open.
fn reject(stream: TcpStream, error: ApiError) -> io::Result<()> {
    let status = error.status();
    let body = serde_json::to_string(&error.body())?;
    let length = body.len();
    let reply = format!(
        "HTTP/1.1 {status}\r\n\
         content-type: application/json\r\n\
         connection: close\r\n\
         content-length: {length}\r\n\
         \r\n\
         {body}"
    );
    let mut stream = stream.into_std()?;
    stream.write_all(reply.as_bytes())?;
    stream.shutdown(Shutdown::Write)
}
