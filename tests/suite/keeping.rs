//! Nothing is lost: settings, games in progress and finished games, whatever the disk does.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use winmine::grid::{Level, Spec};
use winmine::record::Outcome;
use winmine::settings::{Difficulty, Theme, Zoom};
use winmine::ui::{ArchiveCommand, AssistCommand, Panel, Phase, StageCommand, Subject, Tile};

use crate::playing::SMALL;
use crate::table::{BEGINNER, Table, at, board, history, unaided};

/// Waits until the last window's lock on its game is gone, as it is once a process has ended.
pub fn ended(home: &Path, old: Table) {
    drop(old);
    for game in fs::read_dir(home.join("playing")).into_iter().flatten() {
        let file = fs::File::open(game.unwrap().path()).unwrap();
        file.lock().unwrap();
        // Closing is not enough: a program that another test is starting holds a copy.
        file.unlock().unwrap();
    }
}

pub fn reopened(home: &Path, old: Table) -> Table {
    ended(home, old);
    Table::new(Some(home), None, None)
}

pub fn damaged_files(home: &Path) -> usize {
    fs::read_dir(home)
        .unwrap()
        .filter(|file| {
            file.as_ref()
                .unwrap()
                .path()
                .to_string_lossy()
                .contains("damaged")
        })
        .count()
}

#[test]
fn a_best_time_is_stored_before_its_name_is_asked_for() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, unaided(BEGINNER));
    table.win_beginner(11_342);
    assert_eq!(
        table.ui().panel,
        Some(Panel::NamePrompt {
            level: Level::Beginner,
            name: String::new()
        })
    );
    assert_eq!(history(home.path())[0].time_ms, 11_342);
    table.name("Robert'); DROP TABLE games; -- and more");
    assert_eq!(
        reopened(home.path(), table).best(),
        Some((11_342, "Robert'); DROP TABLE games; -- ".into()))
    );
}

#[test]
fn a_game_comes_back_whole_and_paused() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), Some(1), None);
    table.mark(8, 8);
    table.app.exit_program();
    assert!(table.ui().is_closed);

    let mut table = reopened(home.path(), table);
    table.open(4, 4);
    assert_eq!(
        (
            table.tiles()[at(8, 8)],
            table.tiles()[at(4, 4)],
            table.timer()
        ),
        (Tile::Flag, Tile::Covered, 0)
    );
    table.open(4, 4);
    table.wait(7400);
    let before = table.picture();
    table.app.exit_program();

    let mut table = reopened(home.path(), table);
    table.wait(60_000);
    assert!(table.ui().options.is_paused && !table.picture().contains('F'));
    table.command(StageCommand::TogglePause);
    table.wait(599);
    assert_eq!((table.picture(), table.timer()), (before, 8));
    table.wait(1);
    assert_eq!((table.timer(), history(home.path()).len()), (9, 0));
}

#[test]
fn a_file_cut_short_by_a_crash_gives_the_game_up_to_there() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    table.open(1, 1);
    table.wait(3200);
    table.mark(0, 0);
    let file = fs::read_dir(home.path().join("playing"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    drop(reopened(home.path(), table));
    let game = fs::File::options().write(true).open(file).unwrap();
    game.lock().unwrap();
    game.set_len(game.metadata().unwrap().len() - 1).unwrap();
    game.unlock().unwrap();

    let mut table = reopened(home.path(), Table::on(SMALL));
    table.command(StageCommand::TogglePause);
    assert_eq!(
        (table.picture().as_str(), table.timer()),
        ("#####/#1###/#####/#####", 4)
    );
    table.mark(3, 3);
    let mut table = reopened(home.path(), table);
    table.command(StageCommand::TogglePause);
    assert_eq!(table.picture(), "#####/#1###/#####/###F#");
}

#[test]
fn two_windows_keep_each_others_games_and_settings() {
    let home = tempdir().unwrap();
    let [mut slow, mut fast] =
        [(); 2].map(|()| Table::new(Some(home.path()), None, unaided(BEGINNER)));
    slow.open(0, 0);
    assert_eq!(
        Table::new(Some(home.path()), None, None).ui().options.phase,
        Phase::Ready
    );
    fast.win_beginner(5000);
    slow.win_beginner(9000);
    assert_eq!((history(home.path()).len(), &slow.ui().panel), (2, &None));
    slow.configure(|settings| settings.sound = true);
    fast.configure(|settings| settings.theme = Theme::Dark);
    slow.app.exit_program();
    let mut third = Table::new(Some(home.path()), None, None);
    let settings = third.ui().options.settings.clone();
    assert_eq!(
        (settings.sound, settings.theme, third.best().unwrap().0),
        (true, Theme::Dark, 5000)
    );
}

#[test]
fn a_damaged_file_is_set_aside_with_one_notice() {
    for name in ["settings.toml", "games.sqlite"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join(name), b"\xff\x00junk".repeat(500)).unwrap();
        let mut table = Table::new(Some(home.path()), None, unaided(BEGINNER));
        table.win_beginner(1000);
        assert!(
            matches!(&table.notices()[..], [notice] if notice.contains(name)),
            "{:?}",
            table.notices()
        );
        let mut table = reopened(home.path(), table);
        assert_eq!(
            (
                table.best().is_some(),
                table.notices().len(),
                damaged_files(home.path())
            ),
            (true, 0, 1)
        );
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched_and_the_game_waits() {
    let home = tempdir().unwrap();
    let files = ["settings.toml", "games.sqlite"].map(|name| home.path().join(name));
    fs::write(&files[0], "version = 2\nsound = 'loud'\n").unwrap();
    rusqlite::Connection::open(&files[1])
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    let before = files.clone().map(|file| fs::read(file).unwrap());
    let mut table = Table::new(Some(home.path()), None, unaided(BEGINNER));
    table.configure(|settings| settings.sound = true);
    table.win_beginner(1000);
    table.app.exit_program();
    assert_eq!(
        (
            files.clone().map(|file| fs::read(file).unwrap()),
            table.notices().len()
        ),
        (before, 2)
    );
    fs::remove_file(&files[1]).unwrap();
    assert_eq!(reopened(home.path(), table).best().unwrap().0, 1000);
}

#[test]
fn an_unwritable_folder_says_so_once_and_saves_when_it_can() {
    let parent = tempdir().unwrap();
    let (obstacle, home) = (parent.path().join("file"), parent.path().join("file/home"));
    fs::write(&obstacle, "").unwrap();
    let mut table = Table::new(Some(&home), None, unaided(BEGINNER));
    table.configure(|settings| settings.sound = true);
    table.win_beginner(1000);
    assert_eq!(
        (table.ui().options.phase, table.notices().len()),
        (Phase::Won, 1)
    );
    fs::remove_file(obstacle).unwrap();
    table.app.exit_program();
    let mut table = reopened(&home, table);
    assert!(table.best().is_some() && table.ui().options.settings.sound);
}

#[test]
fn settings_edited_by_hand_are_clamped() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("settings.toml"),
        "\u{feff}level = '999x8/9999'\r\nzoom = 40\r\n",
    )
    .unwrap();
    let options = Table::new(Some(home.path()), None, None)
        .ui()
        .options
        .clone();
    assert_eq!(
        (options.difficulty, options.settings.zoom),
        (
            Difficulty::Custom(Spec::of(255, 8, 2039).unwrap()),
            Some(Zoom::nearest(6.0))
        )
    );
}

#[test]
fn undo_costs_the_history_nothing() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(BEGINNER));
    for ms in [1000, 2000, 3000] {
        table.win_beginner(ms);
        table.command(ArchiveCommand::Retry(Subject::Shown));
    }
    table.open(0, 0);
    table.open(7, 0);
    table.command(AssistCommand::Undo);
    let mut table = reopened(home.path(), table);
    table.command(StageCommand::TogglePause);
    table.open(8, 0);
    let outcomes: Vec<_> = history(home.path())
        .iter()
        .map(|game| game.outcome)
        .collect();
    assert_eq!(
        outcomes,
        [
            Outcome::Won,
            Outcome::Won,
            Outcome::Won,
            Outcome::Lost,
            Outcome::Won
        ]
    );
    assert_eq!(table.best(), None);
}

/// The folders were written by versions 1.0.0 and 2.0.0, and must open whole in every later one.
#[test]
fn what_each_release_stored_still_opens() {
    ["home-1", "home-2"].into_iter().for_each(opens_whole);
}

fn opens_whole(folder: &str) {
    let home = tempdir().unwrap();
    crate::history_file::copy_released_home(folder, home.path());
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(StageCommand::TogglePause);
    assert_eq!(
        (table.picture().as_str(), table.ui().options.settings.theme),
        ("F1.../#1111/#####/####?", Theme::Dark)
    );
    assert_eq!(table.best(), Some((4321, "Ann".into())));
    table.command(ArchiveCommand::Watch(Subject::Stored(
        history(home.path())[0].id,
    )));
    table.wait(5000);
    assert!(table.picture().ends_with("3FFFFFFFF"));
}

#[test]
fn one_bad_setting_is_named_and_costs_no_other() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "theme = 'Dark'\nsound = true").unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    assert!(table.notices()[0].ends_with("“Dark” is not a valid theme."));
    fs::write(&path, "junk").unwrap();
    table.configure(|settings| settings.marks = false);
    let settings = reopened(home.path(), table).ui().options.settings.clone();
    assert!(settings.sound && !settings.marks);
}

#[test]
fn closing_an_unfinished_game_that_cannot_be_saved_asks_and_names_the_cause() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    fs::write(home.path().join("playing"), "").unwrap();
    table.open(1, 1);
    table.app.exit_program();
    let Some(Panel::Unsaved { games: 1, cause }) = &table.ui().panel else {
        panic!("{:?}", table.ui().panel);
    };
    assert!(crate::table::english(cause).contains("playing"));
    table.command(ArchiveCommand::ChooseToSave(Subject::Unsaved));
    table.command(ArchiveCommand::SaveAs(home.path().join("rescued.evf")));
    assert!(table.ui().is_closed);
    assert!(
        winmine::store::files::load(&home.path().join("rescued.evf"))
            .unwrap()
            .record
            .is_started()
    );
}

#[test]
fn a_typed_name_outlasts_another_windows_prompt_in_either_order() {
    for is_typed_first in [true, false] {
        let home = tempdir().unwrap();
        let mut first = Table::new(Some(home.path()), None, unaided(BEGINNER));
        first.win_beginner(1000);
        let mut second = Table::new(Some(home.path()), None, None);
        assert!(matches!(second.ui().panel, Some(Panel::NamePrompt { .. })));
        if is_typed_first {
            first.name("Ann");
            second.command(ArchiveCommand::ConfirmName);
        } else {
            second.command(ArchiveCommand::ConfirmName);
            first.name("Ann");
        }
        assert_eq!(second.best(), Some((1000, "Ann".into())));
    }
}

#[test]
fn beyond_eight_waiting_games_the_oldest_are_stored_as_abandoned() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), Some(1), None);
    for _ in 0..12 {
        table.command(winmine::ui::Command::Choose(Level::Expert.spec().into()));
        table.open(8, 8);
        table.wait(1000);
        table.command(winmine::ui::Command::Analyse);
    }
    let games = history(home.path());
    let start_seconds: Vec<_> = games
        .iter()
        .map(|game| game.started_ms % 100_000 / 1000)
        .collect();
    assert_eq!(start_seconds, [0, 1, 2, 3]);
    assert!(games.iter().all(|game| game.outcome == Outcome::Unfinished));
    assert_eq!(
        fs::read_dir(home.path().join("playing")).unwrap().count(),
        8
    );
}
