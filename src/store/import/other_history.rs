//! Reads another `games.sqlite`, of any version, without changing it or its directory.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::TempDir;

use crate::store::StoreError;
use crate::store::files::with_suffix;
use crate::store::history::columns::{ColumnName, NamedRow, select_rows};
use crate::store::history::connection::open_connection;
use crate::store::history::rows::{GameRow, PackedGame, TimeRow};
use crate::store::history::schema;
use crate::store::recovery::{self, HistoryItem, RecoveryCounts};

/// The offset in SQLite's header of the byte that is 2 in WAL mode.
const READ_VERSION_OFFSET: usize = 19;

/// How many games one query reads. Between queries the file's owner can write to it.
const QUERY_LEN: u32 = 200;

pub enum HistoryCondition {
    Healthy {
        invalid_row_count: usize,
    },
    Corrupt(RecoveryCounts),
    /// It is another program's database.
    NotHistory,
}

struct SourceDatabase {
    db: Connection,
    /// Holds the copy that `db` reads, if one was needed.
    _copy_directory: Option<TempDir>,
}

/// Copies the database at `path` with its write-ahead log or hot journal, and opens the copy.
fn open_copy(path: &Path) -> Result<SourceDatabase, StoreError> {
    const SUFFIXES: [&str; 3] = ["", "-wal", "-journal"];
    let path = path.canonicalize()?;
    let get_file_versions = || {
        let get_metadata = |suffix| with_suffix(&path, suffix).metadata().ok();
        SUFFIXES.map(|suffix| {
            get_metadata(suffix).map(|metadata| (metadata.len(), metadata.modified().ok()))
        })
    };
    let directory = tempfile::tempdir()?;
    let copy_path = directory.path().join("copy");
    let versions_before = get_file_versions();
    for suffix in SUFFIXES {
        match File::open(with_suffix(&path, suffix)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            file => {
                _ = io::copy(
                    &mut file?,
                    &mut File::create(with_suffix(&copy_path, suffix))?,
                )?
            }
        }
    }
    if get_file_versions() != versions_before {
        return Err(StoreError::ChangedDuringCopy);
    }
    let db = open_connection(&copy_path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    Ok(SourceDatabase {
        db,
        _copy_directory: Some(directory),
    })
}

/// Even a read-only connection writes beside a database in WAL mode, and it cannot roll a hot
/// journal back. Those two are read through a copy.
fn open_source(path: &Path, prefix: &[u8]) -> Result<SourceDatabase, StoreError> {
    if prefix.get(READ_VERSION_OFFSET) == Some(&2) || fs::exists(with_suffix(path, "-wal"))? {
        return open_copy(path);
    }
    let db = open_connection(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match schema::read_version(&db) {
        Err(error) if error.has_sqlite_code(ErrorCode::ReadOnly) => open_copy(path),
        _ => Ok(SourceDatabase {
            db,
            _copy_directory: None,
        }),
    }
}

fn has_history_tables(db: &Connection) -> Result<bool, StoreError> {
    let sql = "SELECT count(*) = 3 FROM sqlite_schema WHERE type = 'table' AND name IN ('games', 'records', 'old_times')";
    db.query_row(sql, [], |row| row.get(0))
        .map_err(schema::classify_schema_error)
}

fn parse_game(row: &NamedRow, version: usize) -> Option<PackedGame> {
    let packed = row.get(ColumnName::Packed).unwrap_or_default();
    match GameRow::parse(row) {
        // A valid row of these versions needs nothing from its replay.
        Some(row) if version >= 2 => Some(PackedGame { row, packed }),
        game_row => PackedGame::from_parts(row.get(ColumnName::Id)?, game_row, packed),
    }
}

fn read_with_sqlite(
    path: &Path,
    prefix: &[u8],
    mut visit: impl FnMut(HistoryItem) -> Result<(), StoreError>,
) -> Result<HistoryCondition, StoreError> {
    let source = open_source(path, prefix)?;
    let db = &source.db;
    if !has_history_tables(db)? {
        return Ok(HistoryCondition::NotHistory);
    }
    let version = schema::read_version(db)?;
    // Checked first, so that no game is visited by both SQLite and the page parser.
    if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(StoreError::Corrupt);
    }
    for time in select_rows(db, "SELECT * FROM old_times", [], TimeRow::parse)? {
        visit(HistoryItem::Time(time))?;
    }
    let sql = "SELECT * FROM games LEFT JOIN records USING (id) WHERE id > ?1 ORDER BY id LIMIT ?2";
    let parse = |row: &NamedRow| Some((row.get(ColumnName::Id)?, parse_game(row, version)));
    let mut invalid_row_count = 0;
    let mut last_id = i64::MIN;
    loop {
        let games = select_rows(db, sql, (last_id, QUERY_LEN), parse)?;
        if games.is_empty() {
            return Ok(HistoryCondition::Healthy { invalid_row_count });
        }
        for (id, game) in games {
            last_id = id;
            match game {
                Some(game) => visit(HistoryItem::Game(game))?,
                None => invalid_row_count += 1,
            }
        }
    }
}

/// Calls `visit` with each game and best time in the database at `path`, which begins with `prefix`.
pub fn read_history(
    path: &Path,
    prefix: &[u8],
    mut visit: impl FnMut(HistoryItem) -> Result<(), StoreError>,
) -> Result<HistoryCondition, StoreError> {
    match read_with_sqlite(path, prefix, &mut visit).map_err(schema::classify_schema_error) {
        Err(StoreError::Corrupt) => {
            recovery::recover_items(File::open(path)?, visit).map(HistoryCondition::Corrupt)
        }
        result => result,
    }
}
