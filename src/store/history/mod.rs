//! Every game ever played or imported, in SQLite.

mod best_times;
mod coaching;
pub(super) mod columns;
pub(super) mod connection;
pub(super) mod deduplication;
pub(super) mod rows;
pub(super) mod schema;

pub use best_times::{NameInput, NewBest, Standing};
use best_times::{OLD_TIMES_RULE, select_best_time};
pub use coaching::MistakeKey;
use columns::{ColumnName, for_each_row};
use rows::{GameRow, ON_BOARD, delete_game, select_game, select_packed_record, to_board_params};
use rusqlite::{Connection, Params};

use super::StoreError;
use crate::analysis::game_summary::GameSummary;
use crate::analysis::records::Records;
use crate::analysis::statistics::{Ledger, Totals, midnight_ms};
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::record::codec::{self, DecodeError};
use crate::record::{Ownership, Record};
use crate::solver::Cancel;

type Result<T> = std::result::Result<T, StoreError>;

pub struct History {
    pub(super) db: Connection,
    /// The ids of the rows that were skipped because a value is invalid.
    unreadable_ids: Vec<i64>,
    /// Why the file could not be upgraded, if `db` is only a temporary copy of it.
    upgrade_error: Option<StoreError>,
}

impl History {
    pub(super) fn take_unreadable_ids(&mut self) -> Vec<i64> {
        std::mem::take(&mut self.unreadable_ids)
    }

    /// Deletes the games in one transaction, so a long list should come in batches.
    pub fn delete(&mut self, ids: &[i64]) -> Result<()> {
        self.write(|db| ids.iter().try_for_each(|&id| delete_game(db, id)))
    }

    /// Changes the games in one transaction, so a long list should come in batches.
    pub fn update_ownership(&mut self, ids: &[i64], ownership: Ownership) -> Result<()> {
        self.write(|db| {
            for &id in ids {
                if let Some(mut row) = select_game(db, id)? {
                    row.update_ownership(db, ownership)?;
                }
            }
            Ok(())
        })
    }

    /// `None` if the game is gone or has no replay.
    pub fn record(&self, id: i64) -> Result<Option<Record>> {
        let packed = select_packed_record(&self.db, id)?;
        let Some(row) = select_game(&self.db, id)?.filter(|_| !packed.is_empty()) else {
            return Ok(None);
        };
        match codec::unpack(&packed) {
            Ok(record) => Ok(Some(row.apply_to_record(record))),
            Err(DecodeError::Damaged) => Err(StoreError::CorruptReplay { id }),
            Err(DecodeError::Newer) => Err(StoreError::UnsupportedReplayVersion { id }),
        }
    }

    /// An invalid row is skipped, and its id is added to `unreadable_ids`.
    fn select_entries(
        &mut self,
        sql: &str,
        params: impl Params,
        cancel: &Cancel,
    ) -> Result<Vec<GameSummary>> {
        let mut games = Vec::new();
        for_each_row(&self.db, sql, params, |row| {
            if cancel.is_cancelled() {
                return Err(StoreError::Cancelled);
            }
            match GameRow::parse(row) {
                Some(game) => games.push(game.entry),
                None => self.unreadable_ids.extend(row.get::<i64>(ColumnName::Id)),
            }
            Ok(())
        })?;
        Ok(games)
    }

    /// Every game, oldest first.
    pub fn entries(&mut self) -> Result<Vec<GameSummary>> {
        let mut games = self.select_entries("SELECT * FROM games", [], &Cancel::default())?;
        games.sort_by_key(|game| (game.started_ms, game.id));
        Ok(games)
    }

    /// Every board and rule that has a game or an old time, the three levels first.
    pub fn categories(&mut self) -> Result<Vec<(Spec, FirstClick)>> {
        let sql =
            "SELECT width, height, mines, rule, id FROM games GROUP BY width, height, mines, rule
                   UNION SELECT width, height, mines, ?1, NULL FROM old_times WHERE listed";
        let mut categories = Vec::new();
        for_each_row(&self.db, sql, [OLD_TIMES_RULE], |row| {
            match row.get_spec().zip(row.get(ColumnName::Rule)) {
                Some(category) => categories.push(category),
                None => self.unreadable_ids.extend(row.get::<i64>(ColumnName::Id)),
            }
            Ok(())
        })?;
        categories.sort_by_key(|&(spec, rule): &(Spec, _)| (spec.level().is_none(), spec, rule));
        categories.dedup();
        Ok(categories)
    }

    /// The player's own games and other people's, oldest first, and what the own add up to.
    /// The best time takes in one that has no game.
    pub fn games(
        &mut self,
        spec: Spec,
        rule: FirstClick,
        cancel: &Cancel,
    ) -> Result<([Vec<GameSummary>; 2], Totals)> {
        let (width, height, mines) = to_board_params(spec);
        let sql = format!(
            "SELECT * FROM games WHERE {ON_BOARD} AND rule = ?4 ORDER BY started_ms, time_ms"
        );
        let mut own = self.select_entries(&sql, (width, height, mines, rule), cancel)?;
        let others = own
            .extract_if(.., |game| game.ownership == Ownership::Other)
            .collect();
        let mut totals = Totals::of(&own);
        let listed_ms = select_best_time(&self.db, spec, rule, false)?.map(|best| best.time_ms);
        totals.best_ms = totals.best_ms.into_iter().chain(listed_ms).min();
        Ok(([own, others], totals))
    }

    pub fn ledger(
        &mut self,
        spec: Spec,
        rule: FirstClick,
        now_ms: i64,
        cancel: &Cancel,
    ) -> Result<Ledger> {
        let ([own, others], totals) = self.games(spec, rule, cancel)?;
        let records = Records::of(&own, midnight_ms(now_ms, 0));
        Ok(Ledger {
            boards: self.categories()?,
            own,
            others,
            totals,
            records,
        })
    }
}
