//! Adds games and best times so that none is stored twice and none is made worse.
//!
//! Two relations decide, and neither depends on which game came first:
//! - Two rows are *copies* of one game if they have the same layout, start, time and outcome. The
//!   history keeps the one with the higher [`rank_copy`].
//! - A game *supersedes* a copy of itself that is truncated, unless the copy is the player's
//!   own and the game is another player's.

use std::cmp::Reverse;

use rusqlite::{Connection, named_params};

use super::Result;
use super::columns::select_rows;
use super::rows::{
    GameRow, ON_BOARD, PackedGame, TimeRow, delete_game, delete_game_row, select_games,
    select_packed_record, to_board_params, update_packed_record,
};
use crate::analysis::game_summary::GameSummary;
use crate::formats::text::has_decoding_error;
use crate::game::Move;
use crate::grid::Pos;
use crate::record::codec::{self, DecodeError};
use crate::record::{Aid, Input, Outcome, Playback, Source};

/// Most replays state a local time. Read in another time zone, it moves by a multiple of the step.
/// The index `by_start` holds this value, so changing it needs a migration.
const TIME_ZONE_STEP_MS: i64 = 15 * 60_000;
const MAX_TIME_ZONE_OFFSET_MS: i64 = 26 * 60 * 60_000;

/// A start before this is unknown, or was read in the wrong unit. The index `undated` holds this
/// value, so changing it needs a migration.
const MIN_DATE_MS: i64 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    /// A stored game or time was claimed, completed or replaced by a better copy.
    Updated,
    AlreadyPresent,
}

fn is_dated(game: &GameSummary) -> bool {
    game.started_ms >= MIN_DATE_MS
}

/// The rule is not compared, because a converted file may have lost it.
fn is_same_result(a: &GameSummary, b: &GameSummary) -> bool {
    (a.spec, a.outcome, a.time_ms) == (b.spec, b.outcome, b.time_ms)
}

/// Whether two dated games began at one time, or their files state one local time.
fn is_same_start(a: &GameRow, b: &GameRow) -> bool {
    let gap_ms = a.entry.started_ms.saturating_sub(b.entry.started_ms);
    match a.assumed_offset_ms.zip(b.assumed_offset_ms) {
        Some((a_offset_ms, b_offset_ms)) => {
            gap_ms == 0 || gap_ms == i64::from(b_offset_ms) - i64::from(a_offset_ms)
        }
        None => gap_ms.abs() <= MAX_TIME_ZONE_OFFSET_MS && gap_ms % TIME_ZONE_STEP_MS == 0,
    }
}

/// `a` and `b` have the same layout, and either both or neither has a date.
fn is_copy(a: &GameRow, b: &GameRow) -> bool {
    is_same_result(&a.entry, &b.entry)
        && if is_dated(&a.entry) {
            is_same_start(a, b)
        } else {
            // Without a date, an equal time alone could be a coincidence.
            (&a.entry.player, a.entry.solved_bbbv) == (&b.entry.player, b.entry.solved_bbbv)
        }
}

/// Orders the copies of one game. The last fields only break ties, so that the copy that is kept
/// does not depend on the order of import.
fn rank_copy(game: &GameSummary) -> impl Ord {
    let priority = (
        game.source == Source::Played,
        game.ownership,
        Reverse(game.aids.0),
        game.solved_bbbv,
        game.rule,
    );
    let name_quality = (
        !game.player.is_empty(),
        !has_decoding_error(&game.player),
        game.player != "Anonymous",
    );
    let tie_break = (
        game.was_paused,
        game.clicks,
        game.no_flag,
        Reverse(&game.player),
    );
    (priority, name_quality, tie_break)
}

/// Lists the time and the cell of each move that opened something. `None` if `packed` is unreadable.
fn list_openings(packed: &[u8]) -> Option<Vec<(u32, Pos)>> {
    let record = codec::unpack(packed).ok()?;
    let mut playback = Playback::new(&record);
    let mut openings = Vec::new();
    while let Some((event, changed_cells)) = playback.step(&record) {
        if let Input::Move(step) = event.input
            && !matches!(step, Move::Mark(..))
            && !changed_cells.is_empty()
        {
            openings.push((event.time_ms, step.pos()));
        }
    }
    Some(openings)
}

/// A stored game, or the one being added.
struct Candidate<'a> {
    entry: &'a GameSummary,
    /// `None` for a stored game, whose replay is read only when it is needed.
    packed: Option<&'a [u8]>,
}

impl Candidate<'_> {
    fn list_openings(&self, db: &Connection) -> Result<Option<Vec<(u32, Pos)>>> {
        Ok(match self.packed {
            Some(packed) => list_openings(packed),
            None => list_openings(&select_packed_record(db, self.entry.id)?),
        })
    }

    /// Whether `other`, which has the same layout, is a truncated copy of this game.
    fn supersedes(&self, other: &Self, db: &Connection) -> Result<bool> {
        let (complete, partial) = (self.entry, other.entry);
        let get_start = |game: &GameSummary| (game.spec, game.rule, game.started_ms);
        let may_be_truncated = partial.outcome == Outcome::Unfinished
            && is_dated(partial)
            && get_start(partial) == get_start(complete)
            && partial.time_ms <= complete.time_ms;
        let is_worse = complete.ownership < partial.ownership
            || partial.aids.is_empty() && !complete.aids.is_empty();
        // Undo and Play From Here make a second game with the start and first moves of the first.
        let is_branch = complete.aids.has(Aid::Undo) || partial.aids.has(Aid::Undo);
        if !may_be_truncated || is_worse || is_branch {
            return Ok(false);
        }
        let openings = self.list_openings(db)?.zip(other.list_openings(db)?);
        Ok(openings.is_some_and(|(complete, partial)| complete.starts_with(&partial)))
    }
}

/// Builds the query for the stored games that can be related to one that `is_dated` or not. One
/// board may have been played thousands of times, so each is a lookup in an index.
fn build_related_games_sql(is_dated: bool) -> String {
    if is_dated {
        format!(
            "SELECT * FROM games INDEXED BY by_start
             WHERE layout_hash = :layout_hash AND started_ms % {TIME_ZONE_STEP_MS} = :started_ms % {TIME_ZONE_STEP_MS}
               AND started_ms BETWEEN max(:started_ms - {MAX_TIME_ZONE_OFFSET_MS}, {MIN_DATE_MS})
                                  AND :started_ms + {MAX_TIME_ZONE_OFFSET_MS}
               AND (time_ms = :time_ms OR started_ms = :started_ms AND :unfinished IN (outcome, :outcome))"
        )
    } else {
        format!(
            "SELECT * FROM games INDEXED BY undated
             WHERE started_ms < {MIN_DATE_MS} AND layout_hash = :layout_hash AND time_ms = :time_ms AND player = :player"
        )
    }
}

fn select_related_games(db: &Connection, row: &GameRow) -> Result<Vec<GameRow>> {
    let game = &row.entry;
    let sql = build_related_games_sql(is_dated(game));
    if is_dated(game) {
        let params = named_params! {
            ":layout_hash": row.layout_hash,
            ":time_ms": game.time_ms,
            ":started_ms": game.started_ms,
            ":outcome": game.outcome,
            ":unfinished": Outcome::Unfinished,
        };
        select_games(db, &sql, params)
    } else {
        let params = named_params! {
            ":layout_hash": row.layout_hash,
            ":time_ms": game.time_ms,
            ":player": game.player,
        };
        select_games(db, &sql, params)
    }
}

/// Whether Reset Scores, or Custom Field, keeps `row` off the classic list.
fn is_unlisted_best(row: &GameRow) -> bool {
    row.entry.can_be_best() && !row.is_listed
}

/// Merges `game` into `stored`, which is a copy of it, and returns whether anything changed.
fn merge_copy(db: &Connection, stored: &mut GameRow, game: &PackedGame) -> Result<bool> {
    let id = stored.entry.id;
    let ownership = stored.entry.ownership.max(game.row.entry.ownership);
    let is_better = rank_copy(&game.row.entry) > rank_copy(&stored.entry);
    let stored_packed = select_packed_record(db, id)?;
    let replaces_replay = stored_packed != game.packed
        && match codec::unpack(&stored_packed) {
            Ok(_) => is_better,
            Err(DecodeError::Damaged) => true,
            Err(DecodeError::Newer) => false,
        }
        && codec::unpack(&game.packed).is_ok();
    if replaces_replay {
        update_packed_record(db, id, &game.packed)?;
    }
    if is_better {
        let is_listed = game.row.is_listed && !is_unlisted_best(stored);
        *stored = GameRow {
            is_listed,
            ..game.row.clone()
        };
        stored.entry.id = id;
        delete_game_row(db, id)?;
        stored.insert(db)?;
    }
    Ok(stored.update_ownership(db, ownership)? || is_better || replaces_replay)
}

/// Adds `game`, and returns the id that the history has for it.
pub fn add_game(db: &Connection, game: &PackedGame) -> Result<(i64, Change)> {
    let mut related = select_related_games(db, &game.row)?;
    let copy_index = related.iter().position(|stored| is_copy(stored, &game.row));
    let mut copy = copy_index.map(|index| related.swap_remove(index));
    if let Some(stored) = &mut copy
        && !merge_copy(db, stored, game)?
    {
        return Ok((stored.entry.id, Change::AlreadyPresent));
    }
    let new = Candidate {
        entry: &copy.as_ref().unwrap_or(&game.row).entry,
        packed: copy.is_none().then_some(&game.packed),
    };
    let mut superseded = Vec::new();
    for row in &related {
        let stored = Candidate {
            entry: &row.entry,
            packed: None,
        };
        if new.supersedes(&stored, db)? {
            superseded.push(row);
        } else if copy.is_none() && stored.supersedes(&new, db)? {
            return Ok((row.entry.id, Change::AlreadyPresent));
        }
    }
    superseded
        .iter()
        .try_for_each(|row| delete_game(db, row.entry.id))?;
    if let Some(stored) = copy {
        return Ok((stored.entry.id, Change::Updated));
    }
    let id = game.insert(
        db,
        game.row.is_listed && !superseded.iter().copied().any(is_unlisted_best),
    )?;
    Ok((
        id,
        if superseded.is_empty() {
            Change::Added
        } else {
            Change::Updated
        },
    ))
}

/// Where a best time comes from, which decides what it changes in a stored copy of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOrigin {
    /// It repairs only a name that could not be decoded.
    History,
    /// It also returns to a list that was reset.
    ScoreFile,
    /// The player stated the file's encoding, so it also replaces a name that was guessed wrongly.
    ScoreFileWithEncoding,
}

pub fn add_time(db: &Connection, time: &TimeRow, origin: TimeOrigin) -> Result<Change> {
    let relists = origin != TimeOrigin::History;
    let (width, height, mines) = to_board_params(time.spec);
    let sql = format!("SELECT * FROM old_times WHERE {ON_BOARD} AND time_ms = ?4");
    let stored = select_rows(
        db,
        &sql,
        (width, height, mines, time.time_ms),
        TimeRow::parse,
    )?
    .pop();
    let (player, is_listed) = match &stored {
        None => (&time.player, time.is_listed),
        Some(stored) => {
            let repairs_name = stored.player != time.player
                && !has_decoding_error(&time.player)
                && (has_decoding_error(&stored.player)
                    || origin == TimeOrigin::ScoreFileWithEncoding);
            if !repairs_name && (stored.is_listed || !relists) {
                return Ok(Change::AlreadyPresent);
            }
            (
                if repairs_name {
                    &time.player
                } else {
                    &stored.player
                },
                stored.is_listed || relists,
            )
        }
    };
    let sql = "INSERT OR REPLACE INTO old_times (width, height, mines, time_ms, player, listed)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    db.execute(sql, (width, height, mines, time.time_ms, player, is_listed))?;
    Ok(stored.map_or(Change::Added, |_| Change::Updated))
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;
    use crate::formats::text::read_board;
    use crate::record::Record;
    use crate::store::History;

    /// Adds `game_count` wins on one board, each changed by `vary`, and counts the steps that
    /// SQLite spends on looking for related games.
    fn count_lookup_steps(game_count: u32, vary: fn(&mut GameSummary, u32)) -> i32 {
        let mut record = Record::of_board(read_board(".*").unwrap());
        record.push(0, Input::Move(Move::Open(Pos::default())));
        let mut game = PackedGame::from_record(&record).unwrap();
        let db = History::create_in_memory().unwrap().db;
        for index in 0..game_count {
            vary(&mut game.row.entry, index);
            assert_eq!(add_game(&db, &game).unwrap().1, Change::Added);
        }
        let statement = db.prepare_cached(&build_related_games_sql(is_dated(&game.row.entry)));
        statement.unwrap().get_status(StatementStatus::VmStep)
    }

    #[test]
    fn adding_games_of_one_board_takes_linear_work() {
        let variations: [fn(&mut GameSummary, u32); 4] = [
            |game, index| game.time_ms = index,
            |game, index| game.player = index.to_string(),
            |game, index| game.started_ms = MIN_DATE_MS + i64::from(index) * 1001,
            |game, index| game.started_ms = MIN_DATE_MS + i64::from(index) * 86_400_000,
        ];
        for vary in variations {
            let [few_steps, many_steps] =
                [100, 400].map(|game_count| count_lookup_steps(game_count, vary));
            assert!(
                few_steps > 0 && many_steps < 5 * few_steps,
                "{few_steps}, {many_steps}"
            );
        }
    }
}
