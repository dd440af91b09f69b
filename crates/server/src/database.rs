//! The SQLite file, which is the only place where a game is.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, ToSql};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

use crate::limits;
use crate::table::{Table, Time};

/// Marks the file as ours: "XOXO".
const APPLICATION_ID: i32 = 0x584f_584f;

/// A file's `user_version` is how many of these it has had. One that is released never changes.
const MIGRATIONS: &[M] = &[M::up(
    "PRAGMA application_id = 0x584f584f;
     CREATE TABLE games (
         id TEXT PRIMARY KEY,
         changed INTEGER NOT NULL, -- in seconds since 1970
         deadline INTEGER,         -- in uptime
         game TEXT NOT NULL
     ) STRICT;
     CREATE INDEX deadlines ON games (deadline) WHERE deadline IS NOT NULL;
     CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
     INSERT INTO uptime VALUES (0);",
)];

pub struct Database {
    connection: Connection,
    /// Two servers would each count the time, and tell only their own sockets.
    _lock: File,
}

#[derive(Debug)]
pub enum OpenError {
    InUse,
    NotOurs,
    Newer,
    System(io::Error),
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        // SQLite says of every failure only that it is unable to open the file.
        let path = &std::path::absolute(path)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        drop(File::options().append(true).create(true).open(path)?);

        let mut connection = Connection::open(path)?;
        let id: i32 = connection.pragma_query_value(None, "application_id", |row| row.get(0))?;
        let is_empty = !connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
        if id != APPLICATION_ID && !is_empty {
            return Err(OpenError::NotOurs);
        }
        let lock = File::create(path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::MigrationDefinition(
                    MigrationDefinitionError::DatabaseTooFarAhead,
                ) => OpenError::Newer,
                error => io::Error::other(error).into(),
            },
        )?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        // Somebody else's transaction must not hold up every game.
        connection.busy_timeout(std::time::Duration::ZERO)?;
        Ok(Self { connection, _lock: lock })
    }

    /// All of `work` is on the disk when this succeeds, and none of it otherwise.
    /// Whatever is written, `now` is written with it.
    pub fn atomically<T>(&self, now: Time, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        let changes = self.changes();
        let done = work()?;
        if self.changes() != changes {
            self.set_uptime(now)?;
        }
        transaction.commit().map(|()| done)
    }

    /// How many rows have been written since it was opened.
    pub fn changes(&self) -> u64 {
        self.connection.total_changes()
    }

    pub fn uptime(&self) -> Result<Time> {
        let time: i64 = self.value("SELECT milliseconds FROM uptime", [])?;
        Ok(time.cast_unsigned())
    }

    pub fn set_uptime(&self, now: Time) -> Result<()> {
        self.run("UPDATE uptime SET milliseconds = ?", [now.cast_signed()])
    }

    pub fn get(&self, id: &str) -> Result<Option<Table>> {
        self.value("SELECT game FROM games WHERE id = ?", [id]).optional()
    }

    pub fn put(&self, id: &str, table: &Table) -> Result<()> {
        let sql = "INSERT INTO games VALUES (?1, unixepoch(), ?2, ?3) ON CONFLICT DO
                   UPDATE SET changed = unixepoch(), deadline = ?2, game = ?3";
        self.run(sql, (id, table.deadline().map(Time::cast_signed), table))
    }

    pub fn is_full(&self) -> Result<bool> {
        self.value("SELECT count(*) >= ? FROM games", [limits::GAMES])
    }

    pub fn next_deadline(&self) -> Result<Option<Time>> {
        let sql = "SELECT min(deadline) FROM games WHERE deadline IS NOT NULL";
        Ok(self.value::<Option<i64>>(sql, [])?.map(i64::cast_unsigned))
    }

    pub fn out_of_time(&self, now: Time) -> Result<Vec<String>> {
        let mut query =
            self.connection.prepare_cached("SELECT id FROM games WHERE deadline <= ?")?;
        query.query_map([now.cast_signed()], |row| row.get(0))?.collect()
    }

    pub fn remove_old_games(&self) -> Result<()> {
        self.run("DELETE FROM games WHERE changed < unixepoch() - 86400 * ?", [limits::DAYS_KEPT])
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl rusqlite::Params) -> Result<T> {
        self.connection.prepare_cached(sql)?.query_row(values, |row| row.get(0))
    }

    fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(values).map(drop)
    }
}

impl ToSql for Table {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let json = serde_json::to_string(self);
        json.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl FromSql for Table {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::NotADatabase) => Self::NotOurs,
            _ => io::Error::other(error).into(),
        }
    }
}
