//! The history's tables, and the migrations that lead to them.

use rusqlite::{Connection, ErrorCode, MAIN_DB};

use super::Result;
use super::rows::{GameRow, select_games};
use crate::mouse::{Action, Button};
use crate::record::{Input, Outcome, codec};
use crate::store::StoreError;

struct Migration {
    sql: &'static str,
    /// Runs after the SQL of every pending migration, so it can use the code for today's tables.
    update_rows: Option<fn(&Connection) -> Result<()>>,
}

/// Migration `n` takes a history from version `n` to the next. A new file goes through them all.
///
/// Recovery reads the rows of every version by the order of today's columns, so a new column of
/// `games` goes last, has a default, and is not part of the primary key.
const MIGRATIONS: [Migration; 3] = [
    Migration {
        sql: include_str!("migrations/1.sql"),
        update_rows: None,
    },
    Migration {
        sql: include_str!("migrations/2.sql"),
        update_rows: Some(recount_clicks),
    },
    Migration {
        sql: include_str!("migrations/3.sql"),
        update_rows: Some(list_slow_wins),
    },
];

pub const CURRENT_VERSION: usize = MIGRATIONS.len();

/// Version 1 counted a left click that was released off the field.
fn recount_clicks(db: &Connection) -> Result<()> {
    let release_off_field = Input::Pointer(Action::Release(Button::Left), None);
    let mut statement = db.prepare("SELECT id, packed FROM records")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        if let Ok(record) = codec::unpack(&row.get::<_, Vec<u8>>("packed").unwrap_or_default())
            && record
                .events
                .iter()
                .any(|event| event.input == release_off_field)
            && let Some(recounted) = GameRow::from_record(&record)
        {
            let sql = "UPDATE games SET clicks = ?2 WHERE id = ?1";
            db.execute(sql, (row.get::<_, i64>("id")?, recounted.entry.clicks))?;
        }
    }
    Ok(())
}

/// Version 2 kept wins that the timer shows as 999 off the classic list. If the board has a faster
/// unaided win that is off the list too, the list may have been reset, so it stays as it is.
fn list_slow_wins(db: &Connection) -> Result<()> {
    let sql = "SELECT * FROM games WHERE time_ms >= 998000 AND outcome = ?1
               AND (width, height, mines, rule) NOT IN (
                   SELECT width, height, mines, rule FROM games
                   WHERE time_ms < 998000 AND outcome = ?1 AND aids = 0 AND own AND NOT listed)";
    select_games(db, sql, [Outcome::Won])?
        .iter_mut()
        .try_for_each(|row| row.update_listing(db))
}

/// Our SQL is fixed, so SQLite's generic error means that the file's schema is not the one that
/// its version promises, or that its header names an unknown format.
pub fn classify_schema_error(error: impl Into<StoreError>) -> StoreError {
    match error.into() {
        error if error.has_sqlite_code(ErrorCode::Unknown) => StoreError::Corrupt,
        StoreError::Sqlite(rusqlite::Error::SqlInputError { .. }) => StoreError::Corrupt,
        error => error,
    }
}

/// Reads `user_version`, and checks the parts of the header that SQLite accepts when corrupt.
pub fn read_version(db: &Connection) -> Result<usize> {
    let is_file_writable = !db.is_readonly(MAIN_DB)?;
    db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))
        .map_err(classify_schema_error)?;
    // A corrupt write version in the header makes SQLite treat a writable file as read-only.
    if is_file_writable && db.is_readonly(MAIN_DB)? {
        return Err(StoreError::Corrupt);
    }
    let version: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match version.to_be_bytes() {
        [0, 0, 0, low_byte] if usize::from(low_byte) <= CURRENT_VERSION => Ok(low_byte.into()),
        // Versions count up by one, so this is a known version with a corrupt high byte.
        [.., low_byte] if usize::from(low_byte) <= CURRENT_VERSION => Err(StoreError::Corrupt),
        _ => Err(StoreError::UnsupportedVersion),
    }
}

/// Checks that every table, column and index that the code names exists.
pub fn check_tables(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("check_tables.sql"))
        .map_err(classify_schema_error)
}

/// Runs the pending migrations. The caller holds a write transaction.
pub fn migrate(db: &Connection) -> Result<()> {
    let pending = &MIGRATIONS[read_version(db)?..];
    for migration in pending {
        db.execute_batch(migration.sql)
            .map_err(classify_schema_error)?;
    }
    check_tables(db)?;
    for update_rows in pending.iter().filter_map(|migration| migration.update_rows) {
        update_rows(db)?;
    }
    Ok(db.pragma_update(None, "user_version", CURRENT_VERSION as u32)?)
}
