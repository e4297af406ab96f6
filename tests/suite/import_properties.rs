//! Whatever is imported in whatever order, no win is lost and the result is the same.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rand::RngExt;
use rand::seq::SliceRandom;
use tempfile::tempdir;
use winmine::analysis::game_summary::GameSummary;
use winmine::deal::{self, FirstClick, Random};
use winmine::record::{Outcome, Ownership};
use winmine::store::Store;

use crate::table::run_import;

/// Ten mines on 9 x 9. A click at the top left leaves three safe cells, in the last row.
const BOARDS: [&str; 2] = [
    "000000000/000000000/000000000/000000000/000000000/000000000/000000000/**00**000/0*0****0*",
    "000000000/000000000/000000000/000000000/000000000/000000000/000000000/000**00**/*0****0*0",
];

/// The header lines and the event lines of a RAWVF.
#[derive(Clone)]
struct Replay {
    player: &'static str,
    timestamp: Option<String>,
    board: &'static str,
    events: Vec<String>,
}

impl Replay {
    /// Few boards, dates and times, so that different games often share some of them.
    fn generate(random: &mut Random) -> Self {
        let board = BOARDS[random.random_range(0..BOARDS.len())];
        let last_row = board.rsplit('/').next().unwrap();
        let mut columns: Vec<usize> = last_row.match_indices('0').map(|(col, _)| col).collect();
        if random.random_ratio(1, 4) {
            columns[2] = last_row.find('*').unwrap();
        }
        let mut events = vec!["0 lc (8 8)".into(), "0 lr (8 8)".into()];
        let last_seconds = random.random_range(3..7);
        for (seconds, col) in [1, 2, last_seconds].into_iter().zip(columns) {
            events.extend(
                ["lc", "lr"].map(|kind| format!("{seconds} {kind} ({} 136)", 16 * col + 8)),
            );
        }
        let timestamp = Some(format!("2020-01-01T1{}:00:00Z", random.random_range(0..3)));
        Self {
            player: "Ann",
            timestamp,
            board,
            events,
        }
    }

    /// Each of truncating, renaming and dropping the date happens to some copies.
    fn copy(&self, random: &mut Random) -> Self {
        let mut copy = self.clone();
        if random.random_ratio(1, 3) {
            copy.events
                .truncate(random.random_range(2..self.events.len()));
        }
        if random.random_ratio(1, 3) {
            copy.player = ["", "Anonymous", "Abe", "Zoe"][random.random_range(0..4)];
        }
        copy.timestamp.take_if(|_| random.random_ratio(1, 3));
        copy
    }

    fn write(&self, path: &Path) {
        let timestamp = self
            .timestamp
            .as_ref()
            .map_or_default(|time| format!("Timestamp: {time}\n"));
        let (board, events) = (self.board.replace('/', "\n"), self.events.join("\n"));
        let text = format!(
            "Player: {}\n{timestamp}Width: 9\nHeight: 9\nBoard:\n{board}\nEvents:\n{events}\n",
            self.player
        );
        fs::write(path, text).unwrap();
    }
}

type Pool = Vec<(PathBuf, Ownership)>;

fn generate_pool(directory: &Path, random: &mut Random) -> Pool {
    let originals: Vec<_> = (0..4).map(|_| Replay::generate(random)).collect();
    let write_copy = |index| {
        let path = directory.join(format!("{index}.rawvf"));
        originals[random.random_range(0..originals.len())]
            .copy(random)
            .write(&path);
        (
            path,
            if random.random() {
                Ownership::Own
            } else {
                Ownership::Other
            },
        )
    };
    (0..20).map(write_copy).collect()
}

/// Every game without its id, and the Beginner best time.
#[derive(Debug, PartialEq)]
struct Snapshot {
    games: Vec<GameSummary>,
    best_ms: Option<u32>,
}

impl Snapshot {
    fn take(store: &mut Store) -> Self {
        let mut games = store.with_history(|history| history.entries()).unwrap();
        for game in &mut games {
            let replay = store
                .with_history(|history| history.record(game.id))
                .unwrap();
            assert_eq!(replay.map(|replay| replay.clock_ms), Some(game.time_ms));
            game.id = 0;
        }
        games.sort_by_cached_key(|game| format!("{game:?}"));
        let [beginner, ..] = store
            .with_history(|history| history.best_times(FirstClick::Safe))
            .unwrap();
        Self {
            games,
            best_ms: beginner.map(|best| best.time_ms),
        }
    }

    /// Each stored win is still there, and no less the player's own.
    fn assert_keeps_wins_of(&self, before: &Self, seed: u64) {
        for win in before
            .games
            .iter()
            .filter(|game| game.outcome == Outcome::Won)
        {
            let is_kept = |game: &GameSummary| {
                (game.outcome, game.time_ms, game.started_ms)
                    == (win.outcome, win.time_ms, win.started_ms)
                    && game.ownership >= win.ownership
                    && (win.started_ms != 0 || game.player == win.player)
            };
            assert!(self.games.iter().any(is_kept), "seed {seed}: lost {win:?}");
        }
        assert!(
            self.best_ms.unwrap_or(u32::MAX) <= before.best_ms.unwrap_or(u32::MAX),
            "seed {seed}"
        );
    }
}

/// Imports `pool` in a random order and random batches. Returns how many games changed.
fn import_shuffled(store: &mut Store, pool: &mut Pool, random: &mut Random, seed: u64) -> usize {
    pool.shuffle(random);
    let mut change_count = 0;
    let mut before = Snapshot::take(store);
    for batch in pool
        .chunks(random.random_range(1..6))
        .flat_map(|chunk| chunk.chunk_by(|a, b| a.1 == b.1))
    {
        let paths: Vec<_> = batch.iter().map(|(path, _)| path.clone()).collect();
        let (totals, _) = run_import(store, &paths, batch[0].1);
        assert_eq!(totals.first_failure, None, "seed {seed}");
        let after = Snapshot::take(store);
        after.assert_keeps_wins_of(&before, seed);
        let batch_change_count = totals.changes.added + totals.changes.updated;
        assert_eq!(batch_change_count == 0, after == before, "seed {seed}");
        change_count += batch_change_count;
        before = after;
    }
    change_count
}

#[test]
fn imports_lose_no_win_do_not_depend_on_order_and_are_idempotent() {
    let mut game_counts = BTreeSet::new();
    for seed in 0..40 {
        let random = &mut deal::seeded(17, seed);
        let directory = tempdir().unwrap();
        let mut pool = generate_pool(directory.path(), random);
        let snapshots = [(); 3].map(|()| {
            let store = &mut Store::new(None);
            assert!(import_shuffled(store, &mut pool, random, seed) > 0);
            assert_eq!(
                import_shuffled(store, &mut pool, random, seed),
                0,
                "seed {seed}"
            );
            Snapshot::take(store)
        });
        assert_eq!(snapshots[0], snapshots[1], "seed {seed}");
        assert_eq!(snapshots[0], snapshots[2], "seed {seed}");
        assert!(
            snapshots[0].games.len() < pool.len(),
            "seed {seed}: nothing was merged"
        );
        game_counts.insert(snapshots[0].games.len());
    }
    assert!(game_counts.len() > 3, "{game_counts:?}");
}
