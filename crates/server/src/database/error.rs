//! The errors that keep the server from starting, or stop it.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

/// Why the database cannot be opened, or cannot be used any longer.
#[derive(Debug)]
pub enum DatabaseError {
    /// Another server or program has the file open.
    InUse,
    /// SQLite finds the log by the file's name, so a second name would hide the latest moves.
    HardLinked,
    /// The file is no SQLite database, or is another program's.
    ForeignFile,
    NewerVersion,
    /// Holds the first fault that was found.
    Damaged(String),
    /// The log at this path was written for other contents than the file has now.
    StaleLog(PathBuf),
    Io(io::Error),
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::ForeignFile,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => io::Error::other(error).into(),
        }
    }
}
