//! A stub for Windows, whose pseudo-terminal needs `unsafe` and cannot tell when a program reads.

use std::io;
use std::time::Duration;

use super::process::{Ending, Program};

pub enum Terminal {}

impl Terminal {
    pub fn start(_: &Program) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn press(&mut self, _: &str) -> io::Result<()> {
        match *self {}
    }

    pub fn reads_keys(&self) -> bool {
        match *self {}
    }

    pub fn asleep(&self) -> Duration {
        match *self {}
    }

    pub fn wait(&mut self, _: &mut Vec<u8>, _: &super::HangDetector) -> io::Result<Option<Ending>> {
        match *self {}
    }
}
