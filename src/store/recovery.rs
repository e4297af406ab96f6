//! Reads all that is left of a corrupt history.
//!
//! A game is stored in two places, its row and its replay, and either is enough to save it: the
//! row has its figures and its name, and from the replay the row can be computed again.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use rusqlite::Connection;
use rusqlite::types::{Type, Value};

use super::history::History;
use super::history::columns::{ColumnIndexes, ColumnName, NamedRow, RowValues};
use super::history::deduplication::{Change, TimeOrigin, add_game, add_time};
use super::history::rows::{GameRow, PackedGame, TimeRow};
use super::pages::{Pages, RawRow};
use super::{StoreError, quarantine};
use crate::message::{Message, msg};
use crate::record::Outcome;

/// How many games and times are stored in one transaction.
const BATCH_LEN: usize = 1000;

/// What a history holds.
pub enum HistoryItem {
    Game(PackedGame),
    Time(TimeRow),
}

impl HistoryItem {
    pub fn add_to(&self, db: &Connection) -> Result<Change, StoreError> {
        match self {
            Self::Game(game) => add_game(db, game).map(|(_, change)| change),
            Self::Time(time) => add_time(db, time, TimeOrigin::History),
        }
    }
}

#[derive(Debug, Default)]
pub struct RecoveryCounts {
    pub game_count: usize,
    /// How many of those have lost their replay.
    pub missing_replay_count: usize,
    /// Games of which only the id was found. More may have left nothing.
    pub lost_count: usize,
}

/// The columns of a table or an index, in the order in which a page stores them.
struct RowLayout {
    has_rowid: bool,
    /// Each column's type, and whether it may be NULL, as the alias of a rowid always is.
    types: Vec<(Type, bool)>,
    /// A row of an earlier version lacks the last columns, which have defaults.
    min_len: usize,
    indexes: ColumnIndexes,
}

impl RowLayout {
    /// `sql` selects from `pragma_table_info`.
    fn select(db: &Connection, sql: &str, has_rowid: bool) -> Result<Self, StoreError> {
        let mut names: Vec<String> = Vec::new();
        let mut types = Vec::new();
        let mut min_len = 0;
        let mut statement = db.prepare(sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            names.push(row.get("name")?);
            let column_type = match row.get::<_, String>("type")?.as_str() {
                "TEXT" => Type::Text,
                "BLOB" => Type::Blob,
                _ => Type::Integer,
            };
            types.push((column_type, !row.get::<_, bool>("notnull")?));
            min_len += usize::from(row.get::<_, Option<String>>("dflt_value")?.is_none());
        }
        let indexes = ColumnIndexes::from_names(names.iter().map(String::as_str));
        Ok(Self {
            has_rowid,
            types,
            min_len,
            indexes,
        })
    }

    /// Returns `row` with names for its values, if their types are those of this layout.
    fn match_row<'a>(&'a self, row: &'a RawRow) -> Option<NamedRow<'a>> {
        let has_type = |(&(expected, is_nullable), value): (&(Type, bool), &Value)| {
            value.data_type() == expected || is_nullable && *value == Value::Null
        };
        let is_match = row.rowid.is_some() == self.has_rowid
            && row.values.len() >= self.min_len
            && self.types.iter().zip(&row.values).all(has_type);
        is_match.then_some(NamedRow {
            indexes: &self.indexes,
            values: RowValues::Recovered(&row.values),
        })
    }
}

/// A page does not name its table, so rows are identified by the layouts of today's schema.
struct SchemaLayouts {
    games: RowLayout,
    records: RowLayout,
    old_times: RowLayout,
    /// The index behind `games.id UNIQUE`, which names games whose other pages are lost.
    id_index: RowLayout,
}

impl SchemaLayouts {
    fn new() -> Result<Self, StoreError> {
        let db = &History::create_in_memory()?.db;
        let select_table = |name, has_rowid| {
            RowLayout::select(
                db,
                &format!("SELECT * FROM pragma_table_info('{name}')"),
                has_rowid,
            )
        };
        let id_index_sql = "SELECT info.* FROM pragma_index_list('games') AS list, pragma_index_xinfo(list.name) AS part
                            JOIN pragma_table_info('games') AS info ON info.cid = part.cid
                            WHERE list.origin = 'u' ORDER BY part.seqno";
        Ok(Self {
            games: select_table("games", false)?,
            records: select_table("records", true)?,
            old_times: select_table("old_times", true)?,
            id_index: RowLayout::select(db, id_index_sql, false)?,
        })
    }

    /// Other indexes hold only integers too, so the values must also be a valid board and outcome.
    fn parse_indexed_id(&self, row: &RawRow) -> Option<i64> {
        let entry = self.id_index.match_row(row)?;
        entry.get_spec()?;
        entry.get::<Outcome>(ColumnName::Outcome)?;
        entry.get(ColumnName::Id)
    }
}

/// Calls `visit` with each game and best time that the pages in `reader` still hold.
pub fn recover_items(
    reader: impl Read + Seek,
    mut visit: impl FnMut(HistoryItem) -> Result<(), StoreError>,
) -> Result<RecoveryCounts, StoreError> {
    let layouts = SchemaLayouts::new()?;
    let mut pages = Pages::new(reader)?;
    let mut game_rows = BTreeMap::new();
    let mut lost_ids = HashSet::new();
    for raw in pages.iter_rows() {
        if let Some(row) = layouts.games.match_row(&raw) {
            game_rows.extend(GameRow::parse(&row).map(|game| (game.entry.id, game)));
        } else if let Some(time) = layouts
            .old_times
            .match_row(&raw)
            .and_then(|row| TimeRow::parse(&row))
        {
            visit(HistoryItem::Time(time))?;
        } else {
            lost_ids.extend(layouts.parse_indexed_id(&raw));
        }
    }
    let mut counts = RecoveryCounts::default();
    let mut visit_game = |game: PackedGame| {
        lost_ids.remove(&game.row.entry.id);
        counts.game_count += 1;
        counts.missing_replay_count += usize::from(game.packed.is_empty());
        visit(HistoryItem::Game(game))
    };
    for raw in pages.iter_rows() {
        if let Some(id) = raw.rowid
            && let Some(packed) = layouts
                .records
                .match_row(&raw)
                .and_then(|row| row.get(ColumnName::Packed))
            && let Some(game) = PackedGame::from_parts(id, game_rows.remove(&id), packed)
        {
            visit_game(game)?;
        }
    }
    for row in game_rows.into_values() {
        visit_game(PackedGame {
            row,
            packed: Vec::new(),
        })?;
    }
    counts.lost_count = lost_ids.len();
    Ok(counts)
}

fn store_batch(history: &mut History, batch: &mut Vec<HistoryItem>) -> Result<(), StoreError> {
    history.write(|db| {
        batch
            .drain(..)
            .try_for_each(|item| item.add_to(db).map(drop))
    })
}

/// Adds what is left in each quarantined file to `history`, which is the file at `history_path`.
/// `notify` gets a notice for each file.
pub fn recover_quarantined_files(
    history_path: &Path,
    history: &mut History,
    mut notify: impl FnMut(Message),
) -> Result<(), StoreError> {
    for path in quarantine::list_unrecovered(history_path) {
        // A file that cannot be opened must not keep today's games from being saved.
        let file = match File::open(&path) {
            Ok(file) => file,
            Err(error) => {
                notify(StoreError::from(error).to_message(&path));
                continue;
            }
        };
        let mut batch = Vec::new();
        let counts = recover_items(&file, |item| {
            batch.push(item);
            if batch.len() == BATCH_LEN {
                store_batch(history, &mut batch)?;
            }
            Ok(())
        })?;
        store_batch(history, &mut batch)?;
        quarantine::mark_recovered(&path)?;
        notify(if file.metadata()?.len() == 0 {
            msg!("history-was-empty", history = history_path)
        } else {
            msg!(
                "salvaged",
                file = path.as_path(),
                games = counts.game_count,
                without_replay = counts.missing_replay_count,
                lost = counts.lost_count
            )
        });
    }
    Ok(())
}
