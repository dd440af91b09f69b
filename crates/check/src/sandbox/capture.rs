//! The start of a program's output, read on a thread so that the program never waits for room.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

/// The most bytes kept of each stream, which is several times the longest correct output.
const MAX_OUTPUT: usize = 32 << 10;

/// Output that is being read from a pipe.
pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    pub bytes: Vec<u8>,
}

impl Capture {
    pub fn start(stream: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut start = stream?.take(MAX_OUTPUT as u64);
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = start.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok()?;
            }
            io::copy(&mut start.into_inner(), &mut io::sink()).ok()
        })?;
        Ok(Self { chunks, bytes: Vec::new() })
    }

    pub fn catch_up(&mut self) {
        self.bytes.extend(self.chunks.try_iter().flatten());
    }

    /// Waits for the end of the stream, which a stray process may hold open past the `deadline`.
    pub fn finish(&mut self, deadline: Instant) {
        while let Ok(chunk) =
            self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.bytes.extend(chunk);
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() >= MAX_OUTPUT
    }
}
