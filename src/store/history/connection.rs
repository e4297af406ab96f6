//! Opens, creates and upgrades the history's file.
//!
//! On POSIX, closing any descriptor of a file drops all of the process's locks on it. So only
//! SQLite opens the live history, and everything else here goes by its metadata.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

use rusqlite::backup::NO_PROGRESS;
use rusqlite::{Connection, MAIN_DB, OpenFlags, TransactionBehavior};
use tempfile::TempPath;

use super::{History, Result, schema};
use crate::store::StoreError;
use crate::store::files::with_suffix;

/// How long to wait for another process that holds the history's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// SQLite's own handler sleeps for up to 100 ms, and so misses the short gaps between the
/// transactions of another process's import.
const BUSY_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Each transaction of a large import changes pages all over the indexes.
const CACHE_LIMIT_KIB: i32 = 64 * 1024;

/// Opens the database at `path`, which is never taken for a URI.
pub fn open_connection(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let mut db = Connection::open_with_flags(
        std::path::absolute(path)?,
        flags | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_handler(Some(|attempt_count: i32| {
        thread::sleep(BUSY_POLL_INTERVAL);
        BUSY_POLL_INTERVAL * attempt_count.unsigned_abs() < BUSY_TIMEOUT
    }))?;
    Ok(db)
}

/// Returns `None` if there is no file at `path`.
fn get_file_len(path: &Path) -> Result<Option<u64>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        metadata => Ok(Some(metadata?.len())),
    }
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

impl History {
    fn from_connection(db: Connection) -> Result<Self> {
        // A deleted game is overwritten, so that no recovery brings it back.
        db.pragma_update(None, "secure_delete", true)?;
        // A plain `fsync` on macOS does not flush the drive's cache.
        db.pragma_update(None, "fullfsync", true)?;
        db.pragma_update(None, "cache_size", -CACHE_LIMIT_KIB)?;
        Ok(Self {
            db,
            unreadable_ids: Vec::new(),
            upgrade_error: None,
        })
    }

    pub(in crate::store) fn create_in_memory() -> Result<Self> {
        let mut history = Self::from_connection(Connection::open_in_memory()?)?;
        history.write(schema::migrate)?;
        Ok(history)
    }

    /// Opens the history at `path`. Returns `None` if that needs [`Self::create_or_upgrade`].
    pub(in crate::store) fn open(path: &Path) -> Result<Option<Self>> {
        if get_file_len(path)?.is_none() {
            return Ok(None);
        }
        let db = open_connection(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        if schema::read_version(&db)? < schema::CURRENT_VERSION {
            return Ok(None);
        }
        schema::check_tables(&db)?;
        Self::from_connection(db).map(Some)
    }

    /// Opens the history at `path` whatever its state. The caller holds the history's file lock.
    ///
    /// An older history that cannot be upgraded, as in a read-only directory, is read through a
    /// temporary copy.
    pub(in crate::store) fn create_or_upgrade(path: &Path) -> Result<Self> {
        if let Some(history) = Self::open(path)? {
            return Ok(history);
        }
        match get_file_len(path)? {
            None => Self::create(path),
            Some(0) => Err(StoreError::Corrupt),
            Some(_) => match Self::upgrade(path) {
                Err(error @ (StoreError::Io(_) | StoreError::Sqlite(_))) => {
                    Self::open_upgraded_copy(path, error)
                }
                result => result,
            },
        }
    }

    /// The file appears whole, because an empty one is reported as a history that lost its games.
    fn create(path: &Path) -> Result<Self> {
        // SQLite would apply what a deleted history left to the new one.
        for suffix in ["-journal", "-wal"] {
            remove_if_present(&with_suffix(path, suffix))?;
        }
        Self::create_in_memory()?.copy_atomically(path)?;
        Self::from_connection(open_connection(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)
    }

    /// The caller holds the history's file lock, so no other process uses the temporary file.
    fn copy_atomically(&self, target_path: &Path) -> Result<()> {
        let partial_path = TempPath::try_from_path(target_path.with_added_extension("partial"))?;
        File::create(&partial_path)?;
        self.db.backup(MAIN_DB, &partial_path, NO_PROGRESS)?;
        Ok(partial_path.persist(target_path).map_err(io::Error::from)?)
    }

    /// Copies the file to `games.sqlite.backup-N`, unless version N has a backup, and migrates it.
    fn upgrade(path: &Path) -> Result<Self> {
        let mut history =
            Self::from_connection(open_connection(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
        let backup_path =
            path.with_added_extension(format!("backup-{}", schema::read_version(&history.db)?));
        if !backup_path.exists() {
            history.copy_atomically(&backup_path)?;
        }
        history.write(schema::migrate)?;
        Ok(history)
    }

    fn open_upgraded_copy(path: &Path, upgrade_error: StoreError) -> Result<Self> {
        // The empty name gives a private database, which SQLite deletes when it is closed.
        let mut db = Connection::open("")?;
        db.restore(MAIN_DB, std::path::absolute(path)?, NO_PROGRESS)?;
        let mut history = Self::from_connection(db)?;
        history.write(schema::migrate)?;
        history.db.pragma_update(None, "query_only", true)?;
        history.upgrade_error = Some(upgrade_error);
        Ok(history)
    }

    /// Runs `work` in one transaction.
    pub(in crate::store) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        if let Some(error) = self.upgrade_error.take() {
            return Err(error);
        }
        let transaction = self
            .db
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}
