//! Takes connections, as many as the limits allow, and waits for none of them for long.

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

use crate::gate::{Client, Gate};
use crate::keeper::Keeper;
use crate::limits;
use crate::refusal::Refusal;
use crate::routes::{self, Origin};
use crate::same_origin::SameOriginPolicy;

/// Of the files that may be open, these are kept for the database and for refusing.
const SPARE_FILES: u64 = 64;

/// After a restart everybody knocks at once.
const BACKLOG: i32 = 4096;

const BETWEEN_TIDYING: Duration = Duration::from_secs(60);
const PAUSE_AFTER_AN_ERROR: Duration = Duration::from_millis(50);

pub async fn serve(
    listener: std::net::TcpListener,
    keeper: Keeper,
    policy: SameOriginPolicy,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    SockRef::from(&listener).listen(BACKLOG)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let files = rlimit::increase_nofile_limit(limits::CONNECTIONS as u64 + SPARE_FILES)?;
    let places = files.saturating_sub(SPARE_FILES).min(limits::CONNECTIONS as u64);
    let places = Arc::new(Semaphore::new(places as usize));
    let gate = Arc::new(Gate::new());
    let router = routes::router(keeper, gate.clone(), policy);
    let mut tidying = time::interval(BETWEEN_TIDYING);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = tidying.tick() => {
                gate.tidy();
                continue;
            }
        };
        let Ok((stream, peer)) = accepted else {
            time::sleep(PAUSE_AFTER_AN_ERROR).await;
            continue;
        };
        let (peer, place) = (Client::at(peer.ip()), places.clone().try_acquire_owned());
        match (gate.connection(peer), place) {
            (Ok(pass), Ok(place)) => {
                let origin = Origin { peer, _held: Arc::new((pass, place)) };
                drop(tokio::spawn(converse(stream, origin, router.clone())));
            }
            (Err(refusal), _) => drop(turn_away(stream, refusal)),
            (_, Err(_)) => drop(turn_away(stream, Refusal::Busy)),
        }
    }
}

async fn converse(stream: TcpStream, origin: Origin, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits::PATIENCE));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(origin.clone());
        router.clone().oneshot(routes::without_folder(request))
    });
    // A client that breaks off is no news.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades()
        .await;
}

/// Without reading the request, since to wait for that is what there is no room for.
fn turn_away(stream: TcpStream, refusal: Refusal) -> io::Result<()> {
    let (status, refused) = refusal.explained();
    let (mut stream, body) = (stream.into_std()?, serde_json::to_string(&refused)?);
    let head = "content-type: application/json\r\nconnection: close\r\ncontent-length";
    let reply = format!("HTTP/1.1 {status}\r\n{head}: {}\r\n\r\n{body}", body.len());
    stream.write_all(reply.as_bytes())?;
    stream.shutdown(Shutdown::Write)
}
