//! Importing replays: what is stored, what is reported, and what is never read.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use tempfile::tempdir;
use winmine::deal::FirstClick;
use winmine::record::{Outcome, Ownership, Record, Source};
use winmine::store::import::ChangeCounts;
use winmine::store::{Store, files};
use winmine::ui::{ArchiveCommand, Command, Panel};

use crate::command_line::Cli;
use crate::damage::{store, win};
use crate::exchange::write_wins;
use crate::slow_disk::run_sql;
use crate::table::{BEGINNER, Table, english, get_data_path, history, run_import, unaided};

pub fn get_input(name: &str) -> PathBuf {
    get_data_path("inputs").join(name)
}

fn import_inputs(store: &mut Store, names: &[&str], ownership: Ownership) -> ChangeCounts {
    let paths: Vec<_> = names.iter().map(|name| get_input(name)).collect();
    run_import(store, &paths, ownership).0.changes
}

fn count_changes(added: usize, updated: usize, already_present: usize) -> ChangeCounts {
    ChangeCounts {
        added,
        updated,
        already_present,
    }
}

#[test]
fn a_truncated_copy_never_replaces_the_whole_game() {
    let home = tempdir().unwrap();
    let store = &mut store(home.path());
    import_inputs(store, &["whole.rawvf"], Ownership::Own);
    let before = history(home.path());
    for ownership in [Ownership::Other, Ownership::Own] {
        assert_eq!(
            import_inputs(store, &["truncated.rawvf"], ownership),
            count_changes(0, 0, 1)
        );
    }
    assert_eq!(history(home.path()), before);
}

#[test]
fn the_whole_game_updates_a_truncated_copy() {
    let home = tempdir().unwrap();
    let store = &mut store(home.path());
    import_inputs(store, &["truncated.rawvf"], Ownership::Own);
    assert_eq!(
        import_inputs(store, &["whole.rawvf"], Ownership::Own),
        count_changes(0, 1, 0)
    );
    let outcomes: Vec<_> = history(home.path())
        .iter()
        .map(|game| game.outcome)
        .collect();
    assert_eq!(outcomes, [Outcome::Won]);
}

#[test]
fn undated_games_of_two_players_are_both_stored_and_no_dated_game_replaces_them() {
    let counts = import_inputs(
        &mut Store::new(None),
        &["undated-a.rawvf", "undated-b.rawvf", "whole.rawvf"],
        Ownership::Other,
    );
    assert_eq!(counts, count_changes(3, 0, 0));
}

#[test]
fn a_game_that_the_history_refuses_costs_only_its_own_file() {
    let home = tempdir().unwrap();
    write_wins(&home.path().join("replays"), 50);
    history(home.path());
    run_sql(
        home.path(),
        "CREATE TRIGGER refusal BEFORE INSERT ON games WHEN new.player = 'Anonymous' BEGIN SELECT RAISE(ABORT, 'refused'); END",
    );
    let paths = [
        get_input("undated-a.rawvf"),
        get_input("undated-b.rawvf"),
        home.path().join("replays"),
    ];
    let (totals, _) = run_import(&mut store(home.path()), &paths, Ownership::Own);
    assert_eq!((totals.changes.added, totals.failed_file_count), (51, 1));
    assert!(english(&totals.first_failure.unwrap()).ends_with("undated-b.rawvf: refused."));
}

#[test]
fn claiming_a_game_by_importing_it_again_is_an_update_and_keeps_its_source() {
    let cli = Cli::new();
    let path = get_input("whole.rawvf");
    cli.ok(&["import", path.to_str().unwrap()], "");
    let line = &cli.json(&["import", "--mine", path.to_str().unwrap()], "")[0];
    assert_eq!([&line["added"], &line["updated"]], [0, 1]);
    let game = &history(cli.0.path())[0];
    assert_eq!(
        (game.ownership, game.source),
        (Ownership::Own, Source::Imported)
    );
}

#[test]
fn an_import_finishes_after_its_output_is_closed() {
    let cli = Cli::new();
    write_wins(&cli.0.path().join("replays"), 3000);
    let mut child = cli.start(&["import", "--json", "replays"]);
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(history(cli.0.path()).len(), 3000);
}

#[test]
fn skipped_files_are_counted_and_mvr_is_named_as_unsupported() {
    let cli = Cli::new();
    fs::create_dir(cli.0.path().join("x")).unwrap();
    for name in ["x/1.mvr", "x/2.MVR", "x/photo.jpg"] {
        cli.write(name, b"\xff\xd8\xff\xe0\0\x10JFIF".repeat(100));
    }
    let (status, errors) = cli.error(&["import", "x"], "");
    assert_eq!(status, 0);
    assert!(
        errors.contains("2 files were skipped because Minesweeper X's .mvr")
            && errors.contains("RAWVF"),
        "{errors}"
    );
    assert!(errors.contains("3 skipped, 0 failed"), "{errors}");
}

#[cfg(unix)]
#[test]
fn links_that_meet_again_lead_to_each_file_once() {
    use std::os::unix::fs::symlink;
    let home = tempdir().unwrap();
    let get_level = |depth: usize| home.path().join(format!("level {depth}"));
    (0..=14).for_each(|depth| fs::create_dir(get_level(depth)).unwrap());
    for (depth, name) in (0..14).flat_map(|depth| [(depth, "a"), (depth, "b")]) {
        symlink(get_level(depth + 1), get_level(depth).join(name)).unwrap();
    }
    fs::copy(get_input("whole.rawvf"), get_level(14).join("game.rawvf")).unwrap();
    symlink(
        get_level(14).join("game.rawvf"),
        get_level(0).join("link.rawvf"),
    )
    .unwrap();
    let (totals, _) = run_import(&mut Store::new(None), &[get_level(0)], Ownership::Own);
    assert_eq!(
        (totals.changes, totals.skipped_file_count),
        (count_changes(1, 0, 0), 1)
    );
}

#[test]
fn a_replay_is_known_by_its_first_bytes_and_a_photo_is_not() {
    use winmine::formats::detection::is_replay_prefix;
    for (format, bytes, _) in crate::fixtures::samples() {
        assert!(is_replay_prefix(&bytes[..bytes.len() - 9]), "{format:?}");
    }
    for signature in [
        &b"\xff\xd8\xff\xe0\0\x10JFIF\0"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\0\0\0\x18ftypmp42",
    ] {
        assert!(
            !is_replay_prefix(&[signature, &[0; 4000]].concat()),
            "{signature:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_fifo_is_refused_without_being_opened() {
    let home = tempdir().unwrap();
    let path = home.path().join("pipe.avf");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    let mut table = Table::new(None, None, None);
    table.command(ArchiveCommand::Open(path.clone()));
    table.command(ArchiveCommand::Drop(vec![path]));
    let notices = table.notices();
    assert_eq!(
        notices
            .iter()
            .filter(|notice| notice.ends_with("not a regular file."))
            .count(),
        2,
        "{notices:?}"
    );
}

#[test]
fn a_long_name_from_a_replay_is_cut_on_the_classic_list() {
    let home = tempdir().unwrap();
    let mut record = win(1);
    record.player = "x".repeat(100);
    let path = home.path().join("long.rawvf");
    winmine::store::files::save(&path, &record).unwrap();
    let mut table = Table::new(None, None, None);
    table.command(ArchiveCommand::ImportAs {
        paths: vec![path],
        ownership: Ownership::Own,
    });
    assert_eq!(table.best().unwrap().1, "x".repeat(31));
}

#[test]
fn a_directory_dropped_during_the_name_prompt_is_asked_about_afterwards() {
    let paths = vec![get_data_path("inputs")];
    let mut table = Table::new(None, None, unaided(BEGINNER));
    table.win_beginner(1000);
    table.command(ArchiveCommand::Drop(paths.clone()));
    assert!(matches!(table.ui().panel, Some(Panel::NamePrompt { .. })));
    table.name("Ann");
    assert!(matches!(table.ui().panel, Some(Panel::BestTimes { .. })));
    table.command(Command::ClosePanel);
    table.wait(0);
    assert_eq!(table.ui().panel, Some(Panel::WhoseGames(paths)));
}

/// Starts `winmine-cli import --mine path` with `home` as its data directory.
fn spawn_import(home: &Path, path: &Path) -> std::process::Child {
    let mut command = std::process::Command::new(crate::command_line::PROGRAM);
    command
        .args(["import", "--mine"])
        .arg(path)
        .env("WINMINE_HOME", home);
    command
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn two_writers_lose_nothing_while_a_third_process_imports_the_data_directory() {
    const WIN_COUNT: u32 = 60;
    let [home, elsewhere] = [(); 2].map(|()| tempdir().unwrap());
    write_wins(&home.path().join("replays"), 1500);
    let other_paths: Vec<_> = (WIN_COUNT..2 * WIN_COUNT)
        .map(|number| {
            let path = elsewhere.path().join(format!("{number}.evf"));
            winmine::store::files::save(&path, &win(number)).unwrap();
            path
        })
        .collect();
    std::thread::scope(|scope| {
        // This process is the first writer, and a series of short imports is the second.
        let first_writer = scope.spawn(|| {
            let mut store = store(home.path());
            (0..WIN_COUNT).for_each(|number| {
                _ = store
                    .with_history(|history| history.add(&win(number)))
                    .unwrap()
            });
        });
        let second_writer = scope.spawn(|| {
            other_paths.iter().for_each(|path| {
                assert!(spawn_import(home.path(), path).wait().unwrap().success())
            });
        });
        loop {
            assert!(
                spawn_import(home.path(), home.path())
                    .wait()
                    .unwrap()
                    .success()
            );
            if first_writer.is_finished() && second_writer.is_finished() {
                break;
            }
        }
    });
    assert_eq!(history(home.path()).len(), 1500 + 2 * WIN_COUNT as usize);
    let db = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
    assert_eq!(
        db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0))
            .unwrap(),
        "ok"
    );
    assert_eq!(crate::keeping::damaged_files(home.path()), 0);
}

#[cfg(unix)]
#[test]
fn the_live_history_is_recognized_under_any_name() {
    let home = tempdir().unwrap();
    history(home.path());
    let [live, hard_link, symlink] =
        ["games.sqlite", "hard.avf", "soft.csv"].map(|name| home.path().join(name));
    fs::hard_link(&live, &hard_link).unwrap();
    std::os::unix::fs::symlink(&live, &symlink).unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(ArchiveCommand::Open(hard_link.clone()));
    table.command(ArchiveCommand::Drop(vec![hard_link]));
    table.command(ArchiveCommand::ExportCsv(symlink));
    let notices = table.notices();
    assert_eq!(
        notices
            .iter()
            .filter(|notice| notice.ends_with("in use here."))
            .count(),
        3,
        "{notices:?}"
    );
}

#[test]
fn a_copy_that_lost_its_rule_is_the_same_game_in_either_order() {
    let directory = tempdir().unwrap();
    let mut paths = [FirstClick::Safe, FirstClick::Opening].map(|rule| {
        let path = directory.path().join(format!("{}.evf", rule.key()));
        files::save(&path, &Record { rule, ..win(1) }).unwrap();
        path
    });
    for _ in 0..2 {
        let store = &mut Store::new(None);
        run_import(store, &paths, Ownership::Own);
        let games = store.with_history(|history| history.entries()).unwrap();
        let rules: Vec<_> = games.iter().map(|game| game.rule).collect();
        assert_eq!(rules, [FirstClick::Opening]);
        paths.reverse();
    }
}
