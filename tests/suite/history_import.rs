//! Importing another `games.sqlite`, whatever state it is in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};
use winmine::record::{Ownership, Record, Source};
use winmine::store::{Store, files};
use winmine::ui::{ArchiveCommand, Panel};

use crate::damage::{history_of, store, win};
use crate::slow_disk::run_sql;
use crate::table::{Table, english, get_data_path, history, run_import};

const GAME_COUNT: u32 = 41;

/// A directory with a history of [`GAME_COUNT`] games and one time, and that history's path.
fn create_source() -> (TempDir, PathBuf) {
    let directory = tempdir().unwrap();
    let path = directory.path().join("games.sqlite");
    fs::write(&path, history_of(GAME_COUNT)).unwrap();
    (directory, path)
}

fn list_sizes_and_times(directory: &Path) -> BTreeMap<PathBuf, (u64, std::time::SystemTime)> {
    let describe = |entry: fs::DirEntry| {
        (
            entry.path(),
            (
                entry.metadata().unwrap().len(),
                entry.metadata().unwrap().modified().unwrap(),
            ),
        )
    };
    fs::read_dir(directory)
        .unwrap()
        .map(|entry| describe(entry.unwrap()))
        .collect()
}

/// Imports `path`, checks that its directory is unchanged, and returns how many replays arrived whole.
fn count_imported_replays(path: &Path) -> usize {
    let before = list_sizes_and_times(path.parent().unwrap());
    let mut store = Store::new(None);
    let (totals, _) = run_import(&mut store, &[path.into()], Ownership::Own);
    assert_eq!(totals.first_failure, None);
    assert_eq!(list_sizes_and_times(path.parent().unwrap()), before);
    let games = store.with_history(|history| history.entries()).unwrap();
    let mut has_replay = |id| {
        store
            .with_history(|history| history.record(id))
            .unwrap()
            .is_some()
    };
    games.iter().filter(|game| has_replay(game.id)).count()
}

#[test]
fn games_that_are_still_in_a_write_ahead_log_are_imported() {
    let (directory, path) = create_source();
    let db = Connection::open(&path).unwrap();
    db.execute_batch("PRAGMA journal_mode = WAL; SELECT count(*) FROM games")
        .unwrap();
    store(directory.path())
        .with_history(|history| history.add(&win(GAME_COUNT)))
        .unwrap();
    assert!(
        fs::metadata(directory.path().join("games.sqlite-wal"))
            .unwrap()
            .len()
            > 0
    );
    assert_eq!(count_imported_replays(&path), GAME_COUNT as usize + 1);
}

#[test]
fn any_page_size_is_imported_whole_even_without_its_first_page() {
    for page_size in [512, 8192, 65536] {
        let (directory, path) = create_source();
        run_sql(
            directory.path(),
            &format!("PRAGMA page_size = {page_size}; VACUUM"),
        );
        assert_eq!(count_imported_replays(&path), GAME_COUNT as usize);
        let mut bytes = fs::read(&path).unwrap();
        bytes[..page_size].fill(0);
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            count_imported_replays(&path),
            GAME_COUNT as usize,
            "{page_size}"
        );
    }
}

#[test]
fn reserved_bytes_cost_no_replay() {
    let (directory, path) = create_source();
    // `VACUUM` keeps the reserved bytes of the file, so they are set in an empty one.
    let reserved_path = directory.path().join("reserved.sqlite");
    Connection::open(&reserved_path)
        .unwrap()
        .execute_batch("PRAGMA user_version = 3")
        .unwrap();
    let mut bytes = fs::read(&reserved_path).unwrap();
    bytes[20] = 32;
    bytes[105..107].copy_from_slice(&(4096_u16 - 32).to_be_bytes());
    fs::write(&reserved_path, bytes).unwrap();
    let db = Connection::open(&reserved_path).unwrap();
    db.execute("ATTACH ?1 AS source", [path.to_str().unwrap()])
        .unwrap();
    for table in ["games", "records", "old_times"] {
        let sql = "SELECT sql FROM source.sqlite_schema WHERE name = ?1";
        let create: String = db.query_row(sql, [table], |row| row.get(0)).unwrap();
        db.execute_batch(&format!(
            "{create}; INSERT INTO main.{table} SELECT * FROM source.{table}"
        ))
        .unwrap();
    }
    drop(db);
    assert_eq!(count_imported_replays(&reserved_path), GAME_COUNT as usize);
    let mut bytes = fs::read(&reserved_path).unwrap();
    bytes[100..4096].fill(0);
    fs::write(&reserved_path, bytes).unwrap();
    assert_eq!(count_imported_replays(&reserved_path), GAME_COUNT as usize);
}

#[test]
fn an_overflow_page_that_points_to_itself_costs_one_replay() {
    let (_directory, path) = create_source();
    let mut bytes = fs::read(&path).unwrap();
    // The last game's replay is long, so the last page but one is one of its overflow pages.
    let page_number = bytes.len() / 4096 - 1;
    bytes.truncate((page_number - 1) * 4096);
    bytes.extend((page_number as u32).to_be_bytes());
    fs::write(&path, bytes).unwrap();
    assert_eq!(count_imported_replays(&path), GAME_COUNT as usize - 1);
}

#[test]
fn the_histories_of_both_releases_are_imported_without_being_upgraded() {
    for home in ["home-1", "home-2"] {
        assert_eq!(
            count_imported_replays(&get_data_path(home).join("games.sqlite")),
            1
        );
    }
}

#[test]
fn the_window_asks_whose_a_history_is_and_a_friends_times_stay_theirs() {
    let (_directory, path) = create_source();
    let paths = vec![path];
    let mut table = Table::new(None, None, None);
    table.command(ArchiveCommand::Drop(paths.clone()));
    assert_eq!(table.ui().panel, Some(Panel::WhoseGames(paths.clone())));
    table.command(ArchiveCommand::ImportAs {
        paths,
        ownership: Ownership::Other,
    });
    table.command(ArchiveCommand::ShowBestTimes);
    assert!(matches!(
        table.ui().panel,
        Some(Panel::BestTimes {
            times: [None, None, None],
            ..
        })
    ));
    assert_eq!(table.statistics().ledger.others.len(), GAME_COUNT as usize);
}

#[test]
fn a_history_with_only_best_times_says_that_it_added_them() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("games.sqlite");
    fs::write(&path, history_of(0)).unwrap();
    let (_, reports) = run_import(&mut Store::new(None), &[path], Ownership::Own);
    assert!(english(&reports[0].describe()[0]).contains("1 best time added"));
}

#[test]
fn a_friends_history_never_changes_the_players_copy_of_a_game() {
    let (_directory, path) = create_source();
    let home = tempdir().unwrap();
    let replay_path = home.path().join("win.evf");
    let player = "Zoe".to_owned();
    files::save(&replay_path, &Record { player, ..win(1) }).unwrap();
    let store = &mut store(home.path());
    run_import(store, &[replay_path], Ownership::Own);
    let before = history(home.path());
    let (totals, _) = run_import(store, &[path], Ownership::Other);
    assert_eq!(totals.changes.already_present, 1);
    let (own, others): (Vec<_>, Vec<_>) = history(home.path())
        .into_iter()
        .partition(|game| game.ownership == Ownership::Own);
    assert_eq!(own, before);
    assert!(others.iter().all(|game| game.source == Source::Imported));
}

#[test]
fn in_a_directory_a_renamed_history_is_read_and_another_programs_database_is_not_opened() {
    let (directory, path) = create_source();
    fs::rename(path, directory.path().join("laptop.sqlite")).unwrap();
    let db = Connection::open(directory.path().join("places.sqlite")).unwrap();
    db.execute_batch("CREATE TABLE places (url); BEGIN EXCLUSIVE")
        .unwrap();
    let paths = [directory.path().into()];
    let (totals, _) = run_import(&mut Store::new(None), &paths, Ownership::Own);
    assert_eq!(totals.first_failure, None);
    assert_eq!(totals.changes.added, GAME_COUNT as usize + 1);
}
