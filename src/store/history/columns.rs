//! Reads a row's values by column name, whether SQLite or the page parser produced the row.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, Value, ValueRef};
use rusqlite::{Connection, Params, Row, ToSql};
use strum::EnumCount;

use super::Result;
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::record::{Outcome, Ownership, Source};

/// The columns of `games`, `records` and `old_times`.
#[derive(Clone, Copy, Debug, EnumCount, strum::EnumString)]
pub enum ColumnName {
    #[strum(serialize = "width")]
    Width,
    #[strum(serialize = "height")]
    Height,
    #[strum(serialize = "mines")]
    Mines,
    #[strum(serialize = "rule")]
    Rule,
    #[strum(serialize = "started_ms")]
    StartedMs,
    #[strum(serialize = "time_ms")]
    TimeMs,
    #[strum(serialize = "outcome")]
    Outcome,
    #[strum(serialize = "layout_hash")]
    LayoutHash,
    #[strum(serialize = "id")]
    Id,
    #[strum(serialize = "aids")]
    Aids,
    #[strum(serialize = "bbbv")]
    Bbbv,
    #[strum(serialize = "solved_bbbv")]
    SolvedBbbv,
    #[strum(serialize = "clicks")]
    Clicks,
    #[strum(serialize = "no_flag")]
    NoFlag,
    #[strum(serialize = "player")]
    Player,
    #[strum(serialize = "listed")]
    Listed,
    #[strum(serialize = "wants_name")]
    WantsName,
    #[strum(serialize = "review")]
    Review,
    #[strum(serialize = "own")]
    Own,
    #[strum(serialize = "source")]
    Source,
    #[strum(serialize = "paused")]
    Paused,
    #[strum(serialize = "assumed_offset_ms")]
    AssumedOffsetMs,
    #[strum(serialize = "packed")]
    Packed,
}

/// The index of each [`ColumnName`] in a row. Looking names up once for all the rows of a query
/// is several times faster than rusqlite's lookup for each value.
pub struct ColumnIndexes([Option<usize>; ColumnName::COUNT]);

impl ColumnIndexes {
    /// Unknown `names` are ignored.
    pub fn from_names<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut indexes = [None; ColumnName::COUNT];
        for (index, name) in names.enumerate() {
            if let Ok(column) = name.parse::<ColumnName>() {
                indexes[column as usize] = Some(index);
            }
        }
        Self(indexes)
    }
}

pub enum RowValues<'a> {
    Queried(&'a Row<'a>),
    Recovered(&'a [Value]),
}

pub struct NamedRow<'a> {
    pub indexes: &'a ColumnIndexes,
    pub values: RowValues<'a>,
}

impl NamedRow<'_> {
    fn get_value(&self, column: ColumnName) -> Option<ValueRef<'_>> {
        let index = self.indexes.0[column as usize]?;
        match self.values {
            RowValues::Queried(row) => row.get_ref(index).ok(),
            RowValues::Recovered(values) => values.get(index).map(ValueRef::from),
        }
    }

    /// Returns `None` if the row lacks `column`, or its value is not a valid `T`.
    pub fn get<T: FromSql>(&self, column: ColumnName) -> Option<T> {
        T::column_result(self.get_value(column)?).ok()
    }

    /// As [`Self::get`], but gives `default` for a row of a version that has no such `column`.
    pub fn get_or<T: FromSql>(&self, column: ColumnName, default: T) -> Option<T> {
        self.get_value(column)
            .map_or(Some(default), |value| T::column_result(value).ok())
    }

    pub fn get_spec(&self) -> Option<Spec> {
        let [width, height, mines] = [ColumnName::Width, ColumnName::Height, ColumnName::Mines]
            .map(|column| self.get::<u16>(column).map(usize::from));
        Spec::of(width?, height?, mines?).ok()
    }
}

/// Calls `visit` with each row that `sql` selects.
pub fn for_each_row(
    db: &Connection,
    sql: &str,
    params: impl Params,
    mut visit: impl FnMut(&NamedRow) -> Result<()>,
) -> Result<()> {
    let mut statement = db.prepare_cached(sql)?;
    let mut rows = statement.query(params)?;
    let mut indexes = None;
    while let Some(row) = rows.next()? {
        let indexes =
            indexes.get_or_insert_with(|| ColumnIndexes::from_names(row.as_ref().column_names()));
        visit(&NamedRow {
            indexes,
            values: RowValues::Queried(row),
        })?;
    }
    Ok(())
}

/// Returns what `parse` makes of each row that `sql` selects, leaving out invalid rows.
pub fn select_rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    parse: impl Fn(&NamedRow) -> Option<T>,
) -> Result<Vec<T>> {
    let mut parsed_rows = Vec::new();
    for_each_row(db, sql, params, |row| {
        parsed_rows.extend(parse(row));
        Ok(())
    })?;
    Ok(parsed_rows)
}

/// An enum is stored as its discriminant, as it is in a record.
macro_rules! impl_sql_by_discriminant {
    ($($name:ty),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
                (*self as u8).to_sql(assign)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::from_repr(u8::column_result(value)?.into()).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
}
impl_sql_by_discriminant!(FirstClick, Outcome, Ownership, Source);
