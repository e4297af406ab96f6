//! What the coach keeps in the history: why each game was lost, and the mistakes to try again.

use rayon::prelude::*;

use super::rows::encode_review;
use super::{History, Result};
use crate::analysis::mistakes::findings;
use crate::formats::position::Position;
use crate::record::{Aid, Playback, Record};
use crate::solver::Cancel;
use crate::store::StoreError;

/// The games, and the cells in all, that are reviewed at one go. Then the history is free for
/// other work.
const BATCH: u32 = 100;
const BATCH_CELLS: i64 = 50_000;

/// On a larger board than the original allows, finding the place would be the whole puzzle.
const MOST_PUZZLE_CELLS: usize = 30 * 24;

/// A mistake comes back until it has been solved on this many different days.
const DAYS_TO_LEARN: u32 = 2;
const MOST_DUE: u32 = 20;

/// A game that went on after Undo repeats the moves of the one before it.
fn gives_puzzles(record: &Record) -> bool {
    !record.aids.has(Aid::Undo)
        && !record.aids.has(Aid::AutoPlay)
        && record.spec.size().cell_count() <= MOST_PUZZLE_CELLS
}

/// A game, and the place of the move among its events.
pub type MistakeKey = (i64, u32);

impl History {
    /// Selects the ids of the newest own games that are not yet reviewed, as many as fit a batch.
    fn select_review_batch(&self) -> Result<Vec<i64>> {
        let sql = "SELECT id, width * height AS cell_count FROM games INDEXED BY unreviewed
                   WHERE review = 0 AND own ORDER BY started_ms DESC LIMIT ?1";
        let mut statement = self.db.prepare(sql)?;
        let mut rows = statement.query([BATCH])?;
        let mut ids = Vec::new();
        let mut cell_count = 0;
        while cell_count < BATCH_CELLS
            && let Some(row) = rows.next()?
        {
            ids.push(row.get("id")?);
            cell_count += row.get::<_, i64>("cell_count")?;
        }
        Ok(ids)
    }

    /// Reviews a batch of games, and returns how many. A cancelled batch stores nothing.
    pub fn review_some(&mut self, cancel: &Cancel) -> Result<usize> {
        let ids = self.select_review_batch()?;
        if ids.is_empty() {
            return Ok(0);
        }
        // An unreadable replay has nothing to teach. Any other error may pass, so the game waits.
        let read = |&id: &i64| match self.record(id) {
            Err(StoreError::CorruptReplay { .. } | StoreError::UnsupportedReplayVersion { .. }) => {
                Ok(None)
            }
            result => result,
        };
        let records: Vec<_> = ids.iter().map(read).collect::<Result<_>>()?;
        let review = |record: &Record| {
            let mut findings = findings(record, cancel);
            findings.mistakes.retain(|_| gives_puzzles(record));
            findings
        };
        let all_findings: Vec<_> = records
            .par_iter()
            .map(|record| record.as_ref().map_or_default(review))
            .collect();
        if cancel.is_cancelled() {
            return Ok(0);
        }
        self.write(|db| {
            for (id, findings) in ids.iter().zip(&all_findings) {
                db.execute(
                    "UPDATE games SET review = ?2 WHERE id = ?1",
                    (id, encode_review(findings.loss)),
                )?;
                for &event in &findings.mistakes {
                    db.execute(
                        "INSERT OR IGNORE INTO mistakes (game, event) VALUES (?1, ?2)",
                        (id, event as u32),
                    )?;
                }
            }
            Ok(ids.len())
        })
    }

    /// The mistakes to try on the day that began at that time, the newest first.
    pub fn due_mistakes(&mut self, day_ms: i64) -> Result<Vec<(MistakeKey, Position)>> {
        let sql = "SELECT game, event FROM mistakes JOIN games ON id = game
                   WHERE days_solved < ?1 AND last_day_ms != ?2 AND own ORDER BY started_ms DESC, event DESC LIMIT ?3";
        let values = (DAYS_TO_LEARN, day_ms, MOST_DUE);
        let keys: Vec<MistakeKey> = self
            .db
            .prepare(sql)?
            .query_map(values, |row| Ok((row.get("game")?, row.get("event")?)))?
            .collect::<rusqlite::Result<_>>()?;
        let position = |key: MistakeKey| {
            let game = Playback::after(&self.record(key.0).ok()??, key.1 as usize).game;
            Some((key, Position::of(&game)))
        };
        Ok(keys.into_iter().filter_map(position).collect())
    }

    pub fn note_solved(&mut self, (game, event): MistakeKey, day_ms: i64) -> Result<()> {
        let sql = "UPDATE mistakes SET days_solved = days_solved + 1, last_day_ms = ?3 WHERE game = ?1 AND event = ?2 AND last_day_ms != ?3";
        self.write(|db| Ok(db.execute(sql, (game, event, day_ms))?))?;
        Ok(())
    }
}
