//! The live history's file: upgrades, a corrupt header, and data from later versions.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};
use winmine::record::{Ownership, Source, codec};
use winmine::ui::{ArchiveCommand, Subject};

use crate::command_line::Cli;
use crate::damage::{history_of, store, win};
use crate::keeping::damaged_files;
use crate::slow_disk::run_sql;
use crate::table::{Table, english, get_data_path, history};

pub fn copy_released_home(name: &str, home: &Path) {
    fs::create_dir(home.join("playing")).unwrap();
    for file in ["settings.toml", "games.sqlite", "playing/left.game"] {
        fs::copy(get_data_path(name).join(file), home.join(file)).unwrap();
    }
}

fn create_home(history_bytes: &[u8]) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games.sqlite"), history_bytes).unwrap();
    home
}

fn read_version(path: &Path) -> u32 {
    rusqlite::Connection::open(path)
        .unwrap()
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

#[test]
fn an_upgrade_follows_a_backup_that_is_kept_once_per_version() {
    for (name, version) in [("home-1", 1), ("home-2", 2)] {
        let cli = Cli::new();
        copy_released_home(name, cli.0.path());
        let backup_path = cli.0.path().join(format!("games.sqlite.backup-{version}"));
        assert_eq!(
            cli.json(&["best-times"], "")[0]["beginner"]["time_ms"],
            4321
        );
        assert_eq!(read_version(&backup_path), version);
        assert_eq!(read_version(&cli.0.path().join("games.sqlite")), 3);

        let backup = fs::read(&backup_path).unwrap();
        cli.write("games.sqlite", &backup);
        run_sql(cli.0.path(), "DELETE FROM games");
        cli.ok(&["best-times"], "");
        assert_eq!(fs::read(&backup_path).unwrap(), backup);
    }
}

#[test]
fn the_upgrade_moves_ownership_out_of_the_aids() {
    let home = tempdir().unwrap();
    copy_released_home("home-2", home.path());
    run_sql(home.path(), "UPDATE games SET aids = 129, listed = 0");
    let game = &history(home.path())[0];
    assert_eq!(
        (game.aids.0, game.ownership, game.source),
        (1, Ownership::Other, Source::Imported)
    );
}

#[test]
fn the_upgrade_lists_a_win_of_over_999_seconds() {
    let cli = Cli::new();
    copy_released_home("home-2", cli.0.path());
    run_sql(
        cli.0.path(),
        "UPDATE games SET time_ms = 1200500, listed = 0",
    );
    assert_eq!(
        cli.json(&["best-times"], "")[0]["beginner"]["seconds"],
        1201
    );
}

#[test]
fn the_upgrade_lists_no_slow_win_after_reset_scores() {
    let cli = Cli::new();
    copy_released_home("home-2", cli.0.path());
    run_sql(
        cli.0.path(),
        "UPDATE games SET listed = 0;
         CREATE TEMP TABLE slow AS SELECT * FROM games;
         UPDATE slow SET id = id + 1, time_ms = 1200500;
         INSERT INTO games SELECT * FROM slow",
    );
    assert!(cli.json(&["best-times"], "")[0]["beginner"].is_null());
}

#[test]
fn only_the_upgrade_from_version_1_counts_clicks_again() {
    use winmine::mouse::{Action, Button};
    let mut record = win(1);
    record.events[1].input = winmine::record::Input::Pointer(Action::Release(Button::Left), None);
    for (name, expected_clicks) in [("home-1", 2), ("home-2", 3)] {
        let home = tempdir().unwrap();
        copy_released_home(name, home.path());
        let db = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
        db.execute("UPDATE records SET packed = ?1", [codec::pack(&record)])
            .unwrap();
        db.execute("UPDATE games SET clicks = 3", []).unwrap();
        assert_eq!(history(home.path())[0].clicks, expected_clicks);
    }
}

#[test]
fn a_game_from_version_2_is_recognized_in_another_time_zone() {
    let home = tempdir().unwrap();
    copy_released_home("home-2", home.path());
    let path = home.path().join("game.evf");
    let record = store(home.path())
        .with_history(|history| history.record(1))
        .unwrap()
        .unwrap();
    winmine::store::files::save(&path, &record).unwrap();
    run_sql(
        home.path(),
        "UPDATE games SET started_ms = started_ms + 3600000",
    );
    let (totals, _) = crate::table::run_import(&mut store(home.path()), &[path], Ownership::Own);
    assert_eq!(totals.changes.already_present, 1);
}

#[test]
fn an_added_column_breaks_nothing() {
    let home = create_home(&history_of(1));
    for table in ["games", "records", "old_times"] {
        run_sql(
            home.path(),
            &format!("ALTER TABLE {table} ADD COLUMN extra INTEGER NOT NULL DEFAULT 7"),
        );
    }
    store(home.path())
        .with_history(|history| history.add(&win(1)))
        .unwrap();
    assert_eq!(
        (history(home.path()).len(), damaged_files(home.path())),
        (2, 0)
    );
}

#[test]
fn after_any_flip_in_the_header_every_game_is_there_and_saving_works() {
    /// A higher value in the last byte of `user_version` is how a later version looks.
    const VERSION_LOW_BYTE: usize = 63;
    let healthy = history_of(3);
    let flips = (0..100).flat_map(|offset| [(offset, 0x01), (offset, 0xff)]);
    for (offset, mask) in flips.filter(|&flip| flip != (VERSION_LOW_BYTE, 0xff)) {
        let mut bytes = healthy.clone();
        bytes[offset] ^= mask;
        let home = create_home(&bytes);
        let added = store(home.path()).with_history(|history| history.add(&win(3)));
        assert_eq!(
            added.as_ref().err().map(english),
            None,
            "byte {offset} ^ {mask}"
        );
        assert_eq!(history(home.path()).len(), 4, "byte {offset} ^ {mask}");
    }
}

#[test]
fn what_a_kill_leaves_of_a_new_history_is_replaced_with_no_notice() {
    let home = tempdir().unwrap();
    let partial_path = home.path().join("games.sqlite.partial");
    fs::write(&partial_path, "SQLite format 3").unwrap();
    let store = &mut store(home.path());
    store.with_history(|history| history.add(&win(1))).unwrap();
    assert_eq!(store.take_notices(), []);
    assert!(!partial_path.exists());
}

#[test]
fn a_history_cut_to_nothing_gives_one_notice() {
    let home = create_home(&[]);
    let notices = Table::new(Some(home.path()), None, None).notices();
    assert!(
        matches!(&notices[..], [notice] if notice.contains("was empty")),
        "{notices:?}"
    );
    assert_eq!(Table::new(Some(home.path()), None, None).notices(), [""; 0]);
}

#[test]
fn a_replay_from_a_later_version_is_left_alone_even_by_recovery() {
    let newer = miniz_oxide::deflate::compress_to_vec(b"winmine\x63 and more", 1);
    let home = create_home(&history_of(2));
    let path = home.path().join("games.sqlite");
    let open = || rusqlite::Connection::open(&path).unwrap();
    let read_packed = || {
        open()
            .query_row("SELECT packed FROM records WHERE id = 2", [], |row| {
                row.get::<_, Vec<u8>>(0)
            })
            .unwrap()
    };
    open()
        .execute("UPDATE records SET packed = ?1 WHERE id = 2", [&newer])
        .unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    table.statistics();
    table.command(ArchiveCommand::Watch(Subject::Stored(2)));
    assert!(
        matches!(&table.notices()[..], [notice] if notice.contains("newer version")),
        "{:?}",
        table.notices()
    );
    assert_eq!(
        (read_packed(), damaged_files(home.path())),
        (newer.clone(), 0)
    );

    let mut bytes = fs::read(&path).unwrap();
    bytes[..100].fill(0);
    fs::write(&path, bytes).unwrap();
    assert_eq!(history(home.path()).len(), 2);
    assert_eq!(read_packed(), newer);
}

/// Root ignores permissions, so it runs a copy of the program as another user.
#[cfg(unix)]
#[test]
fn each_release_is_read_from_a_read_only_directory() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    const NOBODY: u32 = 65534;
    let run_tool = |program: &str, args: &[&Path]| {
        assert!(Command::new(program).args(args).status().unwrap().success())
    };
    let parent = tempdir().unwrap();
    let program = parent.path().join("winmine-cli");
    run_tool("cp", &[crate::command_line::PROGRAM.as_ref(), &program]);
    for name in ["home-1", "home-2"] {
        let home = parent.path().join(name);
        fs::create_dir(&home).unwrap();
        copy_released_home(name, &home);
        run_tool(
            "chmod",
            &["-R".as_ref(), "a+rX,a-w".as_ref(), parent.path()],
        );
        let mut command = Command::new(&program);
        if parent.path().metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        let output = command
            .arg("export")
            .env("WINMINE_HOME", &home)
            .output()
            .unwrap();
        run_tool("chmod", &["-R".as_ref(), "u+w".as_ref(), parent.path()]);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(String::from_utf8_lossy(&output.stdout).contains(",win,4321,"));
        assert_eq!(
            fs::read(home.join("games.sqlite")).unwrap(),
            fs::read(get_data_path(name).join("games.sqlite")).unwrap()
        );
    }
}
