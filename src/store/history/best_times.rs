//! The classic list of best times, which is a query on the games and on `old_times`.

use rusqlite::{Connection, OptionalExtension};
use strum::VariantArray;

use super::columns::{ColumnName, NamedRow, select_rows};
use super::deduplication::{Change, add_game};
use super::rows::{
    ON_BOARD, PackedGame, select_packed_record, to_board_params, update_packed_record,
};
use super::{History, Result};
use crate::analysis::statistics::BestTime;
use crate::deal::FirstClick;
use crate::grid::{Level, Spec};
use crate::message::{Message, msg};
use crate::record::{NAME_LENGTH, NoBest, Outcome, Record, codec, to_whole_seconds};

/// The original has only this rule, so the times in `old_times` are on this rule's list.
pub const OLD_TIMES_RULE: FirstClick = FirstClick::Safe;

/// A game at the top of the classic list that has no name yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewBest {
    pub id: i64,
    pub level: Level,
    pub rule: FirstClick,
    pub last_holder: String,
}

/// What comes of a win that is faster than the best time.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Best(NewBest),
    /// It sets none, for this reason.
    Barred(Message),
}

/// The input to the name prompt of game `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameInput {
    pub id: i64,
    pub name: String,
    /// Two windows can prompt for one game. A name that was only offered never replaces the
    /// other window's input.
    pub was_typed: bool,
}

/// Selects the fastest on a list. With `is_named_only`, games that await a name are left out.
pub fn select_best_time(
    db: &Connection,
    spec: Spec,
    rule: FirstClick,
    is_named_only: bool,
) -> Result<Option<BestTime>> {
    let (width, height, mines) = to_board_params(spec);
    let parse = |row: &NamedRow, to_seconds: fn(u32) -> u32| {
        let time_ms = row.get(ColumnName::TimeMs)?;
        let name: String = row.get(ColumnName::Player).unwrap_or_default();
        Some(BestTime {
            time_ms,
            seconds: to_seconds(time_ms),
            name: name.chars().take(NAME_LENGTH).collect(),
        })
    };
    let sql = format!(
        "SELECT time_ms, player FROM games INDEXED BY fastest
         WHERE {ON_BOARD} AND rule = ?4 AND listed AND time_ms >= 0 AND NOT (?5 AND wants_name)
         ORDER BY time_ms LIMIT 1"
    );
    let params = (width, height, mines, rule, is_named_only);
    let mut times = select_rows(db, &sql, params, |row| parse(row, to_whole_seconds))?;
    if rule == OLD_TIMES_RULE {
        // Other programs' whole seconds are shown as those programs show them.
        let sql = format!(
            "SELECT time_ms, player FROM old_times WHERE {ON_BOARD} AND listed ORDER BY time_ms LIMIT 1"
        );
        times.extend(select_rows(db, &sql, (width, height, mines), |row| {
            parse(row, |time_ms| time_ms.div_ceil(1000))
        })?);
    }
    Ok(times
        .into_iter()
        .min_by_key(|best| (best.time_ms, best.seconds)))
}

fn select_new_best(db: &Connection, id: i64, level: Level, rule: FirstClick) -> Result<NewBest> {
    let last_holder =
        select_best_time(db, level.spec(), rule, true)?.map_or_default(|best| best.name);
    Ok(NewBest {
        id,
        level,
        rule,
        last_holder,
    })
}

impl History {
    /// Adds a game that was played here.
    pub fn add(&mut self, record: &Record) -> Result<Option<Standing>> {
        let Some(mut game) = PackedGame::from_record(record) else {
            return Ok(None);
        };
        self.write(|db| {
            let holder = select_best_time(db, record.spec, record.rule, false)?;
            let is_fastest = holder.is_none_or(|holder| record.clock_ms < holder.time_ms);
            game.row.wants_name = is_fastest && game.row.is_listed;
            let (id, change) = add_game(db, &game)?;
            Ok(match record.listed_as(game.row.entry.outcome) {
                _ if !is_fastest || change == Change::AlreadyPresent => None,
                Ok(level) => Some(Standing::Best(select_new_best(db, id, level, record.rule)?)),
                Err(NoBest::Aided(aids)) => {
                    Some(Standing::Barred(msg!("no-best-time", aids = aids.names())))
                }
                Err(_) => None,
            })
        })
    }

    /// A win's rank among the player's own unaided wins on its board, and how many those are.
    pub fn place(&self, record: &Record) -> Result<(u32, u32)> {
        let (width, height, mines) = to_board_params(record.spec);
        let sql = format!(
            "SELECT count(*) FILTER (WHERE time_ms < ?6) + 1 AS rank, count(*) AS win_count FROM games
             WHERE {ON_BOARD} AND rule = ?4 AND outcome = ?5 AND aids = 0 AND own"
        );
        let params = (
            width,
            height,
            mines,
            record.rule,
            Outcome::Won,
            record.clock_ms,
        );
        Ok(self.db.query_row(&sql, params, |row| {
            Ok((row.get("rank")?, row.get("win_count")?))
        })?)
    }

    pub fn best_times(&self, rule: FirstClick) -> Result<[Option<BestTime>; 3]> {
        let [beginner, intermediate, expert] =
            Level::ALL.map(|level| select_best_time(&self.db, level.spec(), rule, false));
        Ok([beginner?, intermediate?, expert?])
    }

    /// The games at the top of a list that were never given a name.
    pub fn unnamed_bests(&self) -> Result<Vec<NewBest>> {
        let sql = format!(
            "SELECT id, wants_name FROM games INDEXED BY fastest WHERE {ON_BOARD} AND rule = ?4 AND listed
             ORDER BY time_ms LIMIT 1"
        );
        let mut statement = self.db.prepare(&sql)?;
        let mut bests = Vec::new();
        for level in Level::ALL {
            let (width, height, mines) = to_board_params(level.spec());
            for &rule in FirstClick::VARIANTS {
                let top = statement.query_row((width, height, mines, rule), |row| {
                    Ok((row.get("id")?, row.get("wants_name")?))
                });
                if let Some((id, true)) = top.optional()? {
                    bests.push(select_new_best(&self.db, id, level, rule)?);
                }
            }
        }
        Ok(bests)
    }

    /// The name goes into the replay too, so that it outlasts corruption of the row.
    pub fn update_name(&mut self, input: &NameInput) -> Result<()> {
        self.write(|db| {
            let sql =
                "UPDATE games SET player = ?2, wants_name = 0 WHERE id = ?1 AND (wants_name OR ?3)";
            if db.execute(sql, (input.id, &input.name, input.was_typed))? > 0
                && let Ok(record) = codec::unpack(&select_packed_record(db, input.id)?)
            {
                let player = input.name.clone();
                update_packed_record(db, input.id, &codec::pack(&Record { player, ..record }))?;
            }
            Ok(())
        })
    }

    /// Finds the name that the player gave to the stored copy of `record` after it ended.
    pub fn find_player_name(&self, record: &Record) -> Result<Option<String>> {
        let (width, height, mines) = to_board_params(record.spec);
        let sql = format!(
            "SELECT player FROM games WHERE {ON_BOARD} AND rule = ?4 AND started_ms = ?5 AND time_ms = ?6 AND own"
        );
        let params = (
            width,
            height,
            mines,
            record.rule,
            record.started_ms,
            record.clock_ms,
        );
        Ok(select_rows(&self.db, &sql, params, |row| row.get(ColumnName::Player))?.pop())
    }

    /// Clears one rule's classic list. Every game stays.
    pub fn reset_best_times(&mut self, rule: FirstClick) -> Result<()> {
        self.write(|db| {
            db.execute(
                "UPDATE games SET listed = 0 WHERE listed AND rule = ?1",
                [rule],
            )?;
            db.execute(
                "UPDATE old_times SET listed = 0 WHERE ?1",
                [rule == OLD_TIMES_RULE],
            )?;
            Ok(())
        })
    }
}
