//! The database file on disk: its schema, its lock, and the checks before it is used.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags, Result};
use rusqlite_migration::M;

use super::error::DatabaseError;
use crate::live_game::LiveGame;

/// SQLite's `application_id` for this server's files, which is "XOXO" in ASCII.
pub const APPLICATION_ID: i32 = 0x584f_584f;

/// A file's `user_version` counts the migrations that it has had. Never edit a released one.
pub const MIGRATIONS: &[M] = &[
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
         ALTER TABLE games RENAME COLUMN changed TO changed_at_uptime;

         -- Counting the rows for each new game would take ever longer, so triggers keep the count.
         CREATE TABLE game_count (games INTEGER NOT NULL) STRICT;
         INSERT INTO game_count SELECT count(*) FROM games;
         CREATE TRIGGER count_added_game AFTER INSERT ON games
             BEGIN UPDATE game_count SET games = games + 1; END;
         CREATE TRIGGER count_removed_game AFTER DELETE ON games
             BEGIN UPDATE game_count SET games = games - 1; END;",
    ),
];

/// Identifies one state of the database. Each run of the server counts up from a random number.
pub type Revision = i64;

/// Returns the file's canonical path. This is not left to SQLite, whose errors name no cause.
pub fn create_if_missing(path: &Path) -> io::Result<PathBuf> {
    if let Some(folder) = std::path::absolute(path)?.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().append(true).create(true).open(path)?;
    fs::canonicalize(path)
}

/// Two servers on one file would each count the time, and notify only their own sockets.
pub fn lock(path: &Path) -> Result<File, DatabaseError> {
    let lock_path = path.with_added_extension("lock");
    let file = File::options().append(true).create(true).read(true).open(lock_path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Returns the path of the write-ahead log that SQLite keeps for this database file.
pub fn log_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// Checks that the server can use the file and its log, without writing to either.
pub fn validate(path: &Path) -> Result<(), DatabaseError> {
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
        return Err(DatabaseError::ForeignFile);
    }
    if header("user_version")? > MIGRATIONS.len() as i32 {
        return Err(DatabaseError::NewerVersion);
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

/// Checks that the log belongs to the file. The file must have the revision that the log expects,
/// or the log's latest one, if the server was killed just after a checkpoint.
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
        if !row.get::<_, LiveGame>(1).is_ok_and(|game| game.replay().is_some()) {
            let id: String = row.get(0)?;
            return Err(DatabaseError::Damaged(format!("game {id}")));
        }
    }
    Ok(())
}

/// Reads the revision in the file alone. The parameter `immutable` makes SQLite ignore the log.
pub fn revision_without_log(path: &Path) -> Result<Option<Revision>> {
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
