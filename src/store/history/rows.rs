//! A game, and a best time that has no game, as rows of the history's tables.

use rusqlite::{Connection, OptionalExtension, Params, named_params};

use super::Result;
use super::columns::{ColumnName, NamedRow, select_rows};
use crate::analysis::figures::Figures;
use crate::analysis::game_summary::GameSummary;
use crate::analysis::mistakes::Loss;
use crate::game::Layout;
use crate::grid::Spec;
use crate::record::{Aids, Ownership, Record, codec};
use crate::solver::Kind;

/// Matches the first three parameters, which [`to_board_params`] gives.
pub const ON_BOARD: &str = "width = ?1 AND height = ?2 AND mines = ?3";

pub fn to_board_params(spec: Spec) -> (u8, u8, u16) {
    (
        spec.size().width(),
        spec.size().height(),
        spec.mines() as u16,
    )
}

/// In the column `review`, 0 is not yet reviewed and 1 is no verdict on a loss.
fn decode_review(code: u8) -> Option<Loss> {
    match code {
        0 | 1 => None,
        2 => Some(Loss::BadLuck),
        _ => Kind::from_repr(usize::from(code) - 3).map(Loss::Mistake),
    }
}

pub fn encode_review(loss: Option<Loss>) -> u8 {
    match loss {
        None => 1,
        Some(Loss::BadLuck) => 2,
        Some(Loss::Mistake(kind)) => 3 + kind as u8,
    }
}

/// FNV-1a. The result is stored, so it can never change.
fn hash_layout(layout: &Layout) -> i64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    layout
        .to_bits()
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, step) as i64
}

/// Returns the packed replay of game `id`, which is empty if there is none.
pub fn select_packed_record(db: &Connection, id: i64) -> Result<Vec<u8>> {
    let mut statement = db.prepare_cached("SELECT packed FROM records WHERE id = ?1")?;
    let packed = statement
        .query_row([id], |row| Ok(row.get("packed").ok()))
        .optional()?;
    Ok(packed.flatten().unwrap_or_default())
}

pub fn update_packed_record(db: &Connection, id: i64, packed: &[u8]) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO records (id, packed) VALUES (?1, ?2)";
    db.prepare_cached(sql)?.execute((id, packed))?;
    Ok(())
}

pub fn select_games(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<GameRow>> {
    select_rows(db, sql, params, GameRow::parse)
}

pub fn select_game(db: &Connection, id: i64) -> Result<Option<GameRow>> {
    Ok(select_games(db, "SELECT * FROM games WHERE id = ?1", [id])?.pop())
}

/// Deletes the row of game `id` and its mistakes, but not its replay.
pub fn delete_game_row(db: &Connection, id: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM games WHERE id = ?1")?
        .execute([id])?;
    db.prepare_cached("DELETE FROM mistakes WHERE game = ?1")?
        .execute([id])?;
    Ok(())
}

pub fn delete_game(db: &Connection, id: i64) -> Result<()> {
    delete_game_row(db, id)?;
    db.prepare_cached("DELETE FROM records WHERE id = ?1")?
        .execute([id])?;
    Ok(())
}

#[derive(Clone, Debug)]
pub struct GameRow {
    pub entry: GameSummary,
    pub layout_hash: i64,
    pub is_listed: bool,
    pub wants_name: bool,
    /// The offset from UTC that was assumed for a start in local time. It is 0 for any other
    /// start, and `None` for a game from before version 3.
    pub assumed_offset_ms: Option<i32>,
}

impl GameRow {
    /// Returns `None` if the mines were never laid.
    pub fn from_record(record: &Record) -> Option<Self> {
        let figures = Figures::of(record)?;
        let entry = GameSummary::new(record, &figures);
        Some(Self {
            layout_hash: hash_layout(&figures.layout),
            is_listed: record.listed_as(entry.outcome).is_ok(),
            wants_name: false,
            assumed_offset_ms: Some(0),
            entry,
        })
    }

    /// Parses a row of any version. Returns `None` if a value is invalid.
    pub fn parse(row: &NamedRow) -> Option<Self> {
        let (aids, legacy_ownership, legacy_source) =
            Aids::split_legacy_bits(row.get(ColumnName::Aids)?);
        let entry = GameSummary {
            id: row.get(ColumnName::Id)?,
            spec: row.get_spec()?,
            rule: row.get(ColumnName::Rule)?,
            started_ms: row.get(ColumnName::StartedMs)?,
            time_ms: row.get(ColumnName::TimeMs)?,
            outcome: row.get(ColumnName::Outcome)?,
            aids,
            ownership: row.get_or(ColumnName::Own, legacy_ownership)?,
            source: row.get_or(ColumnName::Source, legacy_source)?,
            was_paused: row.get_or(ColumnName::Paused, false)?,
            bbbv: row.get(ColumnName::Bbbv)?,
            solved_bbbv: row.get(ColumnName::SolvedBbbv)?,
            clicks: row.get(ColumnName::Clicks)?,
            no_flag: row.get(ColumnName::NoFlag)?,
            player: row.get(ColumnName::Player)?,
            loss: row.get(ColumnName::Review).and_then(decode_review),
        };
        Some(Self {
            entry,
            layout_hash: row.get(ColumnName::LayoutHash)?,
            is_listed: row.get(ColumnName::Listed)?,
            wants_name: row.get_or(ColumnName::WantsName, false)?,
            assumed_offset_ms: row.get(ColumnName::AssumedOffsetMs),
        })
    }

    /// Inserts this row under `entry.id`, as not yet reviewed.
    pub fn insert(&self, db: &Connection) -> Result<()> {
        let sql = "INSERT INTO games (
                id, width, height, mines, rule, started_ms, time_ms, outcome, layout_hash, aids, own,
                source, paused, bbbv, solved_bbbv, clicks, no_flag, player, listed, wants_name,
                assumed_offset_ms
            ) VALUES (
                :id, :width, :height, :mines, :rule, :started_ms, :time_ms, :outcome, :layout_hash, :aids, :own,
                :source, :paused, :bbbv, :solved_bbbv, :clicks, :no_flag, :player, :listed, :wants_name,
                :assumed_offset_ms
            )";
        let game = &self.entry;
        let (width, height, mines) = to_board_params(game.spec);
        db.prepare_cached(sql)?.execute(named_params! {
            ":id": game.id,
            ":width": width,
            ":height": height,
            ":mines": mines,
            ":rule": game.rule,
            ":started_ms": game.started_ms,
            ":time_ms": game.time_ms,
            ":outcome": game.outcome,
            ":layout_hash": self.layout_hash,
            ":aids": game.aids.0,
            ":own": game.ownership,
            ":source": game.source,
            ":paused": game.was_paused,
            ":bbbv": game.bbbv,
            ":solved_bbbv": game.solved_bbbv,
            ":clicks": game.clicks,
            ":no_flag": game.no_flag,
            ":player": game.player,
            ":listed": self.is_listed,
            ":wants_name": self.wants_name,
            ":assumed_offset_ms": self.assumed_offset_ms,
        })?;
        Ok(())
    }

    /// Changes whose game this stored row is. Returns whether that was a change.
    pub fn update_ownership(&mut self, db: &Connection, ownership: Ownership) -> Result<bool> {
        if std::mem::replace(&mut self.entry.ownership, ownership) == ownership {
            return Ok(false);
        }
        let sql = "UPDATE games SET own = ?2 WHERE id = ?1";
        db.prepare_cached(sql)?
            .execute((self.entry.id, ownership))?;
        self.update_listing(db)?;
        Ok(true)
    }

    /// Decides again whether this stored row competes for the classic list.
    pub fn update_listing(&mut self, db: &Connection) -> Result<()> {
        let game = &self.entry;
        self.is_listed = game.can_be_best() && {
            // Only the replay says whether the game came from Custom Field.
            let stored_record = codec::unpack(&select_packed_record(db, game.id)?);
            let record = stored_record.unwrap_or_else(|_| Record::new(game.spec, game.rule));
            self.apply_to_record(record).listed_as(game.outcome).is_ok()
        };
        let sql = "UPDATE games SET listed = ?2 WHERE id = ?1";
        db.prepare_cached(sql)?.execute((game.id, self.is_listed))?;
        Ok(())
    }

    /// Overwrites the fields of `record` that can change in the row after the replay is stored.
    pub fn apply_to_record(&self, record: Record) -> Record {
        Record {
            player: self.entry.player.clone(),
            aids: self.entry.aids,
            ownership: self.entry.ownership,
            source: self.entry.source,
            ..record
        }
    }
}

/// A game that is ready to be stored.
#[derive(Clone, Debug)]
pub struct PackedGame {
    /// An `entry.id` above 0 is kept if no stored game has it.
    pub row: GameRow,
    /// Empty for a game whose replay is lost.
    pub packed: Vec<u8>,
}

impl PackedGame {
    /// Returns `None` if the mines were never laid.
    pub fn from_record(record: &Record) -> Option<Self> {
        Some(Self {
            row: GameRow::from_record(record)?,
            packed: codec::pack(record),
        })
    }

    /// Builds game `id` from what is left of it in another file: `row`, its `packed` replay, or
    /// both. A corrupt replay is dropped, and one from a later version is kept as it is.
    pub fn from_parts(id: i64, row: Option<GameRow>, mut packed: Vec<u8>) -> Option<Self> {
        let record = codec::unpack(&packed);
        if record == Err(codec::DecodeError::Damaged) {
            packed.clear();
        }
        let recomputed = record.ok().and_then(|record| GameRow::from_record(&record));
        let mut row = row.or_else(|| recomputed.clone())?;
        row.entry.id = id;
        // Version 1 counted clicks by another rule.
        row.entry.clicks =
            recomputed.map_or(row.entry.clicks, |recomputed| recomputed.entry.clicks);
        Some(Self { row, packed })
    }

    /// Inserts the replay and the row, and returns the game's id.
    pub fn insert(&self, db: &Connection, is_listed: bool) -> Result<i64> {
        let sql = "INSERT INTO records (id, packed) VALUES (
                   (SELECT ?1 WHERE ?1 > 0 AND NOT EXISTS (SELECT 1 FROM records WHERE id = ?1)), ?2)";
        let mut row = GameRow {
            is_listed,
            ..self.row.clone()
        };
        row.entry.id = db
            .prepare_cached(sql)?
            .insert((row.entry.id, &self.packed))?;
        row.insert(db)?;
        Ok(row.entry.id)
    }
}

/// A best time that has no game, such as one from the original.
#[derive(Clone, Debug)]
pub struct TimeRow {
    pub spec: Spec,
    pub time_ms: u32,
    pub player: String,
    pub is_listed: bool,
}

impl TimeRow {
    /// Returns `None` if a value is invalid.
    pub fn parse(row: &NamedRow) -> Option<Self> {
        Some(Self {
            spec: row.get_spec()?,
            time_ms: row.get(ColumnName::TimeMs)?,
            player: row.get(ColumnName::Player)?,
            is_listed: row.get(ColumnName::Listed)?,
        })
    }
}
