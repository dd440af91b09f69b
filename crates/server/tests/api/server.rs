//! Runs a server on a thread of the test's own process.

use std::net::TcpListener;
use std::ops::Deref;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use noughts_server::{DatabaseError, Server};
use tempfile::TempDir;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

use crate::client::Client;

/// A running server, which dereferences to a client for it. Dropping it stops the server.
pub struct TestServer {
    client: Client,
    runtime: Handle,
    /// Dropping this asks the server to stop.
    stop_sender: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<Result<(), DatabaseError>>>,
    folder: TempDir,
}

impl TestServer {
    pub fn new() -> Self {
        Self::start(TempDir::new().unwrap(), &[])
    }

    /// Starts on the file `live.sqlite` in `folder`.
    pub fn start(folder: TempDir, host_names: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = Client::new(listener.local_addr().unwrap().to_string());
        let host_names = host_names.iter().map(ToString::to_string).collect();
        let server = Server::new(listener, &folder.path().join("live.sqlite"), host_names).unwrap();

        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let handle = runtime.handle().clone();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || server.run_until(runtime, stopped));
        Self { client, runtime: handle, stop_sender: Some(stop), thread: Some(thread), folder }
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder.path().join("live.sqlite")
    }

    /// Moves the time of the network's timeouts and pings forward. Games' clocks are not affected.
    pub fn skip_time(&self, duration: Duration) {
        let task = self.runtime.spawn(async move {
            tokio::time::pause();
            tokio::time::advance(duration).await;
            tokio::time::resume();
        });
        self.runtime.block_on(task).unwrap();
    }

    /// Stops the server, and returns how it ended.
    pub fn stop(&mut self) -> Result<(), DatabaseError> {
        self.stop_sender = None;
        self.thread.take().map_or(Ok(()), |thread| thread.join().unwrap())
    }
}

impl Deref for TestServer {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
