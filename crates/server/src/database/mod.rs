//! The SQLite database, which holds the only copy of every game.
//!
//! SQLite appends each transaction to a write-ahead log, the `-wal` file, and a checkpoint copies
//! the log into the database file. SQLite does not check that a log belongs to the file beside it,
//! so the log of a killed server would be mixed into a restored backup. To detect that, each
//! transaction stores a new revision number, and the revision that the file itself has.

mod error;
mod file;

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, ToSql};
use rusqlite_migration::Migrations;

pub use self::error::DatabaseError;
use self::file::{APPLICATION_ID, MIGRATIONS, Revision, log_path, revision_without_log};
use crate::limits;
use crate::live_game::{LiveGame, Uptime};

/// This keeps the log near the 1,000 pages at which SQLite would run a checkpoint by itself.
const ROWS_PER_CHECKPOINT: u64 = 1_000;

/// An open database, which no other server can use.
pub struct Database {
    connection: Connection,
    path: PathBuf,
    /// The revision of the latest transaction.
    revision: Cell<Revision>,
    /// The revision of the file without its log, or `None` if a failed checkpoint left it unknown.
    file_revision: Option<Revision>,
    rows_at_checkpoint: u64,
    /// The modification time that the file had when it was last found to be ours.
    checked_modified: Option<SystemTime>,
    /// Keeps a second server off this path, even if the file itself is replaced.
    _lock: File,
}

impl Database {
    /// Creates the file if it does not exist. A file that is refused is not changed.
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        let path = file::create_if_missing(path)?;
        let lock = file::lock(&path)?;
        file::validate(&path)?;

        let mut connection = Connection::open(&path)?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        // Only `checkpoint` may write to the file, because it records the file's revision.
        connection.pragma_update(None, "wal_autocheckpoint", 0)?;
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(io::Error::other)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // Another program's transaction must not hold up every game.
        connection.busy_timeout(Duration::ZERO)?;

        let mut database = Self {
            connection,
            path,
            revision: Cell::new(rand::random_range(0..Revision::MAX / 2)),
            file_revision: None,
            rows_at_checkpoint: 0,
            checked_modified: None,
            _lock: lock,
        };
        // The new revision makes the file differ from every earlier backup of it.
        database.write_revision()?;
        database.checkpoint()?;
        Ok(database)
    }

    /// Lets a test commit thousands of transactions quickly.
    #[cfg(test)]
    pub fn skip_waiting_for_disk(&self) -> Result<()> {
        self.connection.pragma_update(None, "synchronous", "OFF")
    }

    /// Moves the log into the file and deletes it, so that the file alone holds every game.
    pub fn close(self) -> Result<(), DatabaseError> {
        self.check_not_replaced()?;
        // Closing would do this too, but would not report a failure.
        self.connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")?;
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        self.connection.close().map_err(|(_, error)| error.into())
    }

    /// Fails if the file has been replaced, so that no move is confirmed into a log that is useless.
    /// The file is only read if its modification time has changed.
    pub fn check_if_modified(&mut self) -> Result<(), DatabaseError> {
        let modified = self.path.metadata().and_then(|metadata| metadata.modified()).ok();
        if modified.is_none() || modified != self.checked_modified {
            self.check_not_replaced()?;
            self.checked_modified = modified;
        }
        Ok(())
    }

    /// Runs a checkpoint if the log has grown long enough.
    pub fn checkpoint_if_due(&mut self) -> Result<(), DatabaseError> {
        if self.rows_written() - self.rows_at_checkpoint >= ROWS_PER_CHECKPOINT {
            self.check_not_replaced()?;
            // After a failure, as on a full disk, the log still holds everything.
            let _ = self.checkpoint();
        }
        Ok(())
    }

    fn checkpoint(&mut self) -> Result<()> {
        self.rows_at_checkpoint = self.rows_written();
        self.file_revision = None;
        self.connection.pragma_update(None, "wal_checkpoint", "PASSIVE")?;
        self.file_revision = revision_without_log(&self.path)?;
        self.write_revision()
    }

    /// Fails if the file was deleted or overwritten while the server ran. A revision between the
    /// two known ones is fine, since another program's checkpoint leaves that.
    fn check_not_replaced(&self) -> Result<(), DatabaseError> {
        let Some(oldest) = self.file_revision else { return Ok(()) };
        if !self.path.try_exists()? {
            return Err(DatabaseError::StaleLog(log_path(&self.path)));
        }
        match revision_without_log(&self.path)? {
            Some(found) if (oldest..=self.revision.get()).contains(&found) => Ok(()),
            _ => Err(DatabaseError::StaleLog(log_path(&self.path))),
        }
    }

    /// Commits a revision that changes no game. It rewrites the file's first page too, so that the
    /// log has the schema with which to read its revisions, whichever file lies beside it.
    fn write_revision(&self) -> Result<()> {
        self.transaction(self.uptime()?, || {
            self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            // Any write makes `transaction` store the next revision.
            self.execute("UPDATE uptime SET revision = NULL", [])
        })
    }

    /// All of `work` is on the disk when this succeeds, and none of it otherwise.
    /// Whatever is written, `now` and the next revision are written with it.
    pub fn transaction<T>(&self, now: Uptime, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        let rows_before = self.rows_written();
        let result = work()?;
        if self.rows_written() > rows_before {
            self.revision.update(|revision| revision + 1);
            self.execute(
                "UPDATE uptime SET milliseconds = ?, revision = ?, file_revision = ?",
                (now.cast_signed(), self.revision.get(), self.file_revision),
            )?;
        }
        transaction.commit()?;
        Ok(result)
    }

    /// Returns how many rows have been written since the database was opened.
    pub fn rows_written(&self) -> u64 {
        self.connection.total_changes()
    }

    pub fn uptime(&self) -> Result<Uptime> {
        let time: i64 = self.query_value("SELECT milliseconds FROM uptime", [])?;
        Ok(time.cast_unsigned())
    }

    pub fn set_uptime(&self, now: Uptime) -> Result<()> {
        self.execute("UPDATE uptime SET milliseconds = ?", [now.cast_signed()])
    }

    pub fn get(&self, id: &str) -> Result<Option<LiveGame>> {
        self.query_value("SELECT game FROM games WHERE id = ?", [id]).optional()
    }

    pub fn put(&self, id: &str, game: &LiveGame, now: Uptime) -> Result<()> {
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO
                   UPDATE SET changed_at_uptime = ?2, deadline = ?3, game = ?4";
        self.execute(sql, (id, now.cast_signed(), game.deadline().map(Uptime::cast_signed), game))
    }

    pub fn is_full(&self) -> Result<bool> {
        self.query_value("SELECT games >= ? FROM game_count", [limits::MAX_GAMES])
    }

    /// Returns the moment at which the first of the running clocks runs out.
    pub fn next_deadline(&self) -> Result<Option<Uptime>> {
        let sql = "SELECT min(deadline) FROM games WHERE deadline IS NOT NULL";
        Ok(self.query_value::<Option<i64>>(sql, [])?.map(i64::cast_unsigned))
    }

    /// Returns the ids of the games whose running clock has run out.
    pub fn games_out_of_time(&self, now: Uptime) -> Result<Vec<String>> {
        let mut query =
            self.connection.prepare_cached("SELECT id FROM games WHERE deadline <= ?")?;
        query.query_map([now.cast_signed()], |row| row.get(0))?.collect()
    }

    /// A game whose clock runs is kept, since increments can add up to more than `RETENTION_DAYS`.
    pub fn remove_old_games(&self, now: Uptime) -> Result<()> {
        let sql = "DELETE FROM games WHERE changed_at_uptime < ? AND deadline IS NULL";
        self.execute(sql, [now.cast_signed() - limits::RETENTION_DAYS * 24 * 3600 * 1000])
    }

    fn query_value<T: FromSql>(&self, sql: &str, values: impl rusqlite::Params) -> Result<T> {
        self.connection.prepare_cached(sql)?.query_row(values, |row| row.get(0))
    }

    fn execute(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(values).map(drop)
    }
}

impl ToSql for LiveGame {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let json = serde_json::to_string(self);
        json.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl FromSql for LiveGame {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}
