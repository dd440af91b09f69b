//! The SQLite database, which holds the only copy of every game.
//!
//! SQLite appends each transaction to a write-ahead log, the `-wal` file, and a checkpoint copies
//! the log into the database file. SQLite does not check that a log belongs to the file beside it,
//! so the log of a killed server would be mixed into a restored backup. To detect that, each
//! transaction stores a new revision number, and the revision that the file itself has.

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Result, ToSql};
use rusqlite_migration::{M, Migrations};

use crate::limits;
use crate::table::{Table, Time};

/// Marks the file as ours: "XOXO".
const APPLICATION_ID: i32 = 0x584f_584f;

/// A file's `user_version` is how many of these it has had. One that is released never changes.
const MIGRATIONS: &[M] = &[
    M::up(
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
    ),
    // A game's age is counted in uptime, so that games do not expire in a backup or over a holiday.
    // The latest change is taken as the moment when the server stopped.
    M::up(
        "ALTER TABLE uptime ADD COLUMN revision INTEGER;
         ALTER TABLE uptime ADD COLUMN file_revision INTEGER;
         UPDATE games SET changed =
             (SELECT milliseconds FROM uptime) - 1000 * ((SELECT max(changed) FROM games) - changed);
         ALTER TABLE games RENAME COLUMN changed TO changed_at_uptime;",
    ),
];

/// This keeps the log near the 1,000 pages at which SQLite would run a checkpoint by itself.
const ROWS_PER_CHECKPOINT: u64 = 1_000;

/// Identifies one state of the database. Each run of the server counts up from a random number.
type Revision = i64;

pub struct Database {
    connection: Connection,
    path: PathBuf,
    /// The revision of the latest transaction.
    revision: Cell<Revision>,
    /// The revision of the file without its log, or `None` if a failed checkpoint left it unknown.
    file_revision: Option<Revision>,
    changes_at_checkpoint: u64,
    /// Keeps a second server off this path, even if the file itself is replaced.
    _lock: File,
}

/// Why the database cannot be opened, or cannot be used any longer.
#[derive(Debug)]
pub enum DatabaseError {
    InUse,
    /// SQLite finds the log by the file's name, so a second name would hide the latest moves.
    HardLinked,
    NotOurs,
    Newer,
    /// Holds the first fault that was found.
    Damaged(String),
    /// The log at this path was written for other contents than the file has now.
    StaleLog(PathBuf),
    System(io::Error),
}

impl Database {
    /// Creates the file if it does not exist. A file that is refused is not changed.
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        let path = create_if_missing(path)?;
        let lock = lock(&path)?;
        validate(&path)?;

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
            changes_at_checkpoint: 0,
            _lock: lock,
        };
        // The new revision makes the file differ from every earlier backup of it.
        database.write_revision()?;
        database.checkpoint()?;
        Ok(database)
    }

    /// Moves the log into the file and deletes it, so that the file alone holds every game.
    pub fn close(self) -> Result<(), DatabaseError> {
        self.check_not_replaced()?;
        // Closing would do this too, but would not report a failure.
        self.connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")?;
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        self.connection.close().map_err(|(_, error)| error.into())
    }

    /// Runs a checkpoint if the log has grown long enough.
    pub fn checkpoint_if_due(&mut self) -> Result<(), DatabaseError> {
        if self.changes() - self.changes_at_checkpoint >= ROWS_PER_CHECKPOINT {
            self.check_not_replaced()?;
            // After a failure, as on a full disk, the log still holds everything.
            let _ = self.checkpoint();
        }
        Ok(())
    }

    fn checkpoint(&mut self) -> Result<()> {
        self.changes_at_checkpoint = self.changes();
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
        self.atomically(self.uptime()?, || {
            self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            self.run("UPDATE uptime SET revision = NULL", [])
        })
    }

    /// All of `work` is on the disk when this succeeds, and none of it otherwise.
    /// Whatever is written, `now` and the next revision are written with it.
    pub fn atomically<T>(&self, now: Time, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        let changes = self.changes();
        let done = work()?;
        if self.changes() != changes {
            self.revision.update(|revision| revision + 1);
            self.run(
                "UPDATE uptime SET milliseconds = ?, revision = ?, file_revision = ?",
                (now.cast_signed(), self.revision.get(), self.file_revision),
            )?;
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

    pub fn put(&self, id: &str, table: &Table, now: Time) -> Result<()> {
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO
                   UPDATE SET changed_at_uptime = ?2, deadline = ?3, game = ?4";
        self.run(sql, (id, now.cast_signed(), table.deadline().map(Time::cast_signed), table))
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

    /// Spares a game whose clock runs, since increments can add up to more than `DAYS_KEPT`.
    pub fn remove_old_games(&self, now: Time) -> Result<()> {
        let sql = "DELETE FROM games WHERE changed_at_uptime < ? AND deadline IS NULL";
        self.run(sql, [now.cast_signed() - limits::DAYS_KEPT * 24 * 3600 * 1000])
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl rusqlite::Params) -> Result<T> {
        self.connection.prepare_cached(sql)?.query_row(values, |row| row.get(0))
    }

    fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(values).map(drop)
    }
}

/// Returns the file's canonical path. This is not left to SQLite, whose errors name no cause.
fn create_if_missing(path: &Path) -> io::Result<PathBuf> {
    if let Some(folder) = std::path::absolute(path)?.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().append(true).create(true).open(path)?;
    fs::canonicalize(path)
}

/// Two servers on one file would each count the time, and notify only their own sockets.
fn lock(path: &Path) -> Result<File, DatabaseError> {
    let file = File::options().append(true).create(true).read(true).open(lock_path(path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_added_extension("lock")
}

fn log_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// Checks that the server can use the file and its log, without writing to either.
fn validate(path: &Path) -> Result<(), DatabaseError> {
    let metadata = fs::metadata(path)?;
    let has_log = fs::metadata(log_path(path)).is_ok_and(|log| log.len() > 0);
    // SQLite would delete the log of an empty file.
    if has_log && metadata.len() == 0 {
        return Err(DatabaseError::StaleLog(log_path(path)));
    }

    let connection = Connection::open(path)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    // In this mode the first read fails if a server has the file open under any other name.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    connection.busy_timeout(Duration::ZERO)?;
    let header = |field| connection.pragma_query_value(None, field, |row| row.get::<_, i32>(0));
    let is_ours = header("application_id")? == APPLICATION_ID;
    if !is_ours && connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(DatabaseError::NotOurs);
    }
    if header("user_version")? > MIGRATIONS.len() as i32 {
        return Err(DatabaseError::Newer);
    }
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(&metadata) > 1 {
        return Err(DatabaseError::HardLinked);
    }
    if is_ours {
        check_log(&connection, path)?;
        check_contents(&connection)?;
    }
    Ok(())
}

/// The file must be as the last checkpoint left it, or as a checkpoint at the log's end would.
fn check_log(connection: &Connection, path: &Path) -> Result<(), DatabaseError> {
    let Some(expected) = read_revision(connection, "file_revision")? else { return Ok(()) };
    let latest = read_revision(connection, "revision")?;
    match revision_without_log(path) {
        Ok(found) if found == Some(expected) || found == latest => Ok(()),
        Ok(_) => Err(DatabaseError::StaleLog(log_path(path))),
        // After an interrupted checkpoint the file may be readable only together with its log.
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// SQLite checks its own structure, but not the text in a row, so every game is replayed too.
fn check_contents(connection: &Connection) -> Result<(), DatabaseError> {
    let report: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if report != "ok" {
        return Err(DatabaseError::Damaged(report.replace('\n', " ")));
    }
    let mut query = connection.prepare("SELECT id, game FROM games")?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        if !row.get::<_, Table>(1).is_ok_and(|table| table.replay().is_some()) {
            let id: String = row.get(0)?;
            return Err(DatabaseError::Damaged(format!("game {id}")));
        }
    }
    Ok(())
}

/// Opens the file as `immutable`, which makes SQLite ignore the log.
fn revision_without_log(path: &Path) -> Result<Option<Revision>> {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{path}?immutable=1"), flags)?;
    read_revision(&connection, "revision")
}

/// Returns `None` for a database of version 1, which has no revisions.
fn read_revision(connection: &Connection, column: &str) -> Result<Option<Revision>> {
    let sql = "SELECT 1 FROM pragma_table_info('uptime') WHERE name = ?";
    if !connection.prepare(sql)?.exists([column])? {
        return Ok(None);
    }
    connection.query_row(&format!("SELECT {column} FROM uptime"), [], |row| row.get(0))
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

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotOurs,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => io::Error::other(error).into(),
        }
    }
}
